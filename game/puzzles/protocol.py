"""The base classes of puzzles. A subclass is also the descriptor of its kind."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Self

from game.base.errors import SandglassError
from game.base.reading import Json, Parsed
from game.puzzles.grading import GRADES, LONGEST_MADE, USUAL_GRADE, SolvingEffort, harder_grade
from game.puzzles.hints import Force, Reason, fitting_reason
from game.puzzles.search import Arrangement, Placement, SearchStats, SolutionSearch

FEWEST_MOVES = 2
_NO_THOUGHT = SearchStats(solutions=1, dead_ends=0, choices=0)


@dataclass(frozen=True, kw_only=True)
class Puzzle(ABC):
    """An immutable puzzle. Answers are JSON values, exactly as a record holds them."""

    kind: ClassVar[str]  # its name in files and commands. Players see the text `chamber.<kind>`
    # For each grade, about the median of `effort.seconds`. tests/benchmarks/puzzles.py prints them.
    typical_seconds: ClassVar[tuple[int, ...]]
    emblem: ClassVar[str]  # the name of a small piece of art
    screens: ClassVar[str]  # `module:name` of its `KindScreens`, which only `scenes/` imports
    code_form: ClassVar[str] = ""  # `module:name` of its `CodeForm`, if it has codes
    pack_form: ClassVar[str] = ""  # `module:name` of its `PackForm`, if it has codes and packs
    grades: ClassVar[range] = GRADES
    marker_key: ClassVar[str] = ""  # the JSON key that only a harder puzzle of the kind has
    stated_grade: int | None = field(default=None, compare=False)
    placed: Arrangement = ()  # as they were stated, unchecked; use `fixed`

    @classmethod
    def read(cls, node: Parsed) -> Self:
        """Read a puzzle, and check that it is well formed. It need not be solvable."""
        puzzle = cls._read(node)
        grade = node.optional("grade", lambda n: n.integer(cls.grades[0], cls.grades[-1]), None)
        return replace(puzzle, stated_grade=grade)

    @classmethod
    def make(cls, rng: Random, grade: int = USUAL_GRADE) -> Self:
        """Make a solvable puzzle, by drafting puzzles until one measures at the grade."""
        if grade not in cls.grades:
            raise ValueError(f"there is no grade {grade}")
        while True:
            if puzzle := cls._draft(rng, grade)._at_grade(grade, rng):
                return replace(puzzle, stated_grade=grade)

    def to_json(self) -> Json:
        return {"kind": self.kind, **self._write(), "grade": self.known_grade}

    @property
    def grade(self) -> int:
        """The grade, measured by solving the puzzle. An unsolvable puzzle gets the highest."""
        return self.effort.grade if self.grades == GRADES else harder_grade(self.effort)

    @property
    def known_grade(self) -> int:
        """The stated grade, which needs no search, or else the measured one."""
        return self.stated_grade or self.grade

    @cached_property
    def effort(self) -> SolvingEffort:
        return self._effort()

    @property
    def fixed(self) -> Arrangement:
        """The pieces that start in place."""
        return self.placed

    def with_more_placed(self, count: int) -> Self:
        """Return the puzzle with more of a solution's pieces in place, but never all of them."""
        solution = next(self.solutions(), ()) if count else ()
        missing = list((Counter(solution) - Counter(self.fixed)).elements())
        more = missing[:-1][:count]
        return replace(self, placed=(*self.fixed, *more)) if more else self

    def orientations(self) -> list[Self]:
        """Return the puzzle, and then each different one that turning or mirroring it gives.

        All have its grade and its pieces in place. Weights and blocks can only be mirrored.
        """
        found = [replace(self, stated_grade=self.known_grade).mirrored().mirrored()]
        for each in found:
            found += [
                new for new in dict.fromkeys((each.turned(), each.mirrored())) if new not in found
            ]
        return [self, *found[1:]]

    def oriented(self, number: int) -> Self:
        """Return one of the `orientations`, counting round and round. Number 0 is the puzzle."""
        orientations = self.orientations()
        return orientations[number % len(orientations)]

    def turned(self) -> Self:
        """Return the puzzle after a quarter turn, or unchanged if it has a floor."""
        return self

    @abstractmethod
    def mirrored(self) -> Self:
        """Return the puzzle with left and right swapped, and its parts in a standard order."""

    def resembles(self, other: Self) -> bool:
        """Return whether a player would take another puzzle of the kind for much the same."""
        return self.canonical_form() == other.canonical_form()

    def solve(self) -> Any | None:
        """Return one answer, or None if there is none."""
        solution = next(self.solutions(), None)
        return None if solution is None else self.answer_of(solution)

    def nearest_solution(self, placed: Iterable[Placement]) -> Arrangement | None:
        """Return the solution that keeps the most of these pieces where they are."""
        work = Counter(placed)
        return max(self.solutions(), key=lambda s: (work & Counter(s)).total(), default=None)

    def reasons(self, kept: Arrangement, missing: Collection[Placement]) -> dict[Placement, Reason]:
        """Explain each step of a solution that consists of the `kept` and the `missing` pieces."""
        return dict.fromkeys(missing, Reason(Force.NONE, "next", {}))

    @abstractmethod
    def check(self, answer: object) -> None:
        """Raise an error that says why, unless the answer meets the rule."""

    @abstractmethod
    def solutions(self) -> Iterator[Arrangement]:
        """Yield every solution that has the fixed pieces in their places."""

    @abstractmethod
    def answer_of(self, arrangement: Arrangement) -> Any:
        """Return an arrangement as a record would hold it, whether or not it is a solution."""

    def write_placed(self, arrangement: Arrangement) -> object:
        """Return any pieces in their places as JSON, which `read_placed` reads back."""
        return self.answer_of(arrangement)

    @abstractmethod
    def read_placed(self, node: Parsed) -> Arrangement:
        """Read what `write_placed` wrote."""

    @abstractmethod
    def canonical_form(self) -> object:
        """Return a value that does not change if the whole puzzle is moved, turned or mirrored."""

    @classmethod
    @abstractmethod
    def _read(cls, node: Parsed) -> Self:
        """Read the keys that `_write` wrote."""

    @abstractmethod
    def _write(self) -> Json:
        """Return the puzzle as JSON, without its kind and its grade."""

    @classmethod
    @abstractmethod
    def _draft(cls, rng: Random, grade: int) -> Self:
        """Return a random solvable puzzle. `make` asks again until one measures at the grade."""

    @abstractmethod
    def _effort(self) -> SolvingEffort:
        """Count what a person must do to solve the puzzle, which gives its time and its grade."""

    def _at_grade(self, grade: int, rng: Random) -> Self | None:
        return self if self.grade == grade and self.effort.seconds <= LONGEST_MADE else None


@dataclass(frozen=True, kw_only=True)
class FittingPuzzle(Puzzle):
    """A puzzle whose pieces must fit together. It gets easier when some start in place."""

    @classmethod
    def read(cls, node: Parsed) -> Self:
        puzzle = super().read(node)
        with suppress(SandglassError):
            if "placed" in node:
                return replace(puzzle, placed=puzzle.read_placed(node["placed"]))
        return puzzle

    def to_json(self) -> Json:
        placed = {"placed": self.write_placed(self.placed)} if self.placed else {}
        return super().to_json() | placed

    @cached_property
    def fixed(self) -> Arrangement:
        """The pieces that start in place: none if they allow no solution or no move."""
        solution = next(self._search().solutions(self.placed), ()) if self.placed else ()
        return self.placed if len(solution) > len(self.placed) else ()

    def solutions(self) -> Iterator[Arrangement]:
        return self._search().solutions(self.fixed)

    def resembles(self, other: Self) -> bool:
        """Count the same loose pieces as a resemblance, unless they are always the same."""
        is_alike = bool(self.placed) and _names(self.placed) == _names(other.placed)
        return is_alike or super().resembles(other)

    def reasons(self, kept: Arrangement, missing: Collection[Placement]) -> dict[Placement, Reason]:
        options = self._search().options_after(kept)
        solutions = [solution for solution in self.solutions() if set(kept) <= set(solution)]

        def reason(step: Placement) -> Reason:
            others = [option for option in options if option != step]
            is_needed = all(step in solution for solution in solutions)
            parts = self._rivals_by_part(step, others)
            return fitting_reason(self.kind, step, others, parts, is_needed)

        return {step: reason(step) for step in missing}

    def _rivals_by_part(self, step: Placement, others: list[Placement]) -> list[tuple[int, str]]:
        """For each part that a step fills, return how many others could, and where it is."""
        return []

    @abstractmethod
    def _search(self) -> SolutionSearch: ...

    @abstractmethod
    def _effort_from(self, stats: SearchStats, start: Arrangement) -> SolvingEffort: ...

    def _effort(self) -> SolvingEffort:
        return self._effort_from(self._search().measure(self.fixed), self.fixed)

    def _at_grade(self, grade: int, rng: Random) -> Self | None:
        """Put pieces in place, one by one, until the puzzle is easy enough."""
        search = self._search()
        for start in self._prefilled_starts(next(search.solutions()), rng):
            if self._effort_from(_NO_THOUGHT, start).grade > grade:
                continue  # the handling alone is too much, which spares the longest searches
            effort = self._effort_from(search.measure(start), start)
            if effort.grade <= grade and effort.seconds <= LONGEST_MADE:
                return replace(self, placed=start) if effort.grade == grade else None
        return None

    def _prefilled_starts(self, solution: Arrangement, rng: Random) -> list[Arrangement]:
        """Return ever larger parts of a solution to start in place, beginning with none."""
        order = tuple(rng.sample(solution, len(solution)))
        return [order[:count] for count in range(len(order) - FEWEST_MOVES + 1)]


def _names(arrangement: Arrangement) -> Counter[str]:
    return Counter(placement.name for placement in arrangement)
