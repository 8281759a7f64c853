"""Dividing and centring rectangles, for the insides of pictures. Screens use the tree."""

from pygame import FRect
from pygame.typing import Point


def around(centre: Point, size: tuple[float, float]) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)


def side_by_side(area: FRect, count: int, gap: float = 16) -> list[FRect]:
    width = (area.width - gap * (count - 1)) / count
    return [FRect(area.x + i * (width + gap), area.y, width, area.height) for i in range(count)]


def stacked(area: FRect, count: int, gap: float = 16) -> list[FRect]:
    height = (area.height - gap * (count - 1)) / count
    return [FRect(area.x, area.y + i * (height + gap), area.width, height) for i in range(count)]


def centred_row(area: FRect, count: int, width: float, gap: float) -> list[FRect]:
    """Centre rectangles of one width in the area. They overlap if they must to fit."""
    pitch = min(width + gap, (area.width - width) / max(1, count - 1))
    left = area.centerx - (pitch * (count - 1) + width) / 2
    return [FRect(left + index * pitch, area.y, width, area.height) for index in range(count)]
