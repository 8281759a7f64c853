"""Why a piece belongs where a hint puts it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import IntEnum, auto
from typing import NamedTuple

from game.base.text import Phrase, phrase, say
from game.puzzles import tangram
from game.puzzles.conduits import Conduits
from game.puzzles.protocol import FittingPuzzle, Puzzle
from game.puzzles.search import Arrangement, Placement
from game.puzzles.shards import Shards
from game.puzzles.weights import Weights, load

_THIRDS = (
    ("top_left", "top", "top_right"),
    ("left", "middle", "right"),
    ("bottom_left", "bottom", "bottom_right"),
)


class Force(IntEnum):
    """What forces a step. A later one is plainer to see."""

    NONE = auto()  # some solution does without the step
    DEAD_ENDS = auto()  # every solution has it
    ONLY_PLACE = auto()  # the piece fits nowhere else
    ONLY_PIECE = auto()  # nothing else fills a part of the puzzle


class Reason(NamedTuple):
    """Keeps a catalogue key and its values, so that its text follows a change of language."""

    force: Force
    key: str
    values: Mapping[str, int]
    part: str = ""  # of the puzzle, such as "top_left"

    @property
    def text(self) -> Phrase:
        where = self.part and say(f"bench.where.{self.part}")
        return phrase(f"bench.why.{self.key}", where=where, **self.values)

    @property
    def plainness(self) -> tuple[Force, int]:
        """Ranks reasons: a stronger force is plainer, and so is a choice among fewer ways."""
        return self.force, -self.values.get("ways", 1)


def reasons(
    puzzle: Puzzle, kept: Arrangement, missing: Collection[Placement]
) -> dict[Placement, Reason]:
    """Explain each step of a solution that consists of the `kept` and the `missing` pieces."""
    if isinstance(puzzle, Weights):
        return {step: _sum_reason(puzzle, (*kept, *missing), step) for step in missing}
    if not isinstance(puzzle, FittingPuzzle):  # a new kind, until it has reasons of its own
        return dict.fromkeys(missing, Reason(Force.NONE, "next", {}))
    options = puzzle.options_after(kept)
    solutions = [solution for solution in puzzle.solutions() if set(kept) <= set(solution)]
    return {step: _fitting_reason(puzzle, options, solutions, step) for step in missing}


def _sum_reason(puzzle: Weights, solution: Arrangement, step: Placement) -> Reason:
    total = load(puzzle.left, puzzle.answer_of(solution)["left"])
    cup = (puzzle.left + puzzle.right)[step.place]
    return Reason(Force.NONE, "sum", {"total": total, "cup": cup})


def _fitting_reason(
    puzzle: Puzzle, options: Arrangement, solutions: Iterable[Arrangement], step: Placement
) -> Reason:
    others = [option for option in options if option != step]
    same_piece = sum(other.name == step.name for other in others)
    rivals, part = min(_rivals_by_part(puzzle, step, others), default=(same_piece, ""))
    if part and not rivals:
        return Reason(Force.ONLY_PIECE, f"only_piece.{puzzle.kind}", {}, part)
    if not same_piece:
        return Reason(Force.ONLY_PLACE, f"only_place.{puzzle.kind}", {})
    if all(step in solution for solution in solutions):
        return Reason(Force.DEAD_ENDS, f"dead_ends.{puzzle.kind}", {"ways": rivals + 1}, part)
    return Reason(Force.NONE, f"few_ways.{puzzle.kind}", {"ways": rivals + 1}, part)


def _rivals_by_part(
    puzzle: Puzzle, step: Placement, others: list[Placement]
) -> Iterator[tuple[int, str]]:
    """For each part of a puzzle that a step fills, yield how many others could, and where it is."""
    if isinstance(puzzle, Conduits):
        rivals = sum(other.place == step.place for other in others)
        yield rivals, _whereabouts(step.place, (0, 0), (puzzle.size, puzzle.size))
    elif isinstance(puzzle, Shards):
        fillers = Counter(q for _, pose, place in others for q in tangram.covered(pose, place))
        across, down, _ = zip(*puzzle.region, strict=True)
        bounds = (min(across), min(down)), (max(across) + 1, max(down) + 1)
        for quarter in tangram.covered(step.pose, step.place):
            yield fillers[quarter], _whereabouts(quarter[:2], *bounds)


def _whereabouts(square: tuple[int, int], start: tuple[int, int], end: tuple[int, int]) -> str:
    column, row = (
        int(3 * (at + 0.5 - low) / (high - low))
        for at, low, high in zip(square, start, end, strict=True)
    )
    return _THIRDS[row][column]
