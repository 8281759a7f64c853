"""Conduits on a board of 4 × 4 or 5 × 5, with more pipes than the box has."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from game.base.errors import IllegalMoveError
from game.base.reading import Json, Parsed
from game.core.grid import read_sides
from game.puzzles.conduits import Conduits, pipe_at
from game.puzzles.grading import HARDER_BANDS, HARDER_GRADES
from game.puzzles.pipes import BOX, random_large_pipework
from game.puzzles.search import Arrangement

SIZES = {6: 4, 7: 5}  # by grade
# Each joint between two empty sockets may double the search, so fixed pipes must keep them few.
MOST_JOINTS = 16


@dataclass(frozen=True)
class LargeConduits(Conduits):
    """Conduits whose `placed` pipes must stay. Without them there are too many solutions."""

    grades: ClassVar[range] = HARDER_GRADES
    marker_key: ClassVar[str] = "size"

    @classmethod
    def read(cls, node: Parsed) -> Self:
        puzzle = super().read(node)
        placed = puzzle.read_placed(node["placed"]) if "placed" in node else ()
        if puzzle.joints(placed) > MOST_JOINTS:
            raise node.fault("data.many_joints", most=MOST_JOINTS)
        return puzzle

    @property
    def fixed(self) -> Arrangement:
        return self.placed

    @property
    def box(self) -> Counter[str]:
        return Counter({name: self.pieces.count(name) for name in BOX})

    def check(self, answer: object) -> None:
        super().check(answer)
        layout = dict(zip(self.cells, map(read_sides, Parsed(answer).items()), strict=True))
        if any(layout.get(cell) != sides for _, sides, cell in self.placed):
            raise IllegalMoveError("wrong.moved")

    @classmethod
    def _read(cls, node: Parsed) -> Self:
        return cls._read_board(node, node["size"].integer(min(SIZES.values()), max(SIZES.values())))

    def _write(self) -> Json:
        return {"size": self.size, **super()._write()}

    @classmethod
    def _draft(cls, rng: Random, grade: int) -> Self:
        """Return a puzzle with all of its pipes in place, for `_at_grade` to take most out."""
        layout = random_large_pipework(SIZES[grade], rng)
        pipes = tuple(pipe_at(cell, sides) for cell, sides in layout.items())
        return replace(cls._solved_by(layout, SIZES[grade]), placed=pipes)

    def _at_grade(self, grade: int, rng: Random) -> Self | None:
        pipes, (least, most) = rng.sample(self.placed, len(self.placed)), HARDER_BANDS[grade]
        kept = self.placed
        for pipe in pipes:
            fewer = tuple(other for other in kept if other != pipe)
            if self.joints(fewer) <= MOST_JOINTS:
                kept = fewer
        puzzle = replace(self, placed=kept)
        return puzzle if least <= puzzle.effort.seconds < most else None
