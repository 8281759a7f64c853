"""The clock of the humans who race at the same moment, and the times that are already known.

The bots' times are drawn before the race starts, so the clock knows when the glass will be
flipped. Only `flip_ms`, `deadline_of`, `finish_ms` and `end_ms` depend on that before it happens:
they are for running the race, and everything else is safe to show.
"""

from collections.abc import Iterable, Sequence

from game.core.move import Move
from game.enigma.moves import Solve
from game.enigma.table import Table
from game.puzzles.session import Sand

_LIMIT_NOTICE_SECONDS = 30  # before the limit for the first solver, from which it is counted down


class RaceClock:
    """The clock starts at 0 when the puzzles are shown. A rival's time passes on the same clock."""

    def __init__(
        self, table: Table, seats: Sequence[int], bot_moves: Sequence[Move], later: Sequence[int]
    ) -> None:
        self.table = table
        self.seats = seats  # the humans who run now
        self.running = list(seats)  # those of them who have not finished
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
    def end_ms(self) -> float:
        """When the last of the bots that run now finishes or runs out of sand."""
        return max((self.finish_ms(move.seat) for move in self.bot_moves), default=0)

    @property
    def sand(self) -> Sand:
        """The sand of the humans who are still solving, and after them of the bots that are."""
        bots = (move.seat for move in self.bot_moves if self.ms < self.finish_ms(move.seat))
        return self.sand_of(self.running or bots)

    def sand_of(self, seats: Iterable[int]) -> Sand:
        """Return the sand of whichever of these seats has the most."""
        timed = [seat for seat in seats if not self.table.timing.is_relaxed(seat)]
        if not timed:
            return Sand()
        flipped_ms = self.flipped_ms
        deadline_ms = max(self._deadline_after(seat, flipped_ms) for seat in timed)
        left_ms = max(0, deadline_ms - self.ms)
        if flipped_ms is not None:
            return Sand(left_ms / 1000, left_ms / max(1, deadline_ms - flipped_ms))
        limit_is_near = self.ms_to_beat is None and left_ms <= _LIMIT_NOTICE_SECONDS * 1000
        return Sand(left_ms / 1000) if limit_is_near else Sand()

    def finish(self, seat: int, solved: bool) -> None:
        """End a human's run at the clock's time."""
        self.running.remove(seat)
        if solved:
            self.times[seat] = int(self.ms)
        if not self.running:
            self.stopped_ms = self.ms

    def deadline_of(self, seat: int) -> int:
        return self._deadline_after(seat, self.flip_ms)

    def is_provisional(self, seat: int) -> bool:
        """Whether a later human's time can still decide if this seat's solution counts."""
        in_time, ms = self.table.timing.in_time, self.times[seat]
        return bool(self.later) and not (in_time(seat, ms, 0) and in_time(seat, ms, self.flip_ms))

    def ran_earlier(self, seat: int) -> bool:
        """Whether a seat had finished before this clock started."""
        return seat not in (*self.seats, *self.later, *(move.seat for move in self.bot_moves))

    def solved_ms(self, seat: int) -> int | None:
        """Return a seat's time if it counts, once the players can know it."""
        ms = self.times[seat]
        if ms is None or (ms > self.ms and not self.ran_earlier(seat)):
            return None
        flip_ms = self.ms_to_beat if self.flipped_ms is None else self.flipped_ms
        return ms if self.table.timing.in_time(seat, ms, flip_ms) else None

    def is_out(self, seat: int) -> bool:
        """Whether a rival is known to have no tile."""
        if seat in self.later or self.solved_ms(seat) is not None:
            return False
        return self.ran_earlier(seat) or self.ms >= self.finish_ms(seat)

    def finish_ms(self, seat: int) -> int:
        """Return when a rival solves their puzzle or runs out of sand."""
        deadline, ms = self.table.timing.deadline_ms(seat, self.flip_ms), self.times[seat]
        return deadline if ms is None else min(ms, deadline)

    def _deadline_after(self, seat: int, flip_ms: int | None) -> int:
        timing = self.table.timing
        if flip_ms is None and self.later:
            flip_ms = timing.limit * 1000  # a later human may still flip it at the last moment
        return timing.deadline_ms(seat, flip_ms)
