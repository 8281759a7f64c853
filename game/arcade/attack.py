"""Time attack: solve as many puzzles as possible before one hourglass runs out."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.puzzles.kinds import typical_seconds
from game.puzzles.protocol import Puzzle

START_MS = 100_000
SKIP_MS = 5000
TOP_MULTIPLIER = 5
# Frozen, so that a score can be compared with those of earlier releases.
KIND_ORDER = ("weights", "shards", "conduits", "blocks")
_POINTS_A_GRADE = 100
_GRADE_AFTER = (1, 1, 1, 2, 2, 3, 3, 4, 4, 5)  # by puzzles solved
# Each solve adds a fixed share of the time that the last one added, so a run must end.
_FIRST_BONUS_MS, _BONUS_SHARE = 15_000, 0.9


class PuzzleResult(NamedTuple):
    """One puzzle of a run. A skipped one has no points."""

    kind: str
    grade: int
    ms: int
    points: int = 0
    bonus_ms: int = 0


@dataclass(frozen=True)
class Run:
    """The state of one time attack."""

    sand_ms: float = START_MS
    puzzle_ms: float = 0  # spent on the puzzle at hand
    turns: tuple[PuzzleResult, ...] = ()
    streak: int = 0
    best_streak: int = 0
    puzzles: tuple[Puzzle, ...] = ()  # one for each turn, and then the one at hand

    @property
    def over(self) -> bool:
        return self.sand_ms <= 0

    @property
    def score(self) -> int:
        return sum(turn.points for turn in self.turns)

    @property
    def solved(self) -> int:
        return sum(turn.points > 0 for turn in self.turns)

    @property
    def missed(self) -> tuple[Puzzle, ...]:
        """The puzzles that were skipped, and the one on which the sand ran out."""
        solved = {index for index, turn in enumerate(self.turns) if turn.points}
        return tuple(puzzle for index, puzzle in enumerate(self.puzzles) if index not in solved)

    @property
    def kind(self) -> str:
        return KIND_ORDER[len(self.turns) % len(KIND_ORDER)]

    @property
    def grade(self) -> int:
        return _GRADE_AFTER[min(self.solved, len(_GRADE_AFTER) - 1)]

    @property
    def multiplier(self) -> int:
        """The streak's multiplier for the current puzzle."""
        return min(TOP_MULTIPLIER, self.streak + 1)

    @property
    def worth(self) -> int:
        """The points for solving now. Speed adds up to as much again as the grade gives."""
        speed = max(0, 1 - self.puzzle_ms / (2000 * typical_seconds(self.kind, self.grade)))
        return round(_POINTS_A_GRADE * self.grade * (1 + speed)) * self.multiplier

    def serve(self, puzzle: Puzzle) -> Self:
        return replace(self, puzzles=(*self.puzzles, puzzle))

    def exchange(self, puzzle: Puzzle) -> Self:
        """Replace the puzzle at hand. The time that was spent on it still counts."""
        return replace(self, puzzles=(*self.puzzles[:-1], puzzle))

    def after(self, ms: float) -> Self:
        ms = min(ms, self.sand_ms)
        return replace(self, sand_ms=self.sand_ms - ms, puzzle_ms=self.puzzle_ms + ms)

    def solve(self) -> Self:
        bonus = int(_FIRST_BONUS_MS * _BONUS_SHARE**self.solved)
        turn = PuzzleResult(self.kind, self.grade, round(self.puzzle_ms), self.worth, bonus)
        return self._next(turn, self.sand_ms + bonus, self.streak + 1)

    def skip(self) -> Self:
        turn = PuzzleResult(self.kind, self.grade, round(self.puzzle_ms))
        return self._next(turn, max(0, self.sand_ms - SKIP_MS), 0)

    def _next(self, turn: PuzzleResult, sand_ms: float, streak: int) -> Self:
        if self.over:
            return self
        best_streak = max(streak, self.best_streak)
        return type(self)(sand_ms, 0, (*self.turns, turn), streak, best_streak, self.puzzles)
