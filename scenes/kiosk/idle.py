"""Notices that a visitor has gone."""

from game.kiosk.config import IdleTimes
from scenes.stack.scene import IdleLimit

_GRACE_SECONDS = 10  # to look at a screen that came up by itself


class IdleTimer:
    """Counts from the last input, across screens, so that no change of screen prolongs the wait."""

    def __init__(self, times: IdleTimes) -> None:
        self._times = times
        self._seconds = self._allowed = 0.0
        self._limit = IdleLimit.NONE

    @property
    def seconds_left(self) -> float:
        return self._allowed - self._seconds

    def restart(self) -> None:
        self._seconds, self._allowed = 0, self._seconds_for(self._limit)

    def update(self, seconds: float, limit: IdleLimit) -> bool:
        """Let time pass under a screen's limit, and return whether that has run out now."""
        if limit is not self._limit:
            with_grace = min(self._allowed, self._seconds + _GRACE_SECONDS)
            self._limit, self._allowed = limit, max(self._seconds_for(limit), with_grace)
        if limit is IdleLimit.NONE:
            self.restart()
            return False
        self._seconds += seconds
        return self._seconds >= self._allowed

    def _seconds_for(self, limit: IdleLimit) -> int:
        times = self._times
        return {
            IdleLimit.GAME: times.game,
            IdleLimit.PUZZLE: times.puzzle,
            IdleLimit.STAFF: times.staff,
        }.get(limit, times.menu)
