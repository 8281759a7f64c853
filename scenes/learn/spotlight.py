"""Dims the screen around what a lesson explains, and shows with a hand where to touch."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from scenes.draw.canvas import Canvas
from scenes.draw.motion import ease, progress_between, stepped, there_and_back
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit.panels import box
from scenes.puzzles.benches.how_to import HAND_HEIGHT, draw_hand
from scenes.theme import GOLD, SHADE, WHITE

Hole = tuple[float, float, float, float]

_MARGIN = 8
_RADIUS = 18
_TAP_SECONDS = 1.1
_DRAG_SECONDS = 2.2


def draw_spotlight(canvas: Canvas, lit: Sequence[FRect], darkness: float) -> None:
    holes = tuple(_hole(rect) for rect in _merged(lit))
    canvas.draw(_shade(canvas.rect.size, holes, darkness), (0, 0), "topleft")


def draw_gesture(canvas: Canvas, path: Sequence[Vector2], now: float) -> None:
    """Draw a hand that taps a path's only point, or drags from its first point to its second."""
    if len(path) == 1:
        share = now / _TAP_SECONDS % 1
        tip, lift, fade = path[0], Vector2(6, 14) * there_and_back(share), 1.0
        size = stepped(30 + 50 * share, 5)
        canvas.draw(box((size, size), size / 2, rim=WHITE, width=4), tip, alpha=1 - share)
    else:
        share = (now / _DRAG_SECONDS + 0.1) % 1
        tip, lift = path[0].lerp(path[1], ease(progress_between(share, 0.2, 0.7))), Vector2()
        fade = min(progress_between(share, 0, 0.08), 1 - progress_between(share, 0.92, 1))
    is_low = tip.y > canvas.rect.bottom - HAND_HEIGHT - 2 * _MARGIN
    draw_hand(canvas, tip + Vector2(lift.x, -lift.y if is_low else lift.y), fade, is_above=is_low)


def _merged(rects: Sequence[FRect]) -> list[FRect]:
    """Add a margin to each rectangle, and merge those that then touch."""
    merged: list[FRect] = []
    for each in rects:
        rect = each.inflate(2 * _MARGIN, 2 * _MARGIN)
        while (touching := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(touching))
        merged.append(rect)
    return merged


def _hole(rect: FRect) -> Hole:
    return stepped(rect.x, 2), stepped(rect.y, 2), stepped(rect.width, 2), stepped(rect.height, 2)


@picture
def _shade(pictures: PictureCache, size: Size, holes: tuple[Hole, ...], darkness: float) -> Surface:
    surface = Surface(pictures.pixel_size(size), pygame.SRCALPHA)
    surface.fill((*SHADE, round(255 * darkness)))
    for hole in holes:
        pixels = pygame.Rect([round(length * pictures.scale) for length in hole])
        pygame.draw.rect(surface, (0, 0, 0, 0), pixels, border_radius=pictures.pixels(_RADIUS))
        rim = pictures.fresh(box((hole[2] + 4, hole[3] + 4), _RADIUS, rim=GOLD, width=4))
        surface.blit(rim, rim.get_rect(center=pixels.center))
    return surface
