"""The camera over Enigma's map."""

import math
from collections.abc import Collection

from pygame import FRect, Vector2
from pygame.typing import Point

from game.core.grid import Square
from scenes.draw.motion import approach
from scenes.draw.rects import around
from scenes.enigma.map import tiles

SMALLEST_TILE = 8
_LARGEST_FITTED_TILE = 180
_LEAST_READABLE_TILE = 84
_CLOSE_TILE = 120
_SIZE_STEP = 1.1
_WORTHWHILE_ZOOM = 1.15
_BORDER = 14
_SHARPENING_SECONDS = 0.25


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
        # While the map zooms, tiles painted at this size are only stretched. Then a few are
        # painted anew in each frame, since painting them all at once would stall it.
        self.painted_size = 0.0
        self.sharp_share = 1.0

    @property
    def tile_size(self) -> float:
        """A tile's size, rounded to whole pixels so that no seam shows between tiles."""
        return max(1, round(self._size * self._scale)) / self._scale

    @property
    def frame(self) -> FRect:
        return self._frame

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
        arrived = near and abs(self._size - self._wanted_size) < 0.6
        share = 1 if arrived else approach(seconds, 10)
        self._centre = self._centre.lerp(self._wanted_centre, share)
        self._size += (self._wanted_size - self._size) * share
        if self.painted_size in (0, self.tile_size):
            self.painted_size, self.sharp_share = self.tile_size, 1
            return
        resting = abs(self._size - self._wanted_size) < 0.01
        self.sharp_share = self.sharp_share % 1 + seconds / _SHARPENING_SECONDS if resting else 0
        if self.sharp_share >= 1:
            self.painted_size, self.sharp_share = self.tile_size, 1

    def settle(self) -> None:
        """Take the wanted view at once."""
        self._centre, self._size = self._wanted_centre, self._wanted_size
        self.painted_size, self.sharp_share = self.tile_size, 1

    def fit(self) -> None:
        self.is_manual = False

    def next_view(self) -> None:
        """Fit the map again, or if it is fitted, change between the whole of it and its part."""
        if self.is_manual:
            self.is_manual, self.wants_whole = False, True
        else:
            self.wants_whole = not self.wants_whole

    def reveal(self, square: Square) -> None:
        if not self.shows(square):
            self.look_at(square, self._wanted_size)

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

    def pinch(self, centre: Point, moved: Vector2, factor: float) -> None:
        """Follow two fingers, without easing."""
        self.pan(moved)
        self.zoom(factor, centre)
        self._centre, self._size = self._wanted_centre, self._wanted_size

    def point_of(self, square: Point) -> Vector2:
        origin = (self._frame.center - self._centre * self.tile_size) * self._scale
        return round(origin, 0) / self._scale + Vector2(square) * self.tile_size

    def shows(self, square: Square, share: float = 0.5) -> bool:
        """Return whether this share of a square, about its middle, is inside the frame."""
        return self._frame.contains(around(self.point_of(square), (self.tile_size * share,) * 2))

    def square_at(self, point: Vector2) -> Square:
        x, y = (point - self.point_of((0, 0))) / self.tile_size
        return math.floor(x + 0.5), math.floor(y + 0.5)

    def _size_to_fit(self, bounds: FRect) -> float:
        """Return one of a few sizes, so that a growing map seldom has to be painted anew."""
        exact = min(
            _LARGEST_FITTED_TILE,
            (self._frame.width - 2 * _BORDER) / (bounds.width + 1),
            (self._frame.height - 2 * _BORDER) / (bounds.height + 1),
        )
        steps = math.ceil(math.log(_LARGEST_FITTED_TILE / max(1, exact), _SIZE_STEP))
        return float(_LARGEST_FITTED_TILE / _SIZE_STEP**steps)

    def _look_at(self, centre: Vector2) -> None:
        """Centre the view on a point, kept within the map so that the map stays in sight."""
        self.is_manual = True
        self._wanted_centre = Vector2(FRect(centre, (0, 0)).clamp(self._bounds).topleft)


def _bounds_of(squares: Collection[Square]) -> FRect:
    """Return the rectangle through the middles of the outermost squares."""
    xs, ys = [x for x, _ in squares], [y for _, y in squares]
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
