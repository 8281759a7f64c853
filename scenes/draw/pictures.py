"""Pictures as recipes, and the cache that turns them into surfaces."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from pygame import Surface

from game.core.looks import Looks
from scenes.draw.surface_lru import SurfaceLru

Size = tuple[float, float]
_Params = ParamSpec("_Params")
_Paint = TypeVar("_Paint", bound=Callable[..., Surface])

_TRANSIENT: set[Callable[..., Surface]] = set()
# The large-text setting brings small letters this share of the way to the size of a heading.
_HEADING_SIZE, _ENLARGEMENT = 40, 0.3


class Picture(NamedTuple):
    """A painting function and its arguments. Equal pictures share one read-only surface."""

    paint: Callable[..., Surface]
    args: tuple[Any, ...]
    keywords: tuple[tuple[str, Any], ...]


def picture(
    paint: Callable[Concatenate["PictureCache", _Params], Surface],
) -> Callable[_Params, Picture]:
    """Make a painting function return its `Picture` instead. Arguments must be hashable."""

    @wraps(paint)
    def recipe(*args: _Params.args, **keywords: _Params.kwargs) -> Picture:
        return Picture(paint, args, tuple(keywords.items()) if keywords else ())

    return recipe


def transient(paint: _Paint) -> _Paint:
    """Mark a cheap painting function whose pictures are mostly single frames of an animation."""
    _TRANSIENT.add(paint)
    return paint


class PictureCache:
    """Paints pictures at one scale, in pixels per design unit, and keeps those in use."""

    def __init__(self, scale: float, surfaces: SurfaceLru, large_text: bool = False) -> None:
        self.scale = scale
        self.large_text = large_text
        self.surfaces = surfaces

    @property
    def looks(self) -> Looks:
        """The colour and portrait of each seat of the game being drawn."""
        return self.surfaces.read_looks()

    def surface(self, recipe: Picture) -> Surface:
        key = self.scale, self.large_text, recipe
        surface = self.surfaces.get(key)
        if surface is None:
            return self.surfaces.add(key, partial(self.fresh, recipe), recipe.paint in _TRANSIENT)
        return surface

    def fresh(self, recipe: Picture) -> Surface:
        """Paint without caching: for a large part of one picture, or a surface to change."""
        return recipe.paint(self, *recipe.args, **dict(recipe.keywords))

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def letter_pixels(self, size: float) -> int:
        return self.pixels(size + self.large_text * _ENLARGEMENT * max(0, _HEADING_SIZE - size))

    def without_large_text(self) -> "PictureCache":
        """Return the cache for art whose lettering has no room to grow."""
        return PictureCache(self.scale, self.surfaces)

    def pixel_size(self, size: Size) -> tuple[int, int]:
        return self.pixels(size[0]), self.pixels(size[1])

    def measure(self, recipe: Picture) -> Size:
        """Return a picture's size in design units."""
        surface = self.surface(recipe)
        return surface.width / self.scale, surface.height / self.scale
