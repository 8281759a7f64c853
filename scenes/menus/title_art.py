"""The title screen's sky and logo."""

import math
from random import Random

from pygame import FRect, Surface, transform
from pygame.typing import Point

from game.base.paths import ASSETS
from game.base.text import say
from scenes.draw import svg
from scenes.draw.art import art, stretched
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, shadowed, soft_oval
from scenes.draw.lettering import row, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.panels import box
from scenes.theme import (
    CREAM,
    DARK_LAPIS,
    DEEP_ENERGY,
    GILT,
    GOLD,
    NIGHT,
    PALE_GOLD,
    SILVER,
    SUNLIGHT,
)

_GRAINS = 70
_LETTERS, _LETTERS_SIDE = (CREAM, CREAM, GOLD, GILT[2], GILT[2]), "#6a3e12"
_SKY = ("#060a22", DARK_LAPIS, "#2a2560", "#6a3a6a", "#c8705a", "#c8705a")
_STARLIGHT, _MOONGLOW, _SUNSET = SILVER[1], DEEP_ENERGY, "#ff9a50"


def draw_logo(canvas: Canvas, centre: Point, now: float) -> None:
    """Draw the logo, and the sand that blows from its hourglass."""
    source = canvas.draw(logo(say("title.name")), centre).x + 190, centre[1] + 92
    canvas.draw(_sand_trail(), source, "left")
    rng, grain = Random(1), _speck(3, PALE_GOLD)
    for _ in range(_GRAINS):
        share = (rng.random() + now * rng.uniform(0.05, 0.12)) % 1
        x, y = _on_trail(share, rng)
        canvas.draw(grain, (source[0] + x, source[1] + y), alpha=1 - share)


def _on_trail(share: float, rng: Random) -> tuple[float, float]:
    return share * 760, 8 * math.sin(share * 4.2) + rng.gauss(0, 1) * (0.8 + share**2 * 8)


@picture
def _sand_trail(pictures: PictureCache) -> Surface:
    sheet, rng = Sheet(pictures, (780, 72)), Random(2)
    for _ in range(800):
        share = rng.random() ** 1.5
        x, y = _on_trail(share, rng)
        sheet.draw(_speck(rng.choice((1, 2)), GOLD), (x, y + 36), alpha=1 - share**1.6)
    return sheet.surface


def _speck(size: float, colour: str) -> Picture:
    return box((size, size), size / 2, colour)


@picture
def logo(pictures: PictureCache, name: str) -> Surface:
    glass = art("title/logo-hourglass", 196)
    front = words(name, 148, _LETTERS)
    width = pictures.measure(row(glass, front, gap=32))[0]
    sheet = Sheet(pictures, (width + 120, 268))
    sheet.draw(soft_oval((256, 268), SUNLIGHT, 0.5), (128, 134))
    sheet.draw(shadowed(glass), (128, 134))
    for depth in range(7, 0, -1):
        sheet.draw(words(name, 148, _LETTERS_SIDE), (width + 60, 122 + depth), "right")
    sheet.draw(front, (width + 60, 122), "right")
    return sheet.surface


def paint_night(canvas: Canvas, _room: FRect) -> None:
    """Fill a whole pane with the night sky, as a `Page`'s backdrop."""
    canvas.draw(night_sky(canvas.rect.size), canvas.rect.center)


@picture
def night_sky(pictures: PictureCache, size: Size) -> Surface:
    width, height = size
    sheet, rng = Sheet(pictures, size, NIGHT), Random(3)
    glow = _glow(PictureCache(pictures.scale / 4, pictures.surfaces), size)
    transform.smoothscale(glow, sheet.surface.size, sheet.surface)
    for _ in range(260):
        place = rng.uniform(0, width), height * 0.65 * rng.random() ** 1.6
        sheet.draw(_speck(rng.randint(1, 3), _STARLIGHT), place, alpha=rng.uniform(0.4, 1))
    dunes = stretched(ASSETS / "art/title/dunes.svg", (width + 2, 302))
    sheet.draw_once(dunes, (width / 2, height - 150))
    return add_grain(sheet.surface, 10)


def _glow(pictures: PictureCache, size: Size) -> Surface:
    """Paint the sky's gradient. It has no sharp edges, so it can be painted small and enlarged."""
    width, height = size
    sheet = Sheet(pictures, size, NIGHT)
    sheet.shapes(svg.fill(svg.cut_box(-8, -8, width + 16, height + 16, 0), _SKY))
    sheet.draw_once(soft_oval((1700, 1400), _MOONGLOW, 0.7), (100, height * 0.48))
    sheet.draw_once(soft_oval((1500, 900), _SUNSET, 0.6), (width - 120, height * 0.74))
    return sheet.surface
