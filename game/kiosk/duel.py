"""A duel: visitors race the same puzzle, round after round, until one has won three."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from game.puzzles.kinds import make_puzzles
from game.puzzles.protocol import Puzzle

WINS_NEEDED = 3
ROUND_SECONDS = 45  # after which nobody wins the round
# After `_USUAL_SECONDS` a round begins only on a tie. After `_MOST_SECONDS` none does.
_USUAL_SECONDS, _MOST_SECONDS = 165, 210
_KIND_ORDER = ("conduits", "shards", "weights", "blocks")  # the easiest to grasp comes first
_FIRST_GRADE, _LATER_GRADE = 1, 2


class Duel:
    def __init__(self, seat_count: int, rng: Random) -> None:
        self.wins: list[list[str]] = [[] for _ in range(seat_count)]  # each won round's kind
        self.times: list[list[float]] = [[] for _ in range(seat_count)]  # each won round's seconds
        self.pieces = [0] * seat_count  # correct pieces at the rounds' ends, summed by seat
        self.round = 0  # the number of finished rounds
        self.is_over = False
        self._rng = rng
        self._grade = _FIRST_GRADE

    @property
    def kind(self) -> str:
        return _KIND_ORDER[self.round % len(_KIND_ORDER)]

    @property
    def winners(self) -> list[int]:
        return self._leaders if self.is_over else []

    def deal(self) -> list[Puzzle]:
        """Return the round's puzzle for each seat, turned so that a neighbour's is no help."""
        puzzle = make_puzzles(self.kind, 1, self._rng, self._grade)[0]
        return list(islice(cycle(puzzle.orientations()), len(self.wins)))

    def end_round(
        self, winner: int | None, pieces: Sequence[int], seconds: float, solving_seconds: float
    ) -> None:
        """Count a round, `seconds` into the duel. If nobody won it, the next is easier."""
        if winner is not None:
            self.wins[winner].append(self.kind)
            self.times[winner].append(solving_seconds)
        self.pieces = [sum(pair) for pair in zip(self.pieces, pieces, strict=True)]
        self.round += 1
        self._grade = _FIRST_GRADE if winner is None else _LATER_GRADE
        limit = _USUAL_SECONDS if len(self._leaders) == 1 else _MOST_SECONDS
        self.is_over = max(map(len, self.wins)) >= WINS_NEEDED or seconds >= limit

    @property
    def _leaders(self) -> list[int]:
        most = max(map(len, self.wins))
        return [seat for seat, won in enumerate(self.wins) if most and len(won) == most]
