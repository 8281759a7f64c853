"""The hourglass rule: who is in time."""

from collections.abc import Iterable
from dataclasses import dataclass

RELAXED_SECONDS = 24 * 60 * 60  # a limit or a sand that never matters


@dataclass(frozen=True, slots=True)
class Timing:
    limit: int  # seconds for the first solver
    sand: tuple[int, ...]  # seconds after that, by seat

    def is_relaxed(self, seat: int) -> bool:
        return self.sand[seat] >= RELAXED_SECONDS

    def flip_ms(self, times: Iterable[int | None]) -> int | None:
        """Return when the hourglass is flipped, or None if nobody solves within the limit."""
        return min((ms for ms in times if ms is not None and ms <= self.limit * 1000), default=None)

    def deadline_ms(self, seat: int, flip_ms: int | None) -> int:
        """Return the last moment at which the seat's solution counts."""
        return self.limit * 1000 if flip_ms is None else flip_ms + self.sand[seat] * 1000

    def in_time(self, seat: int, ms: int | None, flip_ms: int | None) -> bool:
        return ms is not None and ms <= self.deadline_ms(seat, flip_ms)
