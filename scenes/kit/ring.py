"""The focus ring: a white line on a dark one, so that it shows on any background."""

from pygame import FRect, Surface

from scenes.draw import svg
from scenes.draw.painter import NarrowSheet, Painter
from scenes.draw.pictures import PictureCache, Size, picture, transient
from scenes.theme import NIGHT, WATER, WHITE

_REACH = 18
_END = 34  # holds a corner


def draw_ring(painter: Painter, rect: FRect) -> None:
    size = round(rect.width) + 2 * _REACH, round(rect.height) + 2 * _REACH
    painter.draw(_ring(size), rect.center)


@picture
@transient
def _ring(pictures: PictureCache, size: Size) -> Surface:
    sheet = NarrowSheet(pictures, size, _END)
    width, height = sheet.rect.size
    edge = svg.rounded_box(12, 12, width - 24, height - 24, 20)
    sheet.shapes(
        svg.stroke(edge, WATER, 22, 0.45),
        svg.stroke(edge, NIGHT, 13),
        svg.stroke(edge, WHITE, 7),
    )
    return sheet.widen(sheet.surface)
