"""A least-recently-used store of surfaces, bounded by the size of the screen."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from pygame import Surface

# Each pool's capacity, in screens.
_TRANSIENT_SCREENS, _SMALL_SCREENS, _LARGE_SCREENS = 1, 6, 6
_LARGE_SHARE = 0.25  # of the screen, above which a surface counts as large
_EVICTED_SHARE = 0.05  # of a full pool, so that not every new surface causes an eviction


@dataclass(eq=False, slots=True)
class _Entry:
    key: Hashable
    surface: Surface
    frame: int  # the last frame that asked for it


@dataclass
class _Pool:
    capacity: float
    pixels: int = 0
    entries: list[_Entry] = field(default_factory=list)


class SurfaceLru:
    """Keeps three pools, so that an animation's many frames never evict a slow backdrop."""

    def __init__(self, screen: tuple[int, int]) -> None:
        self._screen = screen[0] * screen[1]
        self._entries: dict[Hashable, _Entry] = {}
        self._transient = _Pool(_TRANSIENT_SCREENS * self._screen)
        self._small = _Pool(_SMALL_SCREENS * self._screen)
        self._large = _Pool(_LARGE_SCREENS * self._screen)
        self._frame = 0
        self._on_screen: list[Surface] = []

    def get(self, key: Hashable) -> Surface | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        entry.frame = self._frame
        return entry.surface

    def add(self, key: Hashable, surface: Surface, transient: bool = False) -> None:
        entry = self._entries[key] = _Entry(key, surface, self._frame)
        pixels = surface.width * surface.height
        pool = self._transient if transient else self._small
        pool = self._large if pixels > _LARGE_SHARE * self._screen else pool
        pool.entries.append(entry)
        pool.pixels += pixels
        if pool.pixels > pool.capacity:
            self._evict(pool)

    def clear(self) -> None:
        self._entries, self._on_screen = {}, []
        for pool in (self._transient, self._small, self._large):
            pool.pixels, pool.entries = 0, []

    def end_frame(self, on_screen: list[Surface]) -> None:
        """Note what is on screen, since a `@cached_draw` part shows surfaces without asking."""
        self._frame += 1
        self._on_screen = on_screen

    def _evict(self, pool: _Pool) -> None:
        """Drop the longest unused first, those on screen last, and never any of this frame."""
        on_screen, kept = set(self._on_screen), []
        for entry in sorted(pool.entries, key=lambda e: (e.surface in on_screen, e.frame)):
            if pool.pixels > pool.capacity * (1 - _EVICTED_SHARE) and entry.frame < self._frame:
                pool.pixels -= entry.surface.width * entry.surface.height
                del self._entries[entry.key]
            else:
                kept.append(entry)
        pool.entries = kept
