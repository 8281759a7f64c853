"""The ring around what has the focus. It is light between two darks, to show on any ground."""

from pygame import FRect, Surface

from scenes.draw import svg
from scenes.draw.effects import widened
from scenes.draw.painter import Painter, Sheet
from scenes.draw.studio import Size, Studio, passing, picture

_REACH = 14
_NARROW = 120


def draw_ring(painter: Painter, rect: FRect) -> None:
    size = round(rect.width) + 2 * _REACH, round(rect.height) + 2 * _REACH
    painter.draw(_ring(size), rect.center)


@picture
@passing
def _ring(studio: Studio, size: Size) -> Surface:
    width, height = min(size[0], _NARROW), size[1]
    edge = svg.rounded_box(9, 9, width - 18, height - 18, 18)
    narrow = Sheet(studio, (width, height)).shapes(
        svg.stroke(edge, "#7fe8ff", 17, 0.3),
        svg.stroke(edge, "#040814", 11),
        svg.stroke(edge, "#ffffff", 5.5),
    )
    return widened(narrow, studio.pixels(size[0]) - narrow.width)
