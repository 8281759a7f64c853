"""Weights: put exactly so many weights in the cups that left equals right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from random import Random
from typing import ClassVar, Self

from game.errors import IllegalMoveError
from game.reading import Json, Node

WEIGHTS = 6
MOST_CUPS = 3

Answer = dict[str, list[int]]


def load(cups: Sequence[int], weights: Sequence[int]) -> int:
    return sum(value * count for value, count in zip(cups, weights, strict=True))


@dataclass(frozen=True)
class Weights:
    kind: ClassVar[str] = "weights"
    left: tuple[int, ...]
    right: tuple[int, ...]
    count: int

    @classmethod
    def read(cls, node: Node) -> Self:
        left, right = (node[side].integers(1, MOST_CUPS) for side in ("left", "right"))
        return cls(left, right, node["count"].integer(1, WEIGHTS))

    @classmethod
    def make(cls, rng: Random) -> Self:
        while True:
            values = rng.sample(range(2, 14), 4)
            left, right = tuple(sorted(values[:2])), tuple(sorted(values[2:]))
            puzzle = cls(left, right, rng.randint(4, WEIGHTS))
            if len(list(puzzle._answers())) == 1:
                return puzzle

    def to_json(self) -> Json:
        left, right = list(self.left), list(self.right)
        return {"kind": self.kind, "left": left, "right": right, "count": self.count}

    def check(self, answer: object) -> None:
        node = Node(answer, "answer")
        left = node["left"].integers(len(self.left), len(self.left))
        right = node["right"].integers(len(self.right), len(self.right))
        if sum(left) + sum(right) != self.count:
            raise IllegalMoveError("wrong.weight_count", count=self.count)
        if load(self.left, left) != load(self.right, right):
            raise IllegalMoveError("wrong.unbalanced")

    def solve(self) -> Answer | None:
        return next(self._answers(), None)

    def answer_from(self, cups: Sequence[int]) -> Answer:
        """The answer in which each weight lies in the given cup, counted from the left."""
        counts = [cups.count(cup) for cup in range(len(self.left) + len(self.right))]
        return {"left": counts[: len(self.left)], "right": counts[len(self.left) :]}

    def _answers(self) -> Iterator[Answer]:
        signed = [*self.left, *(-value for value in self.right)]
        for cups in combinations_with_replacement(range(len(signed)), self.count):
            if sum(signed[cup] for cup in cups) == 0:
                yield self.answer_from(cups)
