"""The other stations of a shared folder, and when each was last heard."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from game.kiosk.succession import Station

HEARTBEAT_SECONDS = 10  # between a station's bulletins, when nothing else changes
SILENT_SECONDS = 45  # without one, after which the station counts as off


class HeardStation(NamedTuple):
    station: Station
    at: float  # on this computer's monotonic clock
    ahead: int | None = None  # the seconds by which its clock is ahead of this one, once known
    is_live: bool = False  # whether the bulletin arrived while this station was watching

    @property
    def seconds_ago(self) -> float:
        return time.monotonic() - self.at

    @property
    def is_silent(self) -> bool:
        return self.station.has_quit or self.seconds_ago > SILENT_SECONDS


class StationRoster:
    def __init__(self) -> None:
        self.heard: list[HeardStation] = []

    @property
    def stations(self) -> list[Station]:
        return [each.station for each in self.heard]

    def hear(self, stations: Sequence[Station], clock: int) -> None:
        """Note what the stations say now, while this station's clock shows the Unix time given."""
        before = {(each.station.name, each.station.id): each for each in self.heard}
        self.heard = [_heard(each, before.get((each.name, each.id)), clock) for each in stations]


def _heard(station: Station, before: HeardStation | None, clock: int) -> HeardStation:
    now = time.monotonic()
    if before is None:  # only its own clock can say how old the bulletin is
        return HeardStation(station, now - max(0, clock - station.clock))
    if station == before.station:
        return before
    # A bulletin that follows another promptly is fresh, unlike one that a stick has brought.
    is_fresh = before.is_live and not before.is_silent
    return HeardStation(station, now, station.clock - clock if is_fresh else None, is_live=True)
