"""Words the faults of level files, one to a line, for `check` and for the window alike."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.base.errors import DataError
from game.levels import one_line
from game.levels.faults import split_faults
from game.puzzles.nearest import describe, nearest_solvable
from game.puzzles.protocol import Puzzle

_MOST_SUGGESTIONS = 10  # each may take a second or two to find


@dataclass(frozen=True)
class FaultLine:
    """One fault. It is also a task for the bots' process, whose answer is its suggestion."""

    fault: DataError
    unsolvable: Puzzle | None  # the puzzle for which to suggest one that has a solution

    def answer(self) -> Puzzle | None:
        return self.unsolvable and nearest_solvable(self.unsolvable)

    def quick_answer(self) -> None:
        """Make no suggestion."""

    def worded(self, suggestion: Puzzle | None = None) -> str:
        line = printable_line(self.fault)
        return f"{line}. {describe(suggestion)}" if suggestion else line


def fault_lines(errors: Iterable[DataError]) -> list[FaultLine]:
    faults = {str(fault): fault for error in errors for fault in split_faults(error)}.values()
    advised = [fault for fault in faults if _unsolvable(fault)][:_MOST_SUGGESTIONS]
    return [FaultLine(each, _unsolvable(each) if each in advised else None) for each in faults]


def printable_line(message: object) -> str:
    """Return a message as one printable line, even if it names a file that is not valid Unicode."""
    return one_line(str(message).encode(errors="replace").decode())


def _unsolvable(fault: DataError) -> Puzzle | None:
    """Return the puzzle that a fault is about, if that has no solution."""
    while isinstance(cause := fault.values.get("cause"), DataError):
        fault = cause
    return puzzle if isinstance(puzzle := fault.values.get("unsolvable"), Puzzle) else None
