"""The clock of the humans who race at the same moment, and the times that are already known."""

from collections.abc import Sequence

from game.core.move import Move
from game.enigma.moves import Solve
from game.enigma.table import Table


class RaceClock:
    """The clock starts at 0 when the puzzles are shown. A rival's time passes on the same clock."""

    def __init__(
        self, table: Table, seats: Sequence[int], bot_moves: Sequence[Move], later: Sequence[int]
    ) -> None:
        self.table = table
        self.seats = seats  # the humans who run now
        self.bot_moves = bot_moves
        self.later = later  # humans who have yet to run
        self.ms = 0.0
        self.stopped_ms: float | None = None  # when the last of `seats` solved it or failed
        self.times = {racer: holding.ms for racer, holding in table.holdings.items()}
        self.times |= {move.seat: move.ms for move in bot_moves if isinstance(move, Solve)}

    @property
    def rivals(self) -> list[int]:
        """The seats that do not run now."""
        return [seat for seat in self.table.order if seat not in self.seats]

    @property
    def relaxed(self) -> bool:
        return all(map(self.table.timing.is_relaxed, self.seats))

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
    def flipper(self) -> int | None:
        """The seat that has flipped the hourglass."""
        if self.flipped_ms is None:
            return None
        return next(seat for seat in self.table.order if self.times[seat] == self.flipped_ms)

    @property
    def ms_to_beat(self) -> int | None:
        """The best time of those who ran earlier."""
        return self.table.timing.flip_ms(holding.ms for holding in self.table.holdings.values())

    @property
    def deadline_ms(self) -> int:
        """When the hourglass is empty: the last deadline of those who run now against the sand."""
        timed = [seat for seat in self.seats if not self.table.timing.is_relaxed(seat)]
        return max(map(self.deadline_of, timed or self.seats))

    @property
    def end_ms(self) -> float:
        """When the last rival whose run is known finishes or runs out of sand."""
        known = (seat for seat in self.rivals if seat not in self.later)
        return max(map(self.finish_ms, known), default=0)

    def deadline_of(self, seat: int) -> int:
        timing, flip_ms = self.table.timing, self.flip_ms
        if flip_ms is None and self.later:
            flip_ms = timing.limit * 1000  # a later human may still flip it at the last moment
        return timing.deadline_ms(seat, flip_ms)

    def seconds_left(self, seat: int) -> float:
        return max(0, self.deadline_of(seat) - self.ms) / 1000

    def is_provisional(self, seat: int) -> bool:
        """Whether a later human's time can still decide if this seat's solution counts."""
        in_time, ms = self.table.timing.in_time, self.times[seat]
        return bool(self.later) and not (in_time(seat, ms, 0) and in_time(seat, ms, self.flip_ms))

    def solved_ms(self, seat: int) -> int | None:
        """A seat's time, once the clock has reached it, and if it counts."""
        ms = self.times[seat]
        counts = self.table.timing.in_time(seat, ms, self.flip_ms)
        return ms if ms is not None and counts and ms <= self.ms else None

    def is_out(self, seat: int) -> bool:
        return self.solved_ms(seat) is None and self.ms >= self.finish_ms(seat)

    def progress(self, seat: int) -> float:
        """How near a rival looks to a solution. One who will fail creeps on and never arrives."""
        ms = self.times[seat]
        return min(1, self.ms / ms) if ms else self.ms / (self.ms + 45_000)

    def finish_ms(self, seat: int) -> int:
        """When a rival solves their puzzle or runs out of sand."""
        deadline, ms = self.table.timing.deadline_ms(seat, self.flip_ms), self.times[seat]
        return deadline if ms is None else min(ms, deadline)
