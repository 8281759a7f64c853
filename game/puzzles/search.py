"""An exhaustive search for shards, conduits and blocks, which also measures difficulty.

It works as a person does: find the corner, socket or piece with the fewest possibilities, try one,
and take it back at a dead end. A set of options is an integer with one bit for each.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Any, NamedTuple


class Placement(NamedTuple):
    """A piece on the workbench. Each kind has its own types of pose and place."""

    name: str
    pose: Any
    place: Any


Arrangement = tuple[Placement, ...]


class SearchStats(NamedTuple):
    """The work of a solver who tries the possibilities of each step in a random order."""

    solutions: int
    dead_ends: float  # pieces put in and taken out again, on average
    choices: float  # steps on the way to a solution that were not forced, on average


class _State(NamedTuple):
    chosen: int
    possible: int
    needs: list[int]


@dataclass(frozen=True)
class SolutionSearch:
    options: Sequence[Placement]
    supply: Mapping[str, int]  # how many of each piece there are; all must be used
    needs: list[int]  # one option from each of these sets must be chosen
    clashes: Callable[[int], int]  # the options that an option rules out, itself included
    further_needs: Callable[[int], list[int]] = lambda option: []  # needs that it adds
    accepts: Callable[[Arrangement], bool] = lambda arrangement: True

    def solutions(self, start: Arrangement = ()) -> Iterator[Arrangement]:
        if state := self._after(start):
            yield from self._solutions(state)

    def options_after(self, start: Arrangement) -> Arrangement:
        """Return the options that clash with none of the pieces of `start`."""
        state = self._after(start)
        return tuple(self.options[option] for option in members(state.possible if state else 0))

    def measure(self, start: Arrangement = ()) -> SearchStats:
        state = self._after(start)
        return self._measure(state) if state else SearchStats(0, 0, 0)

    @cached_property
    def _named(self) -> dict[Hashable, int]:
        return options_by_key([option.name] for option in self.options)

    @cached_property
    def _stocks(self) -> list[tuple[int, int]]:
        """For each piece, its options and how many of it there are."""
        return [(self._named[name], count) for name, count in self.supply.items()]

    @cached_property
    def _piece_count(self) -> int:
        return sum(self.supply.values())

    def _after(self, start: Arrangement) -> _State | None:
        state = _State(0, (1 << len(self.options)) - 1, self.needs)
        for placement in start:
            if placement not in self.options:
                return None
            option = self.options.index(placement)
            if not state.possible >> option & 1:
                return None
            state = self._choose(state, option, state.possible)
        return state

    def _choose(self, state: _State, option: int, possible: int) -> _State:
        chosen, name = state.chosen | 1 << option, self.options[option].name
        possible &= ~self.clashes(option)
        if (chosen & self._named[name]).bit_count() == self.supply[name]:
            possible &= ~self._named[name]
        needs = [need for need in state.needs + self.further_needs(option) if not need & chosen]
        return _State(chosen, possible, needs)

    def _steps(self, state: _State) -> Iterator[_State]:
        chosen, possible, needs = state
        pieces = [named for named, count in self._stocks if (chosen & named).bit_count() < count]
        tightest = min([need & possible for need in pieces + needs], key=int.bit_count)
        for option in members(tightest):
            yield self._choose(state, option, possible)
            possible &= ~(1 << option)  # or twin pieces would give each solution twice

    def _solutions(self, state: _State) -> Iterator[Arrangement]:
        if state.chosen.bit_count() < self._piece_count:
            for step in self._steps(state):
                yield from self._solutions(step)
        elif not state.needs:
            arrangement = tuple(self.options[option] for option in members(state.chosen))
            if self.accepts(arrangement):
                yield arrangement

    def _measure(self, state: _State) -> SearchStats:
        if state.chosen.bit_count() == self._piece_count:
            return SearchStats(len(list(self._solutions(state))), 0, 0)
        solutions, right, wrong, wasted, later, choices = 0, 0, 0, 0.0, 0.0, 0.0
        for step in map(self._measure, self._steps(state)):
            if step.solutions:
                solutions, right = solutions + step.solutions, right + 1
                later, choices = later + step.dead_ends, choices + step.choices
            else:
                wrong, wasted = wrong + 1, wasted + 1 + step.dead_ends
        if not right:
            return SearchStats(0, wasted, 0)
        # A wrong option comes before all the right ones once in `right + 1` orders.
        return SearchStats(
            solutions, wasted / (right + 1) + later / right, (wrong > 0) + choices / right
        )


def options_by_key(keys_of_options: Iterable[Iterable[Hashable]]) -> dict[Hashable, int]:
    """Map each key, such as a cube, to the set of options that have it. Other keys map to 0."""
    sets: dict[Hashable, int] = defaultdict(int)
    for option, keys in enumerate(keys_of_options):
        bit = 1 << option
        for key in keys:
            sets[key] |= bit
    return sets


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def members(options: int) -> Iterator[int]:
    while options:
        lowest = options & -options
        yield lowest.bit_length() - 1
        options ^= lowest
