"""The pyramid on whose wall the winner's name is carved."""

from pygame import FRect, Surface

from scenes.amunre import cards
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, silhouette, soft_oval
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.draw.motion import progress_between
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.draw.rects import around
from scenes.kit.players import portrait
from scenes.theme import CREAM, DEEP_GOLD, GILT, GLOW

_CUT = "#4a240c"
_SLOPE = 1.45  # across, for each unit down
_COURSE = 52
_STONE = ("#fbdca0", "#f4c888", "#dc9c60")
_JOINTS = "#8a5428"
_CAPSTONE = (CREAM, GILT[1], DEEP_GOLD)
_HOLLOW = ("#e8b474", "#f8d498")
_DESIGN = (840, 640)  # the least that the picture needs


def draw_wall(room: Canvas, rect: FRect, winner: int, name: str, seconds: float) -> None:
    """Draw the wall, `seconds` after the carving began."""
    canvas = room.part(rect, _DESIGN)
    area = canvas.rect
    x, height = area.centerx, _DESIGN[1] - 40
    canvas.draw(soft_oval((1100, 700), GLOW, 0.6), (x, area.bottom - height + 120))
    canvas.draw(_wall(height), area.midbottom, "bottom")
    canvas.draw(portrait(winner, 190), (x, area.bottom - 260), "bottom")
    canvas.draw(cards.emblem("ornament-winged-sun", 64), (x, area.bottom - 222))
    carved = _carved(name, 104, 640)
    cartouche = around((x, area.bottom - 106), (760, 140))
    canvas.draw(_cartouche(), cartouche.center)
    cut = around(cartouche.center, canvas.pictures.measure(carved))
    share = progress_between(seconds, 0.4, 2.2)
    cut.width *= share
    with canvas.clipped(cut):
        canvas.draw(carved, cartouche.center)
    if 0 < share < 1:
        canvas.draw(soft_oval((120, 160), CREAM, 1), cut.midright)


@picture
def _wall(pictures: PictureCache, height: float) -> Surface:
    middle = height * _SLOPE
    sheet = Sheet(pictures, (2 * middle, height))
    outline = svg.polygon([(middle, 0), (2 * middle, height), (0, height)])
    joints = "".join(
        f"M0 {y}H{2 * middle}"
        + "".join(f"M{x} {y}v{_COURSE}" for x in range(y // _COURSE % 2 * 65, int(2 * middle), 130))
        for y in range(_COURSE * 2, int(height), _COURSE)
    )
    cap = svg.polygon([(middle, 0), (middle + 104 * _SLOPE, 104), (middle - 104 * _SLOPE, 104)])
    sheet.shapes(
        svg.fill(outline, _STONE),
        svg.stroke(joints, _JOINTS, 2, 0.28),
        svg.fill(cap, _CAPSTONE),
    )
    sheet.keep_inside(outline)
    return add_grain(sheet.surface, 22)


@picture
def _cartouche(pictures: PictureCache) -> Surface:
    ring = svg.rounded_box(6, 6, 748, 126, 63)
    return Sheet(pictures, (760, 140)).shapes(
        svg.group("translate(0 3)", svg.stroke(ring, CREAM, 7)),
        svg.fill(ring, _HOLLOW),
        svg.stroke(ring, _CUT, 6, 0.85),
    )


@picture
def _carved(pictures: PictureCache, name: str, size: float, fit: float) -> Surface:
    letters = words(name, size, _CUT, Typeface.CARVED, fit)
    width, height = pictures.measure(letters)
    sheet = Sheet(pictures, (width + 8, height))
    sheet.draw(silhouette(letters, CREAM), (sheet.rect.centerx + 2, sheet.rect.centery + 3))
    sheet.draw(letters, sheet.rect.center)
    return sheet.surface
