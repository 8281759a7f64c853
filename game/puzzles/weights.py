"""Weights: put a given number of weights in the cups so that left and right balance."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement
from random import Random
from typing import Self, cast

from game.base.errors import IllegalMoveError
from game.base.reading import Json, Parsed
from game.puzzles.grading import SolvingEffort
from game.puzzles.hints import Force, Reason
from game.puzzles.protocol import Puzzle
from game.puzzles.search import Arrangement, Placement

WEIGHTS = 6
MOST_CUPS = 3

# For each grade: the cups on the two sides, the numbers under them, and the weights to use.
_DRAFTS = {
    1: (((1, 2), (2, 1), (2, 2), (2, 2), (2, 2), (2, 2)), range(1, 11), (3, 4, 4, 5)),
    2: (((2, 2),), range(2, 14), (4, 5, 6)),
    3: (((2, 2), (2, 3), (3, 2)), range(2, 16), (5, 6)),
    4: (((3, 3),), range(2, 22), (5, 6)),
    5: (((3, 3),), range(3, 28), (6,)),
}
_SUM_SECONDS = 3.0
_SUM_SECONDS_PER_UNIT = 0.45  # of the mean number under a cup: large ones are slower to add

Answer = dict[str, list[int]]


def load(cups: Sequence[int], weights: Sequence[int]) -> int:
    return sum(value * count for value, count in zip(cups, weights, strict=True))


@dataclass(frozen=True)
class Weights(Puzzle):
    kind = "weights"
    typical_seconds = (11, 21, 31, 46, 69)
    emblem = "enigma/chamber-weights"
    screens = "scenes.puzzles.benches.shipped:WEIGHTS"
    code_form = "game.puzzles.codes.forms:WEIGHTS"
    pack_form = "game.puzzles.packs.drawn_puzzles:WEIGHTS"

    left: tuple[int, ...]
    right: tuple[int, ...]
    count: int

    def check(self, answer: object) -> None:
        node = Parsed(answer, "answer")
        left = node["left"].integers(len(self.left), len(self.left))
        right = node["right"].integers(len(self.right), len(self.right))
        if sum(left) + sum(right) != self.count:
            raise IllegalMoveError("wrong.weight_count", count=self.count)
        if load(self.left, left) != load(self.right, right):
            raise IllegalMoveError("wrong.unbalanced")

    def solutions(self) -> Iterator[Arrangement]:
        """Yield every solution. A weight's place is its cup, counted from the left."""
        signed = [*self.left, *(-value for value in self.right)]
        fixed = [cast(int, weight.place) for weight in self.fixed]
        for free in combinations_with_replacement(range(len(signed)), self.count - len(fixed)):
            cups = *fixed, *free
            if sum(signed[cup] for cup in cups) == 0:
                yield tuple(Placement("weight", None, cup) for cup in cups)

    def answer_of(self, arrangement: Arrangement) -> Answer:
        in_cup = Counter(weight.place for weight in arrangement)
        counts = [in_cup[cup] for cup in range(len(self.left) + len(self.right))]
        return {"left": counts[: len(self.left)], "right": counts[len(self.left) :]}

    def reasons(self, kept: Arrangement, missing: Collection[Placement]) -> dict[Placement, Reason]:
        total = load(self.left, self.answer_of((*kept, *missing))["left"])
        cups = self.left + self.right
        return {
            step: Reason(Force.NONE, "sum", {"total": total, "cup": cups[step.place]})
            for step in missing
        }

    def write_placed(self, arrangement: Arrangement) -> object:
        return [weight.place for weight in arrangement]

    def read_placed(self, node: Parsed) -> Arrangement:
        last = len(self.left) + len(self.right) - 1
        cups = (cup.integer(0, last) for cup in node.items(0, WEIGHTS))
        return tuple(Placement("weight", None, cup) for cup in cups)

    def mirrored(self) -> Self:
        last = len(self.left) + len(self.right) - 1
        placed = sorted(weight._replace(place=last - weight.place) for weight in self.fixed)
        return replace(self, left=self.right[::-1], right=self.left[::-1], placed=tuple(placed))

    def resembles(self, other: Self) -> bool:
        """Return whether at most one of the cups has a new number."""
        return len({*self.left, *self.right}.difference(other.left, other.right)) <= 1

    def canonical_form(self) -> object:
        return sorted((sorted(self.left), sorted(self.right))), self.count

    @classmethod
    def _read(cls, node: Parsed) -> Self:
        left, right = (node[side].integers(1, MOST_CUPS) for side in ("left", "right"))
        return cls(left, right, node["count"].integer(1, WEIGHTS))

    def _write(self) -> Json:
        return {"left": list(self.left), "right": list(self.right), "count": self.count}

    @classmethod
    def _draft(cls, rng: Random, grade: int) -> Self:
        cups, numbers, counts = _DRAFTS[grade]
        left, right = rng.choice(cups)
        values = rng.sample(numbers, left + right)
        return cls(tuple(sorted(values[:left])), tuple(sorted(values[left:])), rng.choice(counts))

    def _effort(self) -> SolvingEffort:
        """Model a person who splits the weights, loads one side, and looks for a matching load.

        A load that is plainly too light or too heavy for the other side is not tried.
        """
        solutions = matches = misses = splits = 0
        for on_left in range(self.count + 1):
            left, right = _loads(self.left, on_left), _loads(self.right, self.count - on_left)
            low, high = max(min(left), min(right)), min(max(left), max(right))
            shared = left.keys() & right.keys()
            solutions += sum(left[total] * right[total] for total in shared)
            matches += len(shared)
            misses += sum(low <= total <= high for total in left.keys() ^ right.keys())
            splits += low <= high
        values = self.left + self.right
        sum_seconds = _SUM_SECONDS + _SUM_SECONDS_PER_UNIT * sum(values) / len(values)
        choices = max(0, splits - 1) + len(values) - 3 if misses else 0
        return SolvingEffort(solutions, self.count, 0, choices, misses / (matches + 1), sum_seconds)


def _loads(cups: Sequence[int], weights: int) -> Counter[int]:
    """Count the ways to make each total with this many weights on one side."""
    return Counter(map(sum, combinations_with_replacement(cups, weights)))
