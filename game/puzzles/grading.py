"""A model of how long a puzzle takes a person. A grade is a band of that time, in every kind.

No people were timed: the constants are estimates. Only arithmetic that every machine rounds
alike is used (no logarithms or powers), since a seed must make the same puzzles everywhere.
"""

import math
from bisect import bisect
from typing import NamedTuple

GRADES = range(1, 6)
USUAL_GRADE = 2
GRADE_ENDS = (15, 25, 40, 60)  # in seconds; the last grade has no end
LONGEST_MADE = 90  # seconds; a race is unfair if one generated puzzle takes far longer
HARDER_GRADES = range(6, 8)  # of the puzzles beyond the box
HARDER_BANDS = {6: (LONGEST_MADE, 150), 7: (150, 270)}  # the seconds that generated ones take

READING_SECONDS = 2.0
MOVE_SECONDS = 1.5
PRESS_SECONDS = 0.6
CHOICE_SECONDS = 2.0
HIDDEN_SECONDS = 1.0


class SolvingEffort(NamedTuple):
    """The work that a puzzle takes a person, from which its time and grade follow."""

    solutions: int
    moves: int  # pieces to put in
    presses: float  # of the buttons that turn them
    choices: float  # steps that are not forced
    dead_ends: float
    dead_end_seconds: float  # to try one, see it fail and take it back
    hidden: float = 0  # edges or cubes that have to be imagined

    @property
    def seconds(self) -> float:
        if not self.solutions:
            return math.inf
        handling = MOVE_SECONDS * self.moves + PRESS_SECONDS * self.presses
        thinking = CHOICE_SECONDS * self.choices + HIDDEN_SECONDS * self.hidden
        return READING_SECONDS + handling + thinking + self.dead_end_seconds * self._tried

    @property
    def grade(self) -> int:
        return GRADES[bisect(GRADE_ENDS, self.seconds)]

    @property
    def _tried(self) -> float:
        """The dead ends that a person tries. People learn, so it is about the count to the 3/4."""
        root = math.sqrt(self.dead_ends)
        return min(self.dead_ends, root * math.sqrt(root))


def harder_grade(effort: SolvingEffort) -> int:
    fitting = (grade for grade, (_, end) in HARDER_BANDS.items() if effort.seconds < end)
    return next(fitting, HARDER_GRADES[-1])
