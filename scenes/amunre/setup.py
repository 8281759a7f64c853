"""Amun-Re's set-up form."""

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import words
from scenes.table.setup import SetupScene


class AmunReSetup(SetupScene):
    game = "amunre"
    size = (1388, 980)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        line = self.line(6.05)
        note = words(say("amunre.reconstructed"), 24, self.skin.soft, Face.BODY, line.width)
        canvas.draw(note, line.center)
