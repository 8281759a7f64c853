"""The rated run: puzzles at the player's level, each against the same clock."""

import math
from collections.abc import Iterable
from random import Random

from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, make_puzzles, typical_seconds
from game.puzzles.protocol import Puzzle
from game.solo.ratings import fixed, rated
from game.storage.history import Rating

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


def rating_after(rating: Rating, puzzle: Puzzle, solved: bool) -> Rating:
    rival = fixed(strength_of(puzzle.effort.seconds))
    return rated([rating, rival], [0, 1] if solved else [1, 0])[0]
