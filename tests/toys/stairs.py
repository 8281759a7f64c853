"""Stairs, a toy puzzle: stand some pillars in a row, from the lowest to the highest."""

from dataclasses import dataclass, replace

from game.base.errors import IllegalMoveError
from game.base.reading import Parsed
from game.levels import integer_or_text
from game.puzzles.digits import CodeForm
from game.puzzles.drawing import PackForm
from game.puzzles.grading import SolvingEffort
from game.puzzles.hints import Force, Reason
from game.puzzles.protocol import Puzzle
from game.puzzles.search import Placement

HIGHEST, MOST_PILLARS = 20, 12


@dataclass(frozen=True)
class Stairs(Puzzle):
    kind = "stairs"
    typical_seconds = (11, 22, 36, 54, 74)
    emblem = "amunre/pyramid"
    screens = "tests.toys.stairs_bench:SCREENS"
    code_form = f"{__name__}:CODE_FORM"  # optional
    pack_form = f"{__name__}:PACK_FORM"  # optional

    heights: tuple[int, ...]

    def check(self, answer):
        if Parsed(answer, "answer").integers() != tuple(sorted(self.heights)):
            raise IllegalMoveError("bench.stairs.task")

    def solutions(self):
        yield tuple(Placement(str(each), None, at) for at, each in enumerate(sorted(self.heights)))

    def answer_of(self, arrangement):
        by_place = {place: int(name) for name, _, place in arrangement}
        return [by_place.get(place, 0) for place in range(len(self.heights))]

    def reasons(self, kept, missing):  # optional
        return {step: Reason(Force.ONLY_PLACE, "stairs", {"lower": step.place}) for step in missing}

    def read_placed(self, node):
        heights = enumerate(node.integers(most=len(self.heights)))
        return tuple(Placement(str(height), None, at) for at, height in heights if height)

    def mirrored(self):
        return replace(self, heights=self.heights[::-1])

    def canonical_form(self):
        return sorted(self.heights)

    @classmethod
    def _read(cls, node):
        return cls(node["heights"].integers(least=2, most=MOST_PILLARS))

    def _write(self):
        return {"heights": list(self.heights)}

    @classmethod
    def _draft(cls, rng, grade):
        return cls(tuple(rng.sample(range(1, HIGHEST + 1), grade + 1)))

    def _effort(self):
        count = len(self.heights)
        return SolvingEffort(
            1,
            moves=count,
            presses=0,
            choices=count * (count - 0.5),
            dead_ends=0,
            dead_end_seconds=0,
        )


def write_digits(digits, puzzle):
    for number in (len(puzzle.heights), *puzzle.heights):
        digits.integer(number)


def read_digits(digits):
    return {"heights": [digits.integer() for _ in range(digits.integer())]}


def read_drawing(drawing):
    return {"heights": list(map(integer_or_text, drawing.frame.properties["heights"].split()))}


CODE_FORM = CodeForm(14, write_digits, read_digits)
PACK_FORM = PackForm(read_drawing)
