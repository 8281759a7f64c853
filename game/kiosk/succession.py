"""Decides which event a station is in, from what the stations of a folder say of themselves.

No clock takes part. Every station applies the same rules, so they agree once they have met.
"""

import secrets
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

MOST_REMEMBERED = 1000  # earlier events, and stations, in an opening
# A new event gives way, while it is empty, to a station with more scores than this that its
# starter never saw: the starter was out of touch. With fewer, staff are asked.
MOST_UNSEEN_SCORES = 10
_FIRST_RANDOM_ID = 1 << 44  # lower ids belong to events of earlier releases


class Role(StrEnum):
    KIOSK = "kiosk"
    STANDINGS = "standings"
    COMMAND = "command"


class Opening(NamedTuple):
    """The decision that an event is the current one: by New event, or by reopening it."""

    round: int  # above that of every opening which it ends; 0 for a station's very first
    event: int
    follows: tuple[int, ...] = ()  # the events that it ends
    stations: tuple[tuple[str, int], ...] = ()  # those that its starter saw, with their scores

    def ends(self, station: "Station") -> bool:
        """Whether a station has to leave its event for this one."""
        return self._unseen_scores(station) == 0

    def is_disputed_by(self, station: "Station") -> bool:
        """Whether a station stays behind because of a few scores that the starter never saw."""
        return 0 < (self._unseen_scores(station) or 0) <= MOST_UNSEEN_SCORES

    def _unseen_scores(self, station: "Station") -> int | None:
        """Count a station's scores that the starter never saw, if its event was to be ended."""
        seen = dict(self.stations).get(station_key(station.name))
        is_ended = station.opening.event in self.follows and station.opening.round < self.round
        return max(0, station.scores - seen) if is_ended and seen is not None else None


class Station(NamedTuple):
    """What a station says of itself."""

    name: str
    id: int
    role: Role
    opening: Opening
    scores: int  # that were made there in its current event
    clock: int = 0  # its Unix time when it said so
    configured: Mapping[str, object] = {}  # the event's settings that its own configuration sets
    has_quit: bool = False  # on purpose, so that its silence is no fault


Resolve = Callable[[int], int]  # gives the one id that stands for all ids of a combined event


def new_id() -> int:
    return _FIRST_RANDOM_ID + secrets.randbelow(15 * _FIRST_RANDOM_ID)


def station_key(name: str) -> str:
    """Return a name as it is compared: drives may change its case, or split its syllables."""
    return unicodedata.normalize("NFC", name).casefold()


def staying(stations: Sequence[Station]) -> list[Station]:
    """Return the stations whose event no other station's opening ends."""
    openings = {station.opening for station in stations}
    return [each for each in stations if not any(opening.ends(each) for opening in openings)]


def unstarted_events(me: Station, others: Sequence[Station]) -> list[int]:
    """Return the stations' first events, which nobody started and so are to be combined."""
    firsts = [each for each in staying([me, *others]) if not each.opening.round]
    return [each.opening.event for each in firsts] if me in firsts else []


def opening_to_join(
    me: Station, others: Sequence[Station], resolve: Resolve, is_newcomer: bool
) -> Opening:
    """Return the opening that a station should follow. A newcomer's event is not yet shared."""
    if successors := [other.opening for other in others if other.opening.ends(me)]:
        return max(successors)
    present = staying([me, *others])
    mine = resolve(me.opening.event)
    together = [each for each in present if resolve(each.opening.event) == mine]
    if any(_is_pinned(each, present) for each in together):
        return max(each.opening for each in together)
    # Nothing is lost by moving, so go where the scores are, or else to the event that is set up.
    hosts = [each for each in present if each is not me and _is_host(each)]
    choices = hosts if is_newcomer and hosts and len(together) == 1 else present
    return max(choices, key=lambda each: (bool(each.scores), each.opening)).opening


def rivals(me: Station, others: Sequence[Station], resolve: Resolve) -> list[Station]:
    """Return the stations that keep to another event, so that staff have to choose."""
    mine = resolve(me.opening.event)
    present = staying([me, *others])
    elsewhere = (each for each in present if resolve(each.opening.event) != mine)
    return [each for each in elsewhere if _is_pinned(each, present)]


def next_opening(
    event_ids: Sequence[int],
    ended_ids: Collection[int],
    openings: Sequence[Opening],
    seen: Iterable[Station],
) -> Opening:
    """Return an opening of the event with `event_ids` that ends others, for the stations seen.

    It also ends what the earlier `openings` ended, for a station that has missed those.
    """
    follows = dict.fromkeys([*(key for each in openings for key in each.follows), *ended_ids])
    stations = {name: count for each in openings for name, count in each.stations}
    for station in sorted(seen, key=lambda each: each.scores):
        stations[station_key(station.name)] = station.scores
    return Opening(
        1 + max(each.round for each in openings),
        event_ids[0],
        tuple(key for key in follows if key not in event_ids)[-MOST_REMEMBERED:],
        tuple(stations.items())[-MOST_REMEMBERED:],
    )


def _is_pinned(station: Station, present: Sequence[Station]) -> bool:
    """Whether only staff may move a station: it has scores, or its new event is disputed."""
    return bool(station.scores) or any(map(station.opening.is_disputed_by, present))


def _is_host(station: Station) -> bool:
    return station.role is not Role.STANDINGS and bool(station.scores or station.opening.round)
