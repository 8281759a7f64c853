"""The cache of painted pictures, bounded by the size of the screen."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from operator import attrgetter

from pygame import Surface

from scenes.draw.allocator import give_back

_SCREENS_OF_PASSING = 0.75
_SCREENS_OF_SMALL = 3.4
_SCREENS_OF_LARGE = 2.2
_LARGE_SHARE = 0.25  # of the screen
_CLEARED_SHARE = 0.05  # of a full shelf, so that not every new picture needs a clearing


@dataclass(eq=False, slots=True)
class _Kept:
    key: Hashable
    surface: Surface
    frame: int  # in which it was last asked for


@dataclass
class _Shelf:
    capacity: float
    pixels: int = 0
    pictures: list[_Kept] = field(default_factory=list)


class SurfaceLru:
    def __init__(self, screen: tuple[int, int]) -> None:
        self._screen = screen[0] * screen[1]
        self._kept: dict[Hashable, _Kept] = {}
        # Apart, so that an animation's many pictures never push out those that are slow to paint.
        self._passing = _Shelf(_SCREENS_OF_PASSING * self._screen)
        self._small = _Shelf(_SCREENS_OF_SMALL * self._screen)
        self._large = _Shelf(_SCREENS_OF_LARGE * self._screen)
        self._frame = 0
        self._on_screen: list[Surface] = []

    def get(self, key: Hashable) -> Surface | None:
        kept = self._kept.get(key)
        if kept is None:
            return None
        kept.frame = self._frame
        return kept.surface

    def add(self, key: Hashable, surface: Surface, transient: bool = False) -> None:
        kept = self._kept[key] = _Kept(key, surface, self._frame)
        pixels = surface.width * surface.height
        shelf = self._passing if transient else self._small
        shelf = self._large if pixels > _LARGE_SHARE * self._screen else shelf
        shelf.pictures.append(kept)
        shelf.pixels += pixels
        if shelf.pixels > shelf.capacity:
            self._clear(shelf, shelf.capacity * (1 - _CLEARED_SHARE))

    def make_room(self) -> None:
        """Painting a large picture takes several times its size for a moment."""
        self._on_screen = []
        self._clear(self._large, 0)
        self._clear(self._passing, 0)
        self._clear(self._small, self._small.capacity / 2)
        give_back()

    def end_frame(self, on_screen: list[Surface]) -> None:
        self._frame += 1
        self._on_screen = on_screen

    def _clear(self, shelf: _Shelf, most: float) -> None:
        """The longest unused go first. Never those of this frame, or it might not get finished."""
        on_screen = set(self._on_screen)
        by_age = sorted(shelf.pictures, key=attrgetter("frame"))
        shelf.pictures = [kept for kept in by_age if kept.surface not in on_screen]
        shelf.pictures += [kept for kept in by_age if kept.surface in on_screen]
        gone = set()
        for kept in shelf.pictures:
            if shelf.pixels <= most:
                break
            if kept.frame < self._frame:
                shelf.pixels -= kept.surface.width * kept.surface.height
                gone.add(self._kept.pop(kept.key))
        shelf.pictures = [kept for kept in shelf.pictures if kept not in gone]
