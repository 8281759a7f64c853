"""Which racers' phones a race waits for, and how far its clock goes back when one is lost."""

import math
from collections import Counter
from collections.abc import Collection

from scenes.input.devices import is_phone
from scenes.input.seating import Seating

LOST_SECONDS = 1.5  # of silence, after which a race stops; a shorter one is only a slow link
MOST_STOPS = 2  # by one phone in one race, so that dropping out buys no time to think


class Dropouts:
    def __init__(self, seating: Seating) -> None:
        self.awaited: set[int] = set()  # the seats that the race has stopped for
        self.excused: set[int] = set()  # those whose sand runs on while they are away
        self._seating = seating
        self._stops: Counter[int] = Counter()
        self._heard_ms: dict[int, float] = {}  # the race's clock when each phone was last heard

    def follow(self, seats: Collection[int], ms: float, has_started: bool) -> float | None:
        """Note who has gone or come back. If the race must stop now, return the time to go to."""
        lost = set(filter(self._is_lost, seats))
        self.awaited &= lost
        self.excused &= lost
        for seat in seats:
            is_heard = not self._seating.silence(self._seating.device_of(seat))
            self._heard_ms[seat] = ms if is_heard else min(ms, self._heard_ms.get(seat, ms))
        just_lost = lost - self.awaited - self.excused
        stopping = {seat for seat in just_lost if self._stops[seat] < MOST_STOPS}
        self.awaited |= stopping
        self.excused |= just_lost - stopping
        self._stops.update(stopping if has_started else ())
        return min((self._heard_ms[seat] for seat in stopping), default=None)

    def stops_left(self, seat: int) -> int:
        return MOST_STOPS - self._stops[seat]

    def excuse(self, seat: int) -> None:
        """Go on without a phone. Its player can come back for as long as they have sand."""
        self.awaited.discard(seat)
        self.excused.add(seat)

    def heard_until_ms(self, seats: Collection[int]) -> float:
        """Return up to when every phone that could still stop the race has been heard."""
        phones = (seat for seat in seats if is_phone(self._seating.device_of(seat)))
        entitled = (seat for seat in phones if seat not in self.excused and self.stops_left(seat))
        return min((self._heard_ms.get(seat, 0) for seat in entitled), default=math.inf)

    def _is_lost(self, seat: int) -> bool:
        seating, device = self._seating, self._seating.device_of(seat)
        has_died = seating.is_silent(device) and seating.silence(device) >= LOST_SECONDS
        return has_died or seating.lacks_phone(seat)
