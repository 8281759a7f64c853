"""Pictures as recipes, and the cache that turns them into surfaces."""

import math
import os
import time
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar
from weakref import WeakSet

from pygame import Surface

from scenes.draw.surface_lru import SurfaceLru

Size = tuple[float, float]
_Params = ParamSpec("_Params")
_Paint = TypeVar("_Paint", bound=Callable[..., Surface])

_PASSING: set[Callable[..., Surface]] = set()
_SLOW: set[Callable[..., Surface]] = set()
_BACK_ROOM = futures.ThreadPoolExecutor(1, "painter")
_ALL_ORDERS: WeakSet[futures.Future[Surface]] = WeakSet()
# Larger text brings small letters this share of the way to the size of a heading.
_HEADING_SIZE, _ENLARGEMENT = 40, 0.3


class Picture(NamedTuple):
    """A painter and its arguments. Equal recipes share one surface, which nobody may change."""

    paint: Callable[..., Surface]
    args: tuple[Any, ...]
    keywords: tuple[tuple[str, Any], ...]


def picture(
    paint: Callable[Concatenate["PictureCache", _Params], Surface],
) -> Callable[_Params, Picture]:
    """Make a painter into a function that returns its recipe. Arguments must be hashable."""

    @wraps(paint)
    def recipe(*args: _Params.args, **keywords: _Params.kwargs) -> Picture:
        # Thousands are made a second, and this takes half the time of calling the class.
        return tuple.__new__(Picture, (paint, args, tuple(keywords.items()) if keywords else ()))

    return recipe


def transient(paint: _Paint) -> _Paint:
    """Mark a cheap painter whose pictures are mostly single frames of an animation."""
    _PASSING.add(paint)
    return paint


def slow(paint: _Paint) -> _Paint:
    """Mark a painter that takes longer than a frame. In a hurry it is left to another thread."""
    _SLOW.add(paint)
    return paint


def finish_painting() -> None:
    """Wait for the other threads, which must be done before pygame quits."""
    futures.wait(list(_ALL_ORDERS))


class OutOfTimeError(Exception):
    """The frame has used up its time for painting. What was painted is kept for the next."""


class PictureCache:
    """Paints pictures at one scale, and keeps those in use."""

    def __init__(self, scale: float, screen: tuple[int, int], large_text: bool = False) -> None:
        self.scale = scale
        self.large_text = large_text
        self._screen = screen
        self._shelves = SurfaceLru(screen)
        self._time_left = math.inf
        self._orders: dict[Picture, futures.Future[Surface]] = {}
        self._awaited: list[futures.Future[Surface]] = []  # by this frame

    def surface(self, recipe: Picture) -> Surface:
        return self._shelves.get(recipe) or self._paint(recipe)

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Raises `OutOfTimeError` unless all that is asked for is painted in about this time."""
        self._time_left, self._awaited = seconds, []
        try:
            yield
            if self._awaited:
                futures.wait(self._awaited, max(0, self._time_left))
                raise OutOfTimeError
        finally:
            self._time_left = math.inf

    def end_frame(self, on_screen: list[Surface]) -> None:
        self._shelves.end_frame(on_screen)
        self.cancel_orders()

    def paint_ahead(self, *recipes: Picture) -> None:
        """Begin slow pictures on every core, for a frame that is soon to come. Slowest first."""
        room = futures.ThreadPoolExecutor(os.cpu_count())
        for recipe in recipes:
            self._submit(recipe, room)
        room.shutdown(wait=False)

    def cancel_orders(self) -> None:
        """Nobody waits for the slow pictures any more."""
        while self._orders:
            self._orders.popitem()[1].cancel()

    def fresh(self, recipe: Picture) -> Surface:
        """Paint without keeping: for a large part of one picture, or a surface to change."""
        return recipe.paint(self, *recipe.args, **dict(recipe.keywords))

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def letter_pixels(self, size: float) -> int:
        return self.pixels(size + self.large_text * _ENLARGEMENT * max(0, _HEADING_SIZE - size))

    def pixel_size(self, size: Size) -> tuple[int, int]:
        return self.pixels(size[0]), self.pixels(size[1])

    def measure(self, recipe: Picture) -> Size:
        surface = self.surface(recipe)
        return surface.width / self.scale, surface.height / self.scale

    def _paint(self, recipe: Picture) -> Surface:
        if recipe.paint in _SLOW and self._time_left < math.inf:
            return self._order(recipe)
        if self._time_left < 0:
            raise OutOfTimeError
        # A picture that is begun is finished, with all its parts.
        time_left, self._time_left, start = self._time_left, math.inf, time.perf_counter()
        surface = self.fresh(recipe)
        self._time_left = time_left - (time.perf_counter() - start)
        self._shelves.add(recipe, surface, recipe.paint in _PASSING)
        return surface

    def _order(self, recipe: Picture) -> Surface:
        """Until it is ready a blank stands in, so that the rest of the frame gets painted too."""
        if recipe not in self._orders:
            self._shelves.make_room()
            self._submit(recipe, _BACK_ROOM)
        if not self._orders[recipe].done():
            self._awaited.append(self._orders[recipe])
            return Surface((1, 1))
        surface = self._orders.pop(recipe).result()
        self._shelves.add(recipe, surface)
        return surface

    def _submit(self, recipe: Picture, room: futures.Executor) -> None:
        # A studio of its own, because a surface is locked while it is being transformed.
        apart = PictureCache(self.scale, self._screen, self.large_text)
        self._orders[recipe] = room.submit(apart.fresh, recipe)
        _ALL_ORDERS.add(self._orders[recipe])
