"""A line chart of one rating over time, inside the band of its uncertainty."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from game.base.text import say
from game.storage.history import Rating
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit.charts import draw_scale
from scenes.kit.skin import BRASS
from scenes.theme import ENERGY, GOLD, TypeSize
from scenes.ui import Column, Node, Painted, Text

MOST_POINTS = 100
_LINES = 4
_DOT = 8


def rating_chart(ratings: Sequence[Rating]) -> Node:
    note = Text(
        say("rating.chart", count=len(ratings)), TypeSize.CAPTION, BRASS.soft, Typeface.BODY
    )
    return Column(Painted(partial(_paint, ratings), still=True, grow=1), note, gap=0)


def _paint(ratings: Sequence[Rating], canvas: Canvas, area: FRect) -> None:
    plot = FRect(area.x + 80, area.y + 16, area.width - 88, area.height - 36)
    latest, band = ratings[-1]  # whose edges must show
    strengths = [*(each.strength for each in ratings), latest - band, latest + band]
    low = 100 * math.floor(min(strengths) / 100 - 0.5)
    step = 50 * math.ceil((max(strengths) + 50 - low) / _LINES / 50)
    shares = tuple(
        ((strength - low) / (step * _LINES), doubt / (step * _LINES)) for strength, doubt in ratings
    )
    labels = [str(low + step * line) for line in range(_LINES + 1)]
    draw_scale(canvas, plot, labels, BRASS.soft, plot.x - area.x)
    canvas.draw(_plot(plot.size, shares), plot.center)


@picture
def _plot(pictures: PictureCache, size: Size, shares: tuple[tuple[float, float], ...]) -> Surface:
    width, height = size
    shares = shares * 2 if len(shares) == 1 else shares

    def curve(side: int) -> list[tuple[float, float]]:
        pitch = (width - _DOT) / (len(shares) - 1)
        pairs = enumerate(shares)
        return [(pitch * i, height * (1 - share - side * doubt)) for i, (share, doubt) in pairs]

    return Sheet(pictures, size).shapes(
        svg.fill(svg.polygon(curve(1) + curve(-1)[::-1]), ENERGY, 0.2),
        svg.stroke("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in curve(0)), ENERGY, 4),
        svg.fill(svg.circle(*curve(0)[-1], _DOT), GOLD),
    )
