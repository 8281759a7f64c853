"""What every kind of puzzle provides."""

from random import Random
from typing import ClassVar, Protocol, Self

from game.reading import Json, Node


class Puzzle(Protocol):
    """An immutable puzzle. Answers are JSON values, exactly as a record holds them."""

    kind: ClassVar[str]

    @classmethod
    def read(cls, node: Node) -> Self:
        """Check that a puzzle is well formed. It need not be solvable."""

    @classmethod
    def make(cls, rng: Random) -> Self:
        """A new puzzle, built from an answer, so that it has one."""

    def to_json(self) -> Json: ...

    def check(self, answer: object) -> None:
        """Raise an error that says why, unless the answer meets the rule."""

    def solve(self) -> object | None:
        """Some answer, or None if there is none."""
