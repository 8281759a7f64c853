"""Enigma's cover on the title screen: a machine with one closed system in its middle."""

from pygame import Surface, Vector2

from game.enigma import SEAT_COUNTS
from game.enigma.face import Channel, Face
from scenes.draw.art import lit_art
from scenes.draw.effects import rotated, shadowed, soft_oval
from scenes.draw.fonts import Typeface
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.enigma.map import tiles
from scenes.kit.cover import SIZE, finish_cover
from scenes.theme import ENERGY, NIGHT, WATER

_CENTRE = Vector2(400, 226)
_TILE = 112
_GLOW = "#14a8b0"
_TITLE = ("#f0ffff", "#f0ffff", WATER, WATER)


def _bend(side: int, colour: int) -> Face:
    """Return a face with a bend that starts at `side`, and two dead ends."""
    ends = (Channel(frozenset({(side + n) % 4}), ((colour + n) % 4,)) for n in (2, 3))
    return Channel(frozenset({side, (side + 1) % 4}), (colour,)), *ends


@picture
def cover(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, SIZE)
    sheet.draw_once(lit_art("title/cover-enigma-machine", SIZE[1]), sheet.rect.center)
    lights = tiles.OPEN, tiles.SPENT, tiles.SPENT
    for side, corner in enumerate(((-1, 1), (-1, -1), (1, -1), (1, 1))):
        sheet.draw(
            tiles.tile(_bend(side, side), _TILE, lights), _CENTRE + Vector2(corner) * _TILE / 2
        )
    sheet.draw(soft_oval((300, 300), ENERGY, 0.35), _CENTRE)
    for place, angle, side in (((88, 160), 16, 2), ((714, 168), -14, 0)):
        sheet.draw(shadowed(rotated(tiles.tile(_bend(side, side), 96), angle), 8, _GLOW), place)
    return finish_cover(sheet, "enigma", SEAT_COUNTS, NIGHT, _TITLE, Typeface.DISPLAY)
