"""What the puzzles beyond the box share. They are for the solo modes, and no record holds one."""

from dataclasses import dataclass
from typing import ClassVar

from game.puzzles.grading import HARDER_BANDS, HARDER_GRADES
from game.puzzles.protocol import FittingPuzzle


@dataclass(frozen=True, kw_only=True)
class HarderPuzzle(FittingPuzzle):
    grades: ClassVar[range] = HARDER_GRADES
    key: ClassVar[str]  # in its JSON, which tells it from a puzzle of the box

    @property
    def grade(self) -> int:
        fitting = (grade for grade, (_, end) in HARDER_BANDS.items() if self.effort.seconds < end)
        return next(fitting, HARDER_GRADES[-1])
