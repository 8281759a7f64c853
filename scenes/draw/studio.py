"""Pictures as recipes, and the cache that turns them into surfaces."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from pygame import Surface

Size = tuple[float, float]
_Params = ParamSpec("_Params")
_Paint = TypeVar("_Paint", bound=Callable[..., Surface])

_PASSING: set[Callable[..., Surface]] = set()
_SCREENS_OF_PASSING = 1.5
_SCREENS_OF_SMALL = 3.5
_SCREENS_OF_LARGE = 4.5
_LARGE_SHARE = 0.25  # of the screen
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
        return Picture(paint, args, tuple(keywords.items()))

    return recipe


def passing(paint: _Paint) -> _Paint:
    """Mark a cheap painter whose pictures are mostly single frames of an animation."""
    _PASSING.add(paint)
    return paint


class _Shelf:
    """The most recently used surfaces, up to a number of pixels."""

    def __init__(self, pixels: float) -> None:
        self._surfaces: OrderedDict[Picture, Surface] = OrderedDict()
        self._spare = pixels

    def get(self, recipe: Picture) -> Surface | None:
        surface = self._surfaces.get(recipe)
        if surface is not None:
            self._surfaces.move_to_end(recipe)
        return surface

    def add(self, recipe: Picture, surface: Surface) -> None:
        self._surfaces[recipe] = surface
        self._spare -= surface.width * surface.height
        while self._spare < 0:
            _, oldest = self._surfaces.popitem(last=False)
            self._spare += oldest.width * oldest.height


class Studio:
    """Paints pictures at one scale, and keeps those in use."""

    def __init__(self, scale: float, screen: tuple[int, int], large_text: bool = False) -> None:
        self.scale = scale
        self.large_text = large_text
        self._screen_pixels = screen[0] * screen[1]
        # Apart, so that an animation's many pictures never push out those that are slow to paint.
        self._passing = _Shelf(_SCREENS_OF_PASSING * self._screen_pixels)
        self._small = _Shelf(_SCREENS_OF_SMALL * self._screen_pixels)
        self._large = _Shelf(_SCREENS_OF_LARGE * self._screen_pixels)

    def surface(self, recipe: Picture) -> Surface:
        shelf = self._passing if recipe.paint in _PASSING else self._small
        surface = shelf.get(recipe) or self._large.get(recipe)
        if surface is None:
            surface = self.fresh(recipe)
            large = surface.width * surface.height > _LARGE_SHARE * self._screen_pixels
            (self._large if large else shelf).add(recipe, surface)
        return surface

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
