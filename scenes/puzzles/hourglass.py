"""Draws the hourglass. Both sand levels are computed by volume, so they match the time left."""

import math
from bisect import bisect_left
from functools import cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.base.paths import ASSETS
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import (
    add_grain,
    roughly_resized,
    roughly_rotated,
    shadowed,
    silhouette,
    soft_oval,
    tinted,
)
from scenes.draw.motion import ease, stepped
from scenes.draw.painter import Painter, Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.draw.rects import around
from scenes.kit.panels import box
from scenes.theme import CREAM, DEEP_GOLD, GILT, NIGHT, PALE_GOLD, SUNLIGHT, BenchSize

SIZE = BenchSize.GLASS
GLASS_RATIO = SIZE[0] / SIZE[1]
FLIP_SECONDS = 0.45
_MIDDLE = Vector2(SIZE) / 2
_REACH = 560  # the side of a square that holds its glow
_FULL, _NECK, _FLOOR = 104, 260, 456  # heights in the art
_BULB = (224, 200)
_LIT_SAND, _CALM_GLOW, _URGENT_GLOW = GILT[0], "#1b94a4", "#e8482c"
_SAND = ("#c88028", _LIT_SAND, SUNLIGHT, "#a8621c")
_HEAP_SLOPE = 0.55


class GlassState(NamedTuple):
    left: float | None  # the share of the sand that is still to fall, or None until the flip
    now: float  # the clock by which the grains fall
    since_flip: float = math.inf
    is_urgent: bool = False


def draw_hourglass(canvas: Canvas, centre: Point, glass: GlassState) -> None:
    """Draw the hourglass. While it turns it shrinks, so that it keeps within its own room."""
    canvas.draw(_backing(glass.is_urgent), centre)
    canvas.keep_ready(_glass_and_frame(), _sand(_NECK))
    if glass.left is None:
        canvas.draw(_at_rest(), centre)
    elif glass.since_flip < FLIP_SECONDS:
        angle = stepped(180 * ease(glass.since_flip / FLIP_SECONDS), 15)
        turned = roughly_rotated(_at_rest(), angle)
        width, height = canvas.pictures.measure(turned)
        zoom = min(SIZE[0] / width, SIZE[1] / height)
        canvas.draw(roughly_resized(turned, (width * zoom, height * zoom)), centre)
    else:
        _draw_glass(canvas, Vector2(centre), glass.left, glass.now)


def draw_hourglass_in(canvas: Canvas, room: FRect, glass: GlassState) -> None:
    """Draw the hourglass as large as a room allows. Its glow reaches beyond that."""
    reach = _REACH * min(1, room.width / SIZE[0], room.height / SIZE[1])
    part = canvas.part(around(room.center, (reach, reach)), (_REACH, _REACH))
    draw_hourglass(part, part.rect.center, glass)


def sand_levels(left: float) -> tuple[int, int]:
    """Return the y, in the art, of the top of the upper sand and of the tip of the heap."""
    upper, heaps = _volumes()
    depth, height = bisect_left(upper, left * upper[-1]), bisect_left(heaps, (1 - left) * upper[-1])
    return _NECK - depth, _FLOOR - height


def _draw_glass(painter: Painter, centre: Vector2, left: float, now: float) -> None:
    level, tip = sand_levels(left)
    corner = centre - _MIDDLE
    painter.draw(silhouette(art("enigma/hourglass-inside", SIZE[1]), NIGHT, 0.62), centre)
    if left > 0:
        painter.draw(_upper_sand(level), corner + Vector2(_MIDDLE.x, _NECK), "bottom")
        painter.draw(_stream(tip - _NECK + 4), corner + Vector2(_MIDDLE.x, _NECK - 2), "top")
    painter.draw(_heap(tip), corner + Vector2(_MIDDLE.x, _FLOOR), "bottom")
    if left > 0:
        _draw_grains(painter, corner + Vector2(_MIDDLE.x, _NECK), tip - _NECK, now)
    painter.draw(_glass_and_frame(), centre)


def _draw_grains(painter: Painter, neck: Vector2, fall: float, now: float) -> None:
    grain, (falling, bouncing) = box((3, 3), 1.5, CREAM), _grains()
    for phase, speed, drift in falling:
        share = (phase + now * speed) % 1
        painter.draw(grain, (neck.x + drift * share, neck.y + fall * share**1.6))
    for phase, reach in bouncing:
        share = (phase + now * 2.4) % 1
        bounce = abs(reach) * share * _HEAP_SLOPE - 14 * math.sin(math.pi * share)
        painter.draw(grain, (neck.x + reach * share, neck.y + fall + bounce))


@cache
def _grains() -> tuple[list[tuple[float, float, float]], list[tuple[float, float]]]:
    rng = Random(0)
    falling = [(rng.random(), rng.uniform(1.6, 2.2), rng.uniform(-6, 6)) for _ in range(9)]
    return falling, [(rng.random(), rng.uniform(-26, 26)) for _ in range(6)]


@cache
def _widths() -> list[int]:
    """Return the inner width of the glass at each y of the art."""
    inside = pygame.mask.from_surface(pygame.image.load(ASSETS / "art/enigma/hourglass-inside.svg"))
    line = pygame.Mask((SIZE[0], 1), fill=True)
    return [inside.overlap_area(line, (0, y)) for y in range(SIZE[1])]


@cache
def _volumes() -> tuple[list[float], list[float]]:
    """Return the volume of the upper sand at each depth, and of the conical heap at each height."""
    widths = _widths()
    upper = accumulate(
        (float(widths[y] ** 2) for y in range(_NECK - 1, _FULL - 1, -1)), initial=0.0
    )
    heaps = [
        sum(min(widths[y], 2 * (y - tip) / _HEAP_SLOPE) ** 2 for y in range(tip, _FLOOR))
        for tip in range(_FLOOR, _NECK, -1)
    ]
    return list(upper), heaps


@picture
def _sand(pictures: PictureCache, bottom: int) -> Surface:
    """The bulb whose lowest point is at `bottom`, filled with sand."""
    sheet, mask = Sheet(pictures, _BULB), Sheet(pictures, _BULB)
    add_grain(sheet.shapes(svg.fill(svg.cut_box(0, 0, *_BULB, 0), _SAND, across=True)), 34)
    inside = art("enigma/hourglass-inside", SIZE[1])
    mask.draw(inside, (_BULB[0] / 2, _BULB[1] - bottom), "top")
    sheet.surface.blit(mask.surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return sheet.surface


@picture
def _upper_sand(pictures: PictureCache, level: int) -> Surface:
    sheet = Sheet(pictures, _BULB)
    top, radius, middle = _BULB[1] - (_NECK - level), _widths()[level] / 2, _BULB[0] / 2
    sheet.draw(_sand(_NECK), (0, 0), "topleft")
    sheet.surface.fill((0, 0, 0, 0), (0, 0, sheet.surface.width, pictures.pixels(top)))
    return sheet.shapes(
        svg.fill(svg.ellipse(middle, top, radius, radius * 0.13), (_LIT_SAND, PALE_GOLD)),
        svg.fill(svg.ellipse(middle, top + 1, radius * 0.6, radius * 0.08), DEEP_GOLD, 0.6),
    )


@picture
def _heap(pictures: PictureCache, tip: int) -> Surface:
    sheet = Sheet(pictures, _BULB)
    (width, height), top = _BULB, _BULB[1] - (_FLOOR - tip)
    foot = top + width / 2 * _HEAP_SLOPE
    sheet.draw(_sand(_FLOOR), (0, 0), "topleft")
    sheet.keep_inside(
        f"M0 {foot}L{width / 2 - 10} {top + 5}Q{width / 2} {top - 1} {width / 2 + 10} {top + 5}"
        f"L{width} {foot}V{height + width}H0Z"
    )
    return sheet.surface


@picture
def _stream(pictures: PictureCache, length: float) -> Surface:
    stream = svg.polygon([(3, 0), (9, 0), (7.5, length), (4.5, length)])
    glow = svg.cut_box(0, 0, 12, length, 0)
    return Sheet(pictures, (12, length)).shapes(
        svg.fill(glow, SUNLIGHT, 0.16), svg.fill(stream, _LIT_SAND)
    )


@picture
def _glass_and_frame(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, SIZE)
    sheet.draw(art("enigma/hourglass-glass", SIZE[1]), _MIDDLE)
    sheet.draw(shadowed(art("enigma/hourglass-frame", SIZE[1]), 5), _MIDDLE)
    return sheet.surface


@picture
def _at_rest(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, SIZE)
    _draw_glass(sheet, _MIDDLE, 0, 0)
    return sheet.surface


@picture
def _backing(pictures: PictureCache, urgent: bool) -> Surface:
    sheet = Sheet(pictures, (400, 560))
    sheet.draw(
        soft_oval((400, 560), _URGENT_GLOW if urgent else _CALM_GLOW, 0.9), sheet.rect.center
    )
    sheet.draw(tinted(art("enigma/dial", 356), opacity=0.36), sheet.rect.center)
    return sheet.surface
