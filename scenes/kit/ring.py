"""The focus ring: a white line on a dark one, so that it shows on any background."""

from pygame import FRect, Surface

from scenes.draw import svg
from scenes.draw.effects import widened
from scenes.draw.painter import Painter, Sheet
from scenes.draw.pictures import PictureCache, Size, picture, transient
from scenes.theme import NIGHT, WHITE

_REACH = 18
_NARROW = 120


def draw_ring(painter: Painter, rect: FRect) -> None:
    size = round(rect.width) + 2 * _REACH, round(rect.height) + 2 * _REACH
    painter.draw(_ring(size), rect.center)


@picture
@transient
def _ring(pictures: PictureCache, size: Size) -> Surface:
    width, height = min(size[0], _NARROW), size[1]
    edge = svg.rounded_box(12, 12, width - 24, height - 24, 20)
    narrow = Sheet(pictures, (width, height)).shapes(
        svg.stroke(edge, "#7fe8ff", 22, 0.45),
        svg.stroke(edge, NIGHT, 13),
        svg.stroke(edge, WHITE, 7),
    )
    return widened(narrow, pictures.pixels(size[0]) - narrow.width)
