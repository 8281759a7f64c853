"""Amun-Re's cover on the title screen: the temple across the Nile at dusk."""

from pygame import Surface

from game.amunre import SEAT_COUNTS
from scenes.draw.art import art, lit_art
from scenes.draw.effects import mirrored, resized, shadowed, soft_oval, tinted
from scenes.draw.fonts import Typeface
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.kit.cover import SIZE, finish_cover
from scenes.kit.panels import box
from scenes.theme import CREAM, DUSK, METAL, SUNLIGHT

_SUN = (CREAM, "#ffd070")
_REFLECTION = "#c8c0e0"


@picture
def cover(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, SIZE)
    temple, palm = art("amunre/temple", 306), art("amunre/palm-silhouette", 280)
    sheet.draw_once(lit_art("amunre/backdrop-dusk", 700), (400, 350))
    sheet.draw_once(soft_oval((620, 480), SUNLIGHT, 0.9), (400, 130))
    sheet.draw(shadowed(box((116, 116), 58, _SUN), 0, _SUN[1], 16), (400, 122))
    ripple = resized(resized(mirrored(temple, False, True), (60, 190)), (612, 190))
    sheet.draw(tinted(ripple, _REFLECTION, 0.45), (400, 376), "top")
    sheet.draw(temple, (400, 376), "bottom")
    sheet.draw(palm, (44, 470), "bottom")
    sheet.draw(mirrored(palm), (770, 490), "bottom")
    sheet.draw(art("amunre/felucca", 84), (640, 420), "bottom")
    return finish_cover(sheet, "amunre", SEAT_COUNTS, DUSK, METAL, Typeface.CARVED)
