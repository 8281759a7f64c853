"""Amun-Re's set-up form."""

from game.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import words
from scenes.menus.setup import SetupScene


class AmunReSetup(SetupScene):
    game = "amunre"
    width = 1388

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        note = words(say("amunre.reconstructed"), 24, self.skin.soft, Face.BODY, self.width - 96)
        canvas.draw(note, self.line(6.05).center)
