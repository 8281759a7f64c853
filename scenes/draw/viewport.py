"""The mapping between a pane's design units and the window's pixels."""

from dataclasses import dataclass
from typing import Self

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from scenes.draw.damage import Bounds

DESIGN_SIZE = (1920, 1080)
TALL_DESIGN_SIZE = (1080, 1920)  # for a window that is taller than it is wide


@dataclass(frozen=True)
class Viewport:
    """A rectangle of the window, a scale, and a number of clockwise quarter turns.

    Local pixels are those of the rectangle as its player sees it: upright, from their top left.
    """

    bounds: Bounds  # in window pixels
    scale: float  # pixels per design unit
    turns: int = 0  # from 0 to 3

    @classmethod
    def fitting(cls, bounds: Bounds, design: tuple[float, float], turns: int = 0) -> Self:
        """Make the viewport that shows at least `design`, and more one way if the shape differs."""
        width, height = cls(bounds, 1, turns).size
        return cls(bounds, min(width / design[0], height / design[1]), turns % 4)

    @property
    def size(self) -> tuple[int, int]:
        """The size in local pixels."""
        _, _, width, height = self.bounds
        return (height, width) if self.turns % 2 else (width, height)

    @property
    def rect(self) -> FRect:
        """The whole area in design units."""
        return FRect(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)

    def contains(self, pixel: Point) -> bool:
        return Rect(self.bounds).collidepoint(pixel)

    def to_design(self, pixel: Point) -> Vector2:
        """Map a window pixel, which may lie outside the viewport, to design units."""
        offset = (Vector2(pixel) - FRect(self.bounds).center).rotate(-90 * self.turns)
        return (offset + Vector2(self.size) / 2) / self.scale

    def to_local(self, rect: FRect) -> Rect:
        """Map a rectangle in design units to local pixels."""
        left, top, width, height = (round(value * self.scale) for value in rect)
        return Rect(left, top, width, height)

    def to_window(self, local: Rect) -> Bounds:
        """Map a rectangle in local pixels to window pixels."""
        (x, y, width, height), (left, top, across, down) = local, self.bounds
        match self.turns:
            case 0:
                return left + x, top + y, width, height
            case 1:
                return left + across - y - height, top + x, height, width
            case 2:
                return left + across - x - width, top + down - y - height, width, height
        return left + y, top + down - x - width, height, width
