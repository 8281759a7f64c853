"""What building costs and what scores, to look up in any step."""

from functools import partial

from pygame import FRect

from game.amunre.table import Table
from game.base.text import say
from scenes.amunre import cards, nile
from scenes.amunre.layout import centred_rows
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, caption, words
from scenes.kit.controls import split_left, split_top, stacked
from scenes.kit.panels import recess
from scenes.kit.skin import LAPIS
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Dialog

_MOST_COSTS = 16  # an edited table may be longer
_POINTS = (
    ("pyramids", "pyramid", "+1"),
    ("fields", "field", "+1"),
    ("pharaoh", "pharaoh-marker", "+1"),
    ("fewest_ankhs", "ankh", "−1"),
)


class Reference(Dialog):
    size = (TALL_WIDTH, 960)

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context, LAPIS, partial(say, "amunre.reference"))
        self._table = table

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        costs, rest = split_top(self.body, 276, 24)
        gauge, points = split_left(rest, 280, 24)
        self._draw_costs(canvas, _titled(canvas, costs, say("diagram.amunre.prices")))
        nile.draw_gauge(canvas, gauge, self._table.flood, 0, self.now)
        lines = stacked(_titled(canvas, points, say("rules.amunre.score.heading")), len(_POINTS), 8)
        for (key, emblem, worth), line in zip(_POINTS, lines, strict=True):
            canvas.draw(recess(LAPIS, line.size), line.center)
            canvas.draw(cards.emblem(emblem, 50), (line.x + 46, line.centery))
            label = words(say(f"points.{key}"), 27, TEXT, Face.BODY, line.width - 180)
            canvas.draw(label, (line.x + 90, line.centery), "left")
            canvas.draw(words(worth, 40, GOLD), (line.right - 20, line.centery), "right")

    def _draw_costs(self, canvas: Canvas, area: FRect) -> None:
        costs = self._table.costs[:_MOST_COSTS]
        for index, rect in enumerate(centred_rows(area, len(costs), 2, 184, 8, 8)):
            canvas.draw(recess(LAPIS, rect.size), rect.center)
            canvas.draw(cards.icon_count("pyramid", index + 1, 38), (rect.centerx, rect.y + 34))
            cost = cards.icon_count("coin", costs[index], 30, GOLD)
            canvas.draw(cost, (rect.centerx, rect.bottom - 32))


def _titled(canvas: Canvas, area: FRect, title: str) -> FRect:
    """Draw a caption at the top of an area, and return the rest."""
    strip, rest = split_top(area, 32, 8)
    canvas.draw(caption(title, fit=strip.width), strip.center)
    return rest
