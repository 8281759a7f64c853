"""The credits: who made the games and the fonts, and what is this project's own work."""

from functools import partial

from game.base.text import phrase, say
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import GOLD, words
from scenes.kit.controls import grid, stacked
from scenes.kit.panels import recess
from scenes.kit.skin import LAPIS
from scenes.learn.prose import bullets
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Dialog

_EMBLEMS = {
    "fan": "title/logo-hourglass",
    "reconstructed": "amunre/pyramid",
    "fonts": "amunre/ankh",
    "made": "enigma/chamber-conduits",
}


class Credits(Dialog):
    size = (1760, 1020)
    tall_size = (TALL_WIDTH, 1860)

    def __init__(self, context: Context) -> None:
        super().__init__(context, LAPIS, partial(say, "credits.heading"))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        cells = stacked(self.body, len(_EMBLEMS)) if self.is_tall else grid(self.body, 2, 2)
        size = 30 if self.is_tall else 26
        for (part, emblem), cell in zip(_EMBLEMS.items(), cells, strict=True):
            canvas.draw(recess(self.skin, cell.size, self.skin.rim[1]), cell.center)
            canvas.draw(shadowed(art(emblem, 60)), (cell.x + 62, cell.y + 52))
            heading = say(f"credits.{part}.heading")
            title = words(heading, 38, GOLD, self.skin.heading, cell.width - 150)
            canvas.draw(title, (cell.x + 116, cell.y + 52), "left")
            text = bullets(phrase(f"credits.{part}.text"), (cell.w - 60, cell.h - 110), size)
            canvas.draw(text, (cell.x + 32, cell.y + 96), "topleft")
