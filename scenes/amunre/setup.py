"""Amun-Re's set-up form."""

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import text_block
from scenes.table.setup import SetupScene


class AmunReSetup(SetupScene):
    game = "amunre"
    size = (1560, 940)
    tall_height = 1580

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        inner = self.layout.inner
        note = text_block(say("amunre.reconstructed"), 24, (inner.width, 72), self.skin.soft)
        canvas.draw(note, (inner.centerx, inner.bottom - (232 if self.is_tall else 166)))
