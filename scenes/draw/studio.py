"""Pictures as recipes, and the cache that turns them into surfaces."""

import math
import time
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar
from weakref import WeakSet

from pygame import Surface

Size = tuple[float, float]
_Params = ParamSpec("_Params")
_Paint = TypeVar("_Paint", bound=Callable[..., Surface])

_PASSING: set[Callable[..., Surface]] = set()
_SLOW: set[Callable[..., Surface]] = set()
_BACK_ROOM = futures.ThreadPoolExecutor(2, "painter")
_ALL_ORDERS: WeakSet[futures.Future[Surface]] = WeakSet()
_SCREENS_OF_PASSING = 1.5
_SCREENS_OF_SMALL = 3.5
_SCREENS_OF_LARGE = 4.5
_LARGE_SHARE = 0.25  # of the screen
_CLEARED_SHARE = 0.1  # of a full shelf, so that clearing is seldom needed
# Larger text brings small letters this share of the way to the size of a heading.
_HEADING_SIZE, _ENLARGEMENT = 40, 0.3


class Picture(NamedTuple):
    """A painter and its arguments. Equal recipes share one surface, which nobody may change."""

    paint: Callable[..., Surface]
    args: tuple[Any, ...]
    keywords: tuple[tuple[str, Any], ...]


def picture(
    paint: Callable[Concatenate["Studio", _Params], Surface],
) -> Callable[_Params, Picture]:
    """Make a painter into a function that returns its recipe. Arguments must be hashable."""

    @wraps(paint)
    def recipe(*args: _Params.args, **keywords: _Params.kwargs) -> Picture:
        # Thousands are made a second, and this takes half the time of calling the class.
        return tuple.__new__(Picture, (paint, args, tuple(keywords.items()) if keywords else ()))

    return recipe


def passing(paint: _Paint) -> _Paint:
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


@dataclass(slots=True)
class _Kept:
    surface: Surface
    frame: int  # in which it was last asked for


@dataclass
class _Shelf:
    """Pictures that share a number of pixels."""

    capacity: float
    recipes: list[Picture]
    pixels: int = 0


class Studio:
    """Paints pictures at one scale, and keeps those in use."""

    def __init__(self, scale: float, screen: tuple[int, int], large_text: bool = False) -> None:
        self.scale = scale
        self.large_text = large_text
        self._screen = screen
        self._screen_pixels = screen[0] * screen[1]
        self._kept: dict[Picture, _Kept] = {}
        # Apart, so that an animation's many pictures never push out those that are slow to paint.
        self._passing = _Shelf(_SCREENS_OF_PASSING * self._screen_pixels, [])
        self._small = _Shelf(_SCREENS_OF_SMALL * self._screen_pixels, [])
        self._large = _Shelf(_SCREENS_OF_LARGE * self._screen_pixels, [])
        self._frame = 0
        self._on_screen: list[Surface] = []
        self._time_left = math.inf
        self._orders: dict[Picture, futures.Future[Surface]] = {}
        self._awaited: list[futures.Future[Surface]] = []  # by this frame

    def surface(self, recipe: Picture) -> Surface:
        kept = self._kept.get(recipe) or self._paint(recipe)
        kept.frame = self._frame
        return kept.surface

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
        self._frame += 1
        self._on_screen = on_screen
        self.cancel_orders()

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

    def _paint(self, recipe: Picture) -> _Kept:
        if recipe.paint in _SLOW and self._time_left < math.inf:
            return self._order(recipe)
        if self._time_left < 0:
            raise OutOfTimeError
        # A picture that is begun is finished, with all its parts.
        time_left, self._time_left, start = self._time_left, math.inf, time.perf_counter()
        surface = self.fresh(recipe)
        self._time_left = time_left - (time.perf_counter() - start)
        return self._keep(recipe, surface)

    def _order(self, recipe: Picture) -> _Kept:
        """Until it is ready a blank stands in, so that the rest of the frame gets painted too."""
        if recipe not in self._orders:
            # Transforming a surface locks it, so the thread shares only its own earlier work.
            apart = Studio(self.scale, self._screen, self.large_text)
            apart._kept = {
                each: replace(kept)
                for each, kept in self._kept.items()
                if each.paint is recipe.paint
            }
            self._orders[recipe] = _BACK_ROOM.submit(apart.fresh, recipe)
            _ALL_ORDERS.add(self._orders[recipe])
        if self._orders[recipe].done():
            return self._keep(recipe, self._orders.pop(recipe).result())
        self._awaited.append(self._orders[recipe])
        return _Kept(Surface((1, 1)), self._frame)

    def _keep(self, recipe: Picture, surface: Surface) -> _Kept:
        kept = self._kept[recipe] = _Kept(surface, self._frame)
        pixels = kept.surface.width * kept.surface.height
        shelf = self._passing if recipe.paint in _PASSING else self._small
        shelf = self._large if pixels > _LARGE_SHARE * self._screen_pixels else shelf
        shelf.recipes.append(recipe)
        shelf.pixels += pixels
        if shelf.pixels > shelf.capacity:
            self._make_room(shelf)
        return kept

    def _make_room(self, shelf: _Shelf) -> None:
        """The longest unused go first. Never those of this frame, or it might not get finished."""
        on_screen, staying = set(self._on_screen), []
        found = ((self._kept[recipe], recipe) for recipe in shelf.recipes)
        for kept, recipe in sorted(found, key=lambda f: (f[0].surface in on_screen, f[0].frame)):
            if shelf.pixels > shelf.capacity * (1 - _CLEARED_SHARE) and kept.frame < self._frame:
                shelf.pixels -= kept.surface.width * kept.surface.height
                del self._kept[recipe]
            else:
                staying.append(recipe)
        shelf.recipes = staying
