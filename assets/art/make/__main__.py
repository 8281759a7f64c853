"""Paints the pictures on the games' covers. Rasterising their parts would hold up every launch.

python -m assets.art.make
"""

import os

import pygame
from pygame import Surface, Vector2

from game.enigma.face import Channel, Face
from scenes.draw.art import art
from scenes.draw.display import Display
from scenes.draw.effects import mirrored, resized, rotated, shadowed, soft_oval, tinted
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache
from scenes.enigma.map import tiles
from scenes.kit.cover import SIZE, picture_file
from scenes.kit.panels import box
from scenes.theme import CREAM, ENERGY, SUNLIGHT

_SCALE = 2  # that of a 4K screen
_CENTRE = Vector2(400, 226)
_TILE = 112
_GLOW = "#14a8b0"
_SUN = (CREAM, "#ffd070")
_REFLECTION = "#c8c0e0"


def enigma(pictures: PictureCache) -> Surface:
    """A machine with one closed system in its middle."""
    sheet = Sheet(pictures, SIZE)
    sheet.draw(art("title/cover-enigma-machine", SIZE[1]), sheet.rect.center)
    lights = tiles.OPEN, tiles.SPENT, tiles.SPENT
    for side, corner in enumerate(((-1, 1), (-1, -1), (1, -1), (1, 1))):
        tile = tiles.tile(_bend(side, side), _TILE, lights)
        sheet.draw(tile, _CENTRE + Vector2(corner) * _TILE / 2)
    sheet.draw(soft_oval((300, 300), ENERGY, 0.35), _CENTRE)
    for place, angle, side in (((88, 160), 16, 2), ((714, 168), -14, 0)):
        sheet.draw(shadowed(rotated(tiles.tile(_bend(side, side), 96), angle), 8, _GLOW), place)
    return sheet.surface


def _bend(side: int, colour: int) -> Face:
    """Return a face with a bend that starts at `side`, and two dead ends."""
    ends = (Channel(frozenset({(side + n) % 4}), ((colour + n) % 4,)) for n in (2, 3))
    return Channel(frozenset({side, (side + 1) % 4}), (colour,)), *ends


def amunre(pictures: PictureCache) -> Surface:
    """The temple across the Nile at dusk."""
    sheet = Sheet(pictures, SIZE)
    temple, palm = art("amunre/temple", 306), art("amunre/palm-silhouette", 280)
    sheet.draw(art("amunre/backdrop-dusk", 700), (400, 350))
    sheet.draw(soft_oval((620, 480), SUNLIGHT, 0.9), (400, 130))
    sheet.draw(shadowed(box((116, 116), 58, _SUN), 0, _SUN[1], 16), (400, 122))
    ripple = resized(resized(mirrored(temple, False, True), (60, 190)), (612, 190))
    sheet.draw(tinted(ripple, _REFLECTION, 0.45), (400, 376), "top")
    sheet.draw(temple, (400, 376), "bottom")
    sheet.draw(palm, (44, 470), "bottom")
    sheet.draw(mirrored(palm), (770, 490), "bottom")
    sheet.draw(art("amunre/felucca", 84), (640, 420), "bottom")
    return sheet.surface


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    pictures = Display((3840, 2160)).pictures(_SCALE)
    for game, paint in {"enigma": enigma, "amunre": amunre}.items():
        large = paint(pictures)
        pygame.image.save(large, picture_file(game, _SCALE))
        pygame.image.save(pygame.transform.smoothscale(large, SIZE), picture_file(game, 1))


if __name__ == "__main__":
    main()
