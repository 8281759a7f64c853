"""Blocks: build with all four blocks so that the front view shows the picture."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple, Self

from game.base.errors import IllegalMoveError
from game.base.reading import Json, Parsed
from game.puzzles import stock
from game.puzzles.grading import SolvingEffort
from game.puzzles.hints import Force, Reason
from game.puzzles.pictures import BLANK, BlockPicture, read_picture, shows, view_of
from game.puzzles.polycubes import (
    SHAPES,
    Projection,
    Shape,
    Structure,
    all_cubes,
    at_origin,
    corner,
    extent,
    front_view,
    gaps,
    is_one_body,
    placements,
    shifted,
)
from game.puzzles.protocol import FEWEST_MOVES, FittingPuzzle
from game.puzzles.search import (
    Arrangement,
    Placement,
    SearchStats,
    SolutionSearch,
    options_by_key,
    union,
)

# For each grade, the percentiles of the stock that its drafts come from.
_STOCK_SHARES = {1: (0, 25), 2: (0, 30), 3: (25, 60), 4: (68, 92), 5: (88, 100)}
# For each grade, how many blocks a made puzzle may need tilted. Tilting is the hard part.
_TILTS = {1: (0,), 2: (0, 1), 3: (1, 2), 4: (2,), 5: (2, 3, 4)}
_PRESSES_PER_BLOCK = 2.5  # the choice of row included
_DEAD_END_SECONDS = 11.0
_PER_HIDDEN_CUBE = 1.5

Answer = dict[str, list[list[int]]]


class BlockFit(NamedTuple):
    """One way for a block to lie in the space."""

    placement: Placement
    cubes: Shape
    rests_on: list[tuple[int, int, int]]


@dataclass(frozen=True)
class Blocks(FittingPuzzle):
    kind = "blocks"
    typical_seconds = (11, 22, 35, 49, 65)
    emblem = "enigma/chamber-blocks"
    screens = "scenes.puzzles.benches.shipped:BLOCKS"
    code_form = "game.puzzles.codes.forms:BLOCKS"
    pack_form = "game.puzzles.packs.drawn_puzzles:BLOCKS"

    picture: BlockPicture

    @classmethod
    def from_line(cls, line: str) -> Self:
        """Read a line of the stock, which has slashes between the rows."""
        return cls(tuple(line.split("/")))

    @property
    def target(self) -> Projection:
        return view_of(self.picture)

    @property
    def tilts(self) -> int:
        """The fewest blocks that a player must lay across both rows."""
        tilted = (
            sum(extent(block.pose)[1] > 1 for block in solution if block not in self.fixed)
            for solution in self.solutions()
        )
        return min(tilted, default=0)

    def check(self, answer: object) -> None:
        structure = read_answer(answer)
        cubes = all_cubes(structure)
        if len(cubes) < sum(map(len, structure.values())):
            raise IllegalMoveError("wrong.overlap")
        if gaps(cubes):
            raise IllegalMoveError("wrong.gap")
        if not is_one_body(cubes):
            raise IllegalMoveError("wrong.apart")
        if not shows(front_view(structure), self.target):
            raise IllegalMoveError("wrong.picture")

    def reasons(self, kept: Arrangement, missing: Collection[Placement]) -> dict[Placement, Reason]:
        """Name each block, and say what goes wrong in its other places."""
        reasons = {}
        for step, reason in super().reasons(kept, missing).items():
            is_early = bool(_gaps_of((*kept, step)) - _gaps_of(kept))
            reasons[step] = reason._replace(piece=step.name, is_early=is_early)
            if reason.force is Force.DEAD_ENDS:
                cause, others = self._fault_elsewhere(kept, step)
                reasons[step] = reasons[step]._replace(key=f"elsewhere.{cause}", others=others)
        return reasons

    def _fault_elsewhere(self, kept: Arrangement, step: Placement) -> tuple[str, tuple[str, ...]]:
        """Return what spoils all of a block's other places, and the fewest blocks that show it."""
        search = self._search()
        options = search.options_after(kept)
        rivals = [(*kept, each) for each in options if each.name == step.name and each != step]
        loose = sorted(SHAPES.keys() - {block.name for block in (*kept, step)})

        def builds(start: Arrangement, names: Sequence[str]) -> Iterator[Arrangement]:
            """Yield the ways to add some blocks where they match the target, supported or not."""
            if not names:
                yield start
                return
            for block in search.options_after(start):
                if block.name == names[0]:
                    yield from builds((*start, block), names[1:])

        for names in _groups(loose):
            if not any(build for rival in rivals for build in builds(rival, names)):
                return "no_room", names
        hanging = [_unsupported(build) for rival in rivals for build in builds(rival, loose)]
        for names in _groups(sorted(SHAPES)):
            if all(blocks.intersection(names) for blocks in hanging):
                return "own_gap" if names == (step.name,) else "gap", names
        return "unmatched", ()

    def answer_of(self, arrangement: Arrangement) -> Answer:
        return write_answer(structure_of(arrangement))

    def mirrored(self) -> Self:
        """A block is flat, so its mirror image is the same block turned over."""
        last = len(self.picture[0]) - 1
        placed = tuple(
            _placement(letter, frozenset((last - x, y, z) for x, y, z in shape))
            for letter, shape in structure_of(self.fixed).items()
        )
        return replace(self, picture=tuple(row[::-1] for row in self.picture), placed=placed)

    def canonical_form(self) -> object:
        squares = self.target.items()
        columns = [x for (x, _), _ in squares] or [0]
        return min(
            sorted((abs(x - edge), z, letter) for (x, z), letter in squares)
            for edge in (min(columns), max(columns))
        )

    @classmethod
    def _read(cls, node: Parsed) -> Self:
        return cls(read_picture(node["picture"]))

    def _write(self) -> Json:
        return {"picture": list(self.picture)}

    def read_placed(self, node: Parsed) -> Arrangement:
        return tuple(
            _placement(name, _read_block(node[name], name)) for name in SHAPES if name in node
        )

    @classmethod
    def _draft(cls, rng: Random, grade: int) -> Self:
        puzzle = cls.from_line(stock.draw(cls.kind, rng, _STOCK_SHARES[grade]))
        return rng.choice((puzzle, puzzle.mirrored()))

    def _at_grade(self, grade: int, rng: Random) -> Self | None:
        puzzle = super()._at_grade(grade, rng)
        return puzzle if puzzle and puzzle.tilts in _TILTS[grade] else None

    def _search(self) -> SolutionSearch:
        """Return the search. Blocks that each match the picture form it if all are supported."""
        spots = self._spots()
        over = options_by_key(spot.cubes for spot in spots)
        return SolutionSearch(
            [spot.placement for spot in spots],
            dict.fromkeys(SHAPES, 1),
            needs=[],
            clashes=cache(lambda option: union(over[cube] for cube in spots[option].cubes)),
            further_needs=lambda option: [over[cube] for cube in spots[option].rests_on],
            accepts=lambda blocks: is_one_body(all_cubes(structure_of(blocks))),
        )

    def _spots(self) -> list[BlockFit]:
        target = self.target
        return [spot for letter in SHAPES for spot in _matching_spots(target, letter)]

    def _effort_from(self, stats: SearchStats, start: Arrangement) -> SolvingEffort:
        solutions, dead_ends, choices = stats
        loose, seen = SHAPES.keys() - {block.name for block in start}, "".join(self.picture)
        hidden = _PER_HIDDEN_CUBE * sum(len(SHAPES[name]) - seen.count(name) for name in loose)
        presses = _PRESSES_PER_BLOCK * len(loose)
        return SolvingEffort(
            solutions, len(loose), presses, choices, dead_ends, _DEAD_END_SECONDS, hidden
        )

    def _prefilled_starts(self, solution: Arrangement, rng: Random) -> list[Arrangement]:
        """Return sets of blocks to start in place: supported, and at the back to hide nothing."""
        order = tuple(sorted(solution, key=lambda block: (-block.place[1], block.place[2])))
        starts = (order[:count] for count in range(len(order) - FEWEST_MOVES + 1))
        in_name_order = (tuple(b for b in solution if b in start) for start in starts)
        return [start for start in in_name_order if not gaps(all_cubes(structure_of(start)))]


def structure_of(arrangement: Arrangement) -> Structure:
    return {letter: shifted(pose, place) for letter, pose, place in arrangement}


def _gaps_of(arrangement: Arrangement) -> Shape:
    return gaps(all_cubes(structure_of(arrangement)))


def _unsupported(arrangement: Arrangement) -> set[str]:
    """Return the names of the blocks that have a gap beneath them."""
    empty = _gaps_of(arrangement)
    return {name for name, cubes in structure_of(arrangement).items() if gaps(cubes) & empty}


def _groups(names: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Yield every choice among some blocks, the smallest first."""
    for size in range(1, len(names) + 1):
        yield from combinations(names, size)


def read_answer(answer: object) -> Structure:
    node = Parsed(answer, "answer")
    return {letter: _read_block(node[letter], letter) for letter in SHAPES}


def write_answer(structure: Structure) -> Answer:
    return {letter: [list(cube) for cube in sorted(structure[letter])] for letter in structure}


def _read_block(node: Parsed, letter: str) -> Shape:
    cubes = (cube.integers(3, 3) for cube in node.exactly(len(SHAPES[letter])))
    shape = frozenset((x, y, z) for x, y, z in cubes)
    if shape not in placements(letter):
        raise IllegalMoveError("wrong.block", letter=letter)
    return shape


def _placement(letter: str, shape: Shape) -> Placement:
    return Placement(letter, at_origin(shape), corner(shape))


def _matching_spots(target: Projection, letter: str) -> Iterator[BlockFit]:
    """Yield the spots where a block covers all its squares, and elsewhere lies behind another."""
    own = {square for square, seen in target.items() if seen == letter}
    filled, may_show = set(target), own | {each for each in target if target[each] == BLANK}
    for shape, projection, in_front in _projections(letter):
        if own <= projection <= filled and in_front <= may_show:
            yield _spot(letter, shape)


@cache
def _projections(letter: str) -> list[tuple[Shape, set[tuple[int, int]], set[tuple[int, int]]]]:
    return [
        (shape, {(x, z) for x, _, z in shape}, {(x, z) for x, y, z in shape if y == 0})
        for shape in placements(letter)
    ]


@cache
def _spot(letter: str, shape: Shape) -> BlockFit:
    return BlockFit(_placement(letter, shape), shape, sorted(gaps(shape)))
