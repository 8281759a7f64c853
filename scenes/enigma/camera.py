"""The camera over Enigma's map."""

import math
from collections.abc import Collection

from pygame import FRect, Vector2
from pygame.typing import Point

from game.core.grid import Square
from scenes.draw.motion import approach
from scenes.enigma import tiles

SMALLEST_TILE = 8
_LARGEST_FITTED_TILE = 180
_BORDER = 14


class Camera:
    """Fits the whole map in its frame until the player pans or zooms, and eases between views."""

    def __init__(self) -> None:
        self.is_manual = False
        self._frame = FRect(0, 0, 1, 1)
        self._scale = 1.0
        self._bounds = FRect(0, 0, 0, 0)
        self._centre = self._wanted_centre = Vector2()
        self._size = self._wanted_size = float(_LARGEST_FITTED_TILE)

    @property
    def tile_size(self) -> float:
        """A tile's size, rounded to whole pixels so that no seam shows between tiles."""
        return max(1, round(self._size * self._scale)) / self._scale

    @property
    def zooming(self) -> bool:
        return abs(self._size - self._wanted_size) > 0.01

    def set_frame(self, frame: FRect, scale: float, squares: Collection[Square]) -> None:
        """Set the frame on screen, the window's scale, and the squares to keep in view."""
        self._frame, self._scale = frame, scale
        xs, ys = [x for x, _ in squares], [y for _, y in squares]
        self._bounds = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        if not self.is_manual:
            self._wanted_centre = Vector2(self._bounds.center)
            self._wanted_size = min(
                _LARGEST_FITTED_TILE,
                (frame.width - 2 * _BORDER) / (self._bounds.width + 1),
                (frame.height - 2 * _BORDER) / (self._bounds.height + 1),
            )

    def update(self, seconds: float) -> None:
        near = self._centre.distance_to(self._wanted_centre) < 0.004
        share = 1 if near and abs(self._size - self._wanted_size) < 0.6 else approach(seconds, 10)
        self._centre = self._centre.lerp(self._wanted_centre, share)
        self._size += (self._wanted_size - self._size) * share

    def settle(self) -> None:
        """Take the wanted view at once."""
        self._centre, self._size = self._wanted_centre, self._wanted_size

    def fit(self) -> None:
        self.is_manual = False

    def pan(self, by: Vector2) -> None:
        self._look_at(self._centre - by / self.tile_size)
        self._centre = self._wanted_centre

    def zoom(self, factor: float, about: Point) -> None:
        size = min(tiles.SIZE, max(SMALLEST_TILE, self._wanted_size * factor))
        offset = Vector2(about) - self._frame.center
        self._look_at(self._wanted_centre + offset / self._wanted_size - offset / size)
        self._wanted_size = size

    def point_of(self, square: Point) -> Vector2:
        origin = (self._frame.center - self._centre * self.tile_size) * self._scale
        return round(origin, 0) / self._scale + Vector2(square) * self.tile_size

    def square_at(self, point: Vector2) -> Square:
        x, y = (point - self.point_of((0, 0))) / self.tile_size
        return math.floor(x + 0.5), math.floor(y + 0.5)

    def _look_at(self, centre: Vector2) -> None:
        """Centre the view on a point, kept within the map so that the map stays in sight."""
        self.is_manual = True
        self._wanted_centre = Vector2(FRect(centre, (0, 0)).clamp(self._bounds).topleft)
