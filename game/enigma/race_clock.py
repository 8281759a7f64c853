"""One human's run at their puzzle, against the times that are already known."""

from collections.abc import Sequence

from game.core.move import Move
from game.enigma.moves import Solve
from game.enigma.table import Table


class RaceClock:
    """The clock starts at 0 when the puzzle is shown. A rival's time passes on the same clock."""

    def __init__(
        self, table: Table, seat: int, bot_moves: Sequence[Move], later: Sequence[int]
    ) -> None:
        self.table = table
        self.seat = seat
        self.bot_moves = bot_moves
        self.later = later  # humans who have yet to run
        self.ms = 0.0
        self.stopped_ms: float | None = None  # when this human solved it or failed
        self.times = {racer: holding.ms for racer, holding in table.holdings.items()}
        self.times |= {move.seat: move.ms for move in bot_moves if isinstance(move, Solve)}

    @property
    def relaxed(self) -> bool:
        return self.table.timing.is_relaxed(self.seat)

    @property
    def used_ms(self) -> float:
        return self.ms if self.stopped_ms is None else self.stopped_ms

    @property
    def flip_ms(self) -> int | None:
        """When the hourglass is flipped, even if the clock has not got there."""
        return self.table.timing.flip_ms(self.times.values())

    @property
    def flipped_ms(self) -> int | None:
        return self.flip_ms if self.flip_ms is not None and self.flip_ms <= self.ms else None

    @property
    def deadline_ms(self) -> int:
        timing, flip_ms = self.table.timing, self.flip_ms
        if flip_ms is None and self.later:
            flip_ms = timing.limit * 1000  # a later human may still flip it at the last moment
        return timing.deadline_ms(self.seat, flip_ms)

    @property
    def end_ms(self) -> float:
        """When the last rival whose run is known finishes or runs out of sand."""
        rivals = (seat for seat in self.times if seat != self.seat and seat not in self.later)
        return max((self._finish_ms(seat) for seat in rivals), default=0)

    def solved_ms(self, seat: int) -> int | None:
        """A seat's time, once the clock has reached it, and if it counts."""
        ms = self.times[seat]
        counts = self.table.timing.in_time(seat, ms, self.flip_ms)
        return ms if ms is not None and counts and ms <= self.ms else None

    def is_out(self, seat: int) -> bool:
        return self.solved_ms(seat) is None and self.ms >= self._finish_ms(seat)

    def progress(self, seat: int) -> float:
        """How near a rival looks to a solution. One who will fail creeps on and never arrives."""
        ms = self.times[seat]
        return min(1, self.ms / ms) if ms else self.ms / (self.ms + 45_000)

    def _finish_ms(self, seat: int) -> int:
        deadline, ms = self.table.timing.deadline_ms(seat, self.flip_ms), self.times[seat]
        return deadline if ms is None else min(ms, deadline)
