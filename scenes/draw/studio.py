"""Pictures as recipes, and the cache that turns them into surfaces."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

from pygame import Surface

Size = tuple[float, float]
_Params = ParamSpec("_Params")

_BUDGET_IN_SCREENS = 8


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


class Studio:
    """Paints pictures at one scale, and keeps the most recently used."""

    def __init__(self, scale: float, screen: tuple[int, int]) -> None:
        self.scale = scale
        self._surfaces: OrderedDict[Picture, Surface] = OrderedDict()
        self._spare_pixels = _BUDGET_IN_SCREENS * screen[0] * screen[1]

    def surface(self, recipe: Picture) -> Surface:
        surface = self._surfaces.get(recipe)
        if surface is not None:
            self._surfaces.move_to_end(recipe)
            return surface
        surface = self._surfaces[recipe] = self.fresh(recipe)
        self._spare_pixels -= surface.width * surface.height
        while self._spare_pixels < 0:
            _, oldest = self._surfaces.popitem(last=False)
            self._spare_pixels += oldest.width * oldest.height
        return surface

    def fresh(self, recipe: Picture) -> Surface:
        """Paint without keeping: for a large part of one picture, or a surface to change."""
        return recipe.paint(self, *recipe.args, **dict(recipe.keywords))

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixel_size(self, size: Size) -> tuple[int, int]:
        return self.pixels(size[0]), self.pixels(size[1])

    def measure(self, recipe: Picture) -> Size:
        surface = self.surface(recipe)
        return surface.width / self.scale, surface.height / self.scale
