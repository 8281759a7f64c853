"""Stores of painted surfaces, and the one budget of memory that they share."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from pygame import Surface

from game.core.looks import USUAL_LOOKS, Looks

SCREENS = 4.5  # the room that a display adds to the budget, in multiples of its own pixels
_MOST_ROOM = 35_000_000  # pixels for one display: 140 MB, which a 4K screen would just exceed
_TRANSIENT_SHARE = 0.1  # so that an animation's many frames never evict a slow backdrop
_EVICTED_SHARE = 0.05  # of the whole budget, so that not every new surface causes an eviction


@dataclass(eq=False, slots=True)
class _Entry:
    surface: Surface
    pixels: int
    transient: bool
    follows_looks: bool
    used: int  # the budget's clock when it was last asked for


class PictureBudget:
    """Bounds the pixels that the window's and the phones' stores hold together."""

    def __init__(self) -> None:
        self.clock = 0  # counts the frames of all stores
        self._room: WeakKeyDictionary[SurfaceLru, float] = WeakKeyDictionary()

    def add_display(self, store: "SurfaceLru", size: tuple[int, int]) -> None:
        """Count a display's pictures, and add room for them while its store lasts."""
        self._room[store] = min(SCREENS * size[0] * size[1], _MOST_ROOM)

    def remove_display(self, store: "SurfaceLru") -> None:
        self._room.pop(store, None)

    def make_room(self, pixels: int = 0) -> None:
        """Keep the stores within the budget, with this many pixels to spare."""
        room = sum(self._room.values())
        if (excess := sum(store.pixels for store in self._room) + pixels - room) > 0:
            self._evict(excess + room * _EVICTED_SHARE, only_transient=False)

    def limit_transient(self) -> None:
        room, held = sum(self._room.values()), sum(s.transient_pixels for s in self._room)
        if (excess := held - room * _TRANSIENT_SHARE) > 0:
            self._evict(excess + room * _EVICTED_SHARE, only_transient=True)

    def _evict(self, pixels: float, only_transient: bool) -> None:
        """Drop the longest unused first, and nothing that a screen shows or is about to."""
        spare = [
            (entry, key, store)
            for store in self._room
            for key, entry in store.spare()
            if entry.transient or not only_transient
        ]
        for entry, key, store in sorted(spare, key=lambda each: each[0].used):
            if pixels <= 0:
                return
            store.drop(key)
            pixels -= entry.pixels


class SurfaceLru:
    """The surfaces of one display.

    A picture of a seat names it by its index. The store notes which pictures read the seats'
    looks, themselves or through a part, so that the others outlast a change of looks.
    """

    def __init__(
        self, budget: PictureBudget, size: tuple[int, int], looks: Looks = USUAL_LOOKS
    ) -> None:
        self.pixels = self.transient_pixels = 0
        self._budget = budget
        self._looks = looks
        self._readings_of_looks = 0
        self._entries: dict[Hashable, _Entry] = {}
        self._frame_began = budget.clock
        self._on_screen: list[Surface] = []
        budget.add_display(self, size)

    def read_looks(self) -> Looks:
        self._readings_of_looks += 1
        return self._looks

    def change_looks(self, looks: Looks) -> None:
        self._looks = looks
        for key in [key for key, entry in self._entries.items() if entry.follows_looks]:
            self.drop(key)

    def get(self, key: Hashable) -> Surface | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        entry.used = self._budget.clock
        self._readings_of_looks += entry.follows_looks
        return entry.surface

    def add(self, key: Hashable, paint: Callable[[], Surface], transient: bool) -> Surface:
        readings = self._readings_of_looks
        surface = paint()
        pixels, follows_looks = surface.width * surface.height, self._readings_of_looks > readings
        self._entries[key] = _Entry(surface, pixels, transient, follows_looks, self._budget.clock)
        self.pixels += pixels
        self.transient_pixels += pixels * transient
        self._budget.make_room()
        return surface

    def make_room(self, pixels: int) -> None:
        self._budget.make_room(pixels)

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

    def discard(self) -> None:
        """Free every surface, and give the display's room back."""
        self._entries, self._on_screen = {}, []
        self.pixels = self.transient_pixels = 0
        self._budget.remove_display(self)

    def release_screen(self) -> None:
        """Make what is on screen spare, though last in line."""
        on_screen, self._on_screen = set(self._on_screen), []
        for entry in self._entries.values():
            if entry.surface in on_screen:
                entry.used = max(entry.used, self._frame_began - 1)

    def end_frame(self, on_screen: list[Surface]) -> None:
        """Note what is on screen, since a `@cached_draw` part shows surfaces without asking."""
        self._budget.clock += 1
        self._frame_began = self._budget.clock
        self._on_screen = on_screen
        self._budget.limit_transient()
