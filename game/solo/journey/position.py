"""A position with a goal, and the search that proves it, gives its hints and defends it."""

from collections.abc import Iterator

from game.base.errors import DataError
from game.core.move import Move
from game.core.seats import Seat, with_item
from game.match.casting import with_named_opponents
from game.match.match import AnyMatch, Match
from game.match.record import Record
from game.solo.journey.goals import Goal

MOST_MOVES = 10_000  # that one search may try


class GoalPosition:
    """No goal depends on a secret or on luck, so minimax decides it against every defence."""

    def __init__(self, record: Record, goal: Goal) -> None:
        self.match: AnyMatch = Match(record)
        self.goal = goal
        self.record = record  # of the position as it begins
        self._first = self.match.view(None).table
        if record.game != goal.kind.game or self.match.over or not goal.kind.fits(self._first):
            raise DataError("journey.fault.unfit_goal", goal=goal.name)
        humans = tuple(index for index, seat in enumerate(record.seats) if seat.is_human)
        if humans != self.match.waiting:
            raise DataError("journey.fault.not_in_turn")
        (self.seat,) = humans
        self._tried = 0

    @property
    def verdict(self) -> bool | None:
        """Whether the goal has been met, or None while the play goes on."""
        return self._verdict(self.match)

    @property
    def reached(self) -> int:
        """How far the play has come towards the goal's amount."""
        return self.goal.kind.measure(self._first, self.match.view(None).table, self.seat)

    def seat_player(self, own: Seat) -> None:
        """Seat the player, and show the rivals as named opponents."""
        seats = with_item(self.match.seats, self.seat, own)
        self.match.seats = with_named_opponents(self.match.game.name, seats)

    def solutions(self) -> Iterator[Move]:
        """Yield the moves of the seat in turn after which the player can force the goal."""
        return (move for move, is_won in self._outcomes() if is_won)

    def defence(self) -> Move:
        """Return a rival's move: one that defeats the goal, or else the one that resists most."""
        outcomes = dict(self._outcomes())
        refutations = (move for move, is_won in outcomes.items() if not is_won)
        return next(refutations, None) or max(outcomes, key=self._choices_after)

    def _outcomes(self) -> Iterator[tuple[Move, bool]]:
        match: AnyMatch = Match(self.match.record)
        self._tried = 0
        return ((move, self._is_won_after(match, move)) for move in _moves(match))

    def _is_won_after(self, match: AnyMatch, move: Move) -> bool:
        self._tried += 1
        if self._tried > MOST_MOVES:
            raise DataError("journey.fault.too_deep", most=MOST_MOVES)
        match.play(move)
        if (is_won := self._verdict(match)) is None:
            choose = any if match.waiting[0] == self.seat else all
            is_won = choose(self._is_won_after(match, each) for each in _moves(match))
        match.rewind(match.length - 1)
        return is_won

    def _choices_after(self, move: Move) -> int:
        """Return how many choices a rival's move leaves the player, as a measure of resistance."""
        match: AnyMatch = Match(self.match.record)
        match.play(move)
        is_open = self._verdict(match) is None and self.seat in match.waiting
        return len(_moves(match)) if is_open else 0

    def _verdict(self, match: AnyMatch) -> bool | None:
        return self.goal.verdict(self._first, match.view(None).table, self.seat)


def _moves(match: AnyMatch) -> list[Move]:
    return list(match.game.legal_moves(match.view(match.waiting[0])))
