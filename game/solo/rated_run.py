"""The rated run: puzzles at the player's level, each against the same clock."""

import math
import secrets
from collections.abc import Iterable
from random import Random

from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, fingerprint, make_puzzles, typical_seconds
from game.puzzles.protocol import Puzzle
from game.solo.ratings import fixed_rating, rating_of, ratings_after
from game.solo.results import RatingChange
from game.storage.history import History, Rating

CLOCK_MS = 40_000
RUN = tuple(KINDS) * 2  # the kinds of a run's puzzles, in order
_EASIER_BY = 70  # than the player's rating, so that about three in five are solved
_CANDIDATES = 3


def strength_of(seconds: float) -> float:
    """Return the rating of a puzzle by its modelled time: 400 more for each doubling."""
    return 1000 + 400 * math.log2(seconds / 20)


def puzzle_for(kind: str, rating: Rating, rng: Random, avoid: Iterable[str]) -> Puzzle:
    def distance(seconds: float) -> float:
        return abs(strength_of(seconds) - rating.strength + _EASIER_BY)

    grade = min(GRADES, key=lambda each: distance(typical_seconds(kind, each)))
    candidates = make_puzzles(kind, _CANDIDATES, rng, grade, avoid)
    return min(candidates, key=lambda puzzle: distance(puzzle.effort.seconds))


class RatedPuzzle:
    """A puzzle that is stored as missed before it is shown, and put right only by a solve.

    So no hint, exit or kill can cancel the loss.
    """

    def __init__(self, history: History, puzzle: Puzzle) -> None:
        history.database.refresh()
        self.puzzle = puzzle
        self.solved = False
        self.is_known = history.has_seen(fingerprint(puzzle))  # so a solve gains nothing
        self._history, self._ticket = history, secrets.token_hex(8)
        before = rating_of(history, puzzle.kind)
        self.change = RatingChange(before, rating_after(before, puzzle, solved=False))
        history.record_rating(puzzle.kind, self.change.after, self._ticket)
        history.database.flush()

    def solve(self) -> None:
        """Note a solve in time and without a hint."""
        history, kind, (before, missed) = self._history, self.puzzle.kind, self.change
        won = before if self.is_known else rating_after(before, self.puzzle, solved=True)
        history.database.refresh()
        meanwhile = rating_of(history, kind).strength - missed.strength  # in another running copy
        history.replace_rating(kind, won._replace(strength=won.strength + meanwhile), self._ticket)
        self.solved, self.change = True, RatingChange(before, won)


def rating_after(rating: Rating, puzzle: Puzzle, solved: bool) -> Rating:
    rival = fixed_rating(strength_of(puzzle.effort.seconds))
    return ratings_after([rating, rival], [0, 1] if solved else [1, 0])[0]
