"""The camera over Enigma's map."""

import math
from collections.abc import Collection

from pygame import FRect, Vector2
from pygame.typing import Point

from game.core.grid import Square
from scenes.draw.motion import approach
from scenes.enigma.map import tiles
from scenes.kit.controls import around

SMALLEST_TILE = 8
_LARGEST_FITTED_TILE = 180
_LEAST_READABLE_TILE = 84
_CLOSE_TILE = 120
_WORTHWHILE_ZOOM = 1.1
_BORDER = 14
_ROUGH_RANGE = (0.75, 1.3)  # how far from its painted size a tile is stretched during a zoom


class Camera:
    """Fits the map in its frame until the player pans or zooms, and eases between views."""

    def __init__(self) -> None:
        self.is_manual = False
        self.has_close_view = False  # whether a part of the map is worth framing by itself
        self.wants_whole = False
        self._frame = FRect(0, 0, 1, 1)
        self._scale = 1.0
        self._bounds = FRect(0, 0, 0, 0)
        self._centre = self._wanted_centre = Vector2()
        self._size = self._wanted_size = float(_LARGEST_FITTED_TILE)
        self._painted_size = self._size

    @property
    def tile_size(self) -> float:
        """A tile's size, rounded to whole pixels so that no seam shows between tiles."""
        return max(1, round(self._size * self._scale)) / self._scale

    @property
    def painted_size(self) -> float:
        """The size to paint tiles at. It lags during a zoom, when stretching them is enough."""
        zooming = abs(self._size - self._wanted_size) > 0.01
        near = _ROUGH_RANGE[0] < self.tile_size / self._painted_size < _ROUGH_RANGE[1]
        return self._painted_size if zooming and near else self.tile_size

    def set_frame(
        self, frame: FRect, scale: float, squares: Collection[Square], part: Collection[Square] = ()
    ) -> None:
        """Set the frame on screen, the window's scale, and the squares to keep in view.

        If they would be too small to read, only `part` is kept in view, unless `wants_whole`.
        """
        self._frame, self._scale, self._bounds = frame, scale, _bounds_of(squares)
        centre, size = self._bounds.center, self._size_to_fit(self._bounds)
        closer = min(_CLOSE_TILE, self._size_to_fit(_bounds_of(part))) if part else 0
        self.has_close_view = size < _LEAST_READABLE_TILE and closer > size * _WORTHWHILE_ZOOM
        if self.has_close_view and not self.wants_whole:
            view = around(_bounds_of(part).center, (frame.width / closer, frame.height / closer))
            margin = 1 + 2 * _BORDER / closer
            centre, size = view.clamp(self._bounds.inflate(margin, margin)).center, closer
        if not self.is_manual:
            self._wanted_centre, self._wanted_size = Vector2(centre), size

    def update(self, seconds: float) -> None:
        near = self._centre.distance_to(self._wanted_centre) < 0.004
        share = 1 if near and abs(self._size - self._wanted_size) < 0.6 else approach(seconds, 10)
        self._centre = self._centre.lerp(self._wanted_centre, share)
        self._size += (self._wanted_size - self._size) * share
        self._painted_size = self.painted_size

    def settle(self) -> None:
        """Take the wanted view at once."""
        self._centre, self._size = self._wanted_centre, self._wanted_size

    def fit(self) -> None:
        self.is_manual = False

    def switch_view(self) -> None:
        """Change between the whole map and its part."""
        self.wants_whole = not self.wants_whole

    def look_at(self, square: Square, tile_size: float) -> None:
        """Centre the view on a square at once, but keep the frame filled with the map."""
        self._wanted_size = tile_size
        view = around(square, (self._frame.width / tile_size, self._frame.height / tile_size))
        self._look_at(Vector2(view.clamp(self._bounds.inflate(1.3, 1.3)).center))
        self.settle()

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

    def _size_to_fit(self, bounds: FRect) -> float:
        return min(
            _LARGEST_FITTED_TILE,
            (self._frame.width - 2 * _BORDER) / (bounds.width + 1),
            (self._frame.height - 2 * _BORDER) / (bounds.height + 1),
        )

    def _look_at(self, centre: Vector2) -> None:
        """Centre the view on a point, kept within the map so that the map stays in sight."""
        self.is_manual = True
        self._wanted_centre = Vector2(FRect(centre, (0, 0)).clamp(self._bounds).topleft)


def _bounds_of(squares: Collection[Square]) -> FRect:
    """Return the rectangle through the middles of the outermost squares."""
    xs, ys = [x for x, _ in squares], [y for _, y in squares]
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
