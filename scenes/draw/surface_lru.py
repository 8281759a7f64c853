"""Stores of painted surfaces, and the one budget of memory that they share."""

from collections.abc import Hashable
from dataclasses import dataclass
from weakref import WeakKeyDictionary, WeakSet

from pygame import Surface

_SCREENS = 7  # the budget, in windows' worth of pixels
_SMALLEST_SCREEN = 1920 * 1080  # a smaller window has this one's budget
_TRANSIENT_SHARE = 0.1  # so that an animation's many frames never evict a slow backdrop
_EVICTED_SHARE = 0.05  # of a full budget, so that not every new surface causes an eviction


@dataclass(eq=False, slots=True)
class _Entry:
    surface: Surface
    transient: bool
    used: int  # the budget's clock when it was last asked for

    @property
    def pixels(self) -> int:
        return self.surface.width * self.surface.height


class PictureBudget:
    """Bounds the pixels that the window's and the phones' stores hold together."""

    def __init__(self, capacity: float = _SCREENS * _SMALLEST_SCREEN) -> None:
        self.capacity = capacity
        self.clock = 0  # counts the frames of all stores
        self.stores: WeakSet[SurfaceLru] = WeakSet()
        self._phones: WeakKeyDictionary[object, int] = WeakKeyDictionary()

    def follow_window(self, size: tuple[int, int]) -> None:
        self.capacity = _SCREENS * max(size[0] * size[1], _SMALLEST_SCREEN)

    def follow_phone(self, phone: object, size: tuple[int, int]) -> None:
        """Add room while `phone` lasts, or racing phones would evict each other's pieces."""
        self._phones[phone] = _SCREENS * size[0] * size[1]

    def enforce(self) -> None:
        capacity = self.capacity + sum(self._phones.values())
        if excess := _excess(
            [s.transient_pixels for s in self.stores], capacity * _TRANSIENT_SHARE
        ):
            self._evict(excess, only_transient=True)
        if excess := _excess([store.pixels for store in self.stores], capacity):
            self._evict(excess, only_transient=False)

    def _evict(self, pixels: float, only_transient: bool) -> None:
        """Drop the longest unused first, and nothing that a screen shows or is about to."""
        spare = [
            (entry, key, store)
            for store in self.stores
            for key, entry in store.spare()
            if entry.transient or not only_transient
        ]
        for entry, key, store in sorted(spare, key=lambda each: each[0].used):
            if pixels <= 0:
                return
            store.drop(key)
            pixels -= entry.pixels


class SurfaceLru:
    """The surfaces of one display."""

    def __init__(self, budget: PictureBudget) -> None:
        self.pixels = self.transient_pixels = 0
        self._budget = budget
        self._entries: dict[Hashable, _Entry] = {}
        self._frame_began = budget.clock
        self._on_screen: list[Surface] = []
        budget.stores.add(self)

    def get(self, key: Hashable) -> Surface | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        entry.used = self._budget.clock
        return entry.surface

    def add(self, key: Hashable, surface: Surface, transient: bool = False) -> None:
        entry = self._entries[key] = _Entry(surface, transient, self._budget.clock)
        self.pixels += entry.pixels
        self.transient_pixels += entry.pixels * transient
        self._budget.enforce()

    def drop(self, key: Hashable) -> None:
        entry = self._entries.pop(key)
        self.pixels -= entry.pixels
        self.transient_pixels -= entry.pixels * entry.transient

    def spare(self) -> list[tuple[Hashable, _Entry]]:
        """List the entries that are neither on screen nor wanted by the frame being listed."""
        on_screen = set(self._on_screen)
        entries = self._entries.items()
        return [
            (k, e) for k, e in entries if e.used < self._frame_began and e.surface not in on_screen
        ]

    def clear(self) -> None:
        self._entries, self._on_screen = {}, []
        self.pixels = self.transient_pixels = 0

    def end_frame(self, on_screen: list[Surface]) -> None:
        """Note what is on screen, since a `@cached_draw` part shows surfaces without asking."""
        self._budget.clock += 1
        self._frame_began = self._budget.clock
        self._on_screen = on_screen


def _excess(pixels: list[int], capacity: float) -> float:
    return sum(pixels) - capacity * (1 - _EVICTED_SHARE) if sum(pixels) > capacity else 0
