"""Tells every station whether games that began before the cut-off are still being played.

A kiosk says for how long to wait for it, and keeps extending that, so one that dies holds
nobody up for long.
"""

from datetime import datetime, timedelta

from game.kiosk.store import KioskStore

WAIT_SECONDS = 60  # which also leaves time for the score to travel and to get its name
_NOTICE = timedelta(seconds=10)  # allowed for news of a game that began at the last moment
_PLAYING = "playing:"  # and a station's id: a fact that holds the Unix time to wait until


class LastGames:
    """A snapshot of the games that the final ranking has to wait for."""

    def __init__(self, store: KioskStore) -> None:
        self._cutoff = store.config.cutoff
        facts = store.scores.events.facts()
        ends = (fact.value for key, fact in facts.items() if key.startswith(_PLAYING))
        self._ends = [end for end in ends if isinstance(end, int)]

    def are_awaited(self, now: datetime) -> bool:
        """Whether the ranking has ended, but may still change."""
        if not self._cutoff or self._cutoff.time_left(now):
            return False
        # A time far ahead comes from a wrong clock.
        is_awaited = any(0 < end - now.timestamp() < 10 * WAIT_SECONDS for end in self._ends)
        return is_awaited or bool(self._cutoff.time_left(now - _NOTICE))


def announce_game(store: KioskStore, started: datetime) -> None:
    """Ask all stations to wait for a game that began in time. Call it every few seconds."""
    cutoff, now, events = store.config.cutoff, store.clock(), store.scores.events
    is_near = cutoff and cutoff.time_left(now).total_seconds() < WAIT_SECONDS
    if is_near and store.boards.is_open(started):
        events.set_facts({f"{_PLAYING}{events.station_id}": int(now.timestamp()) + WAIT_SECONDS})
