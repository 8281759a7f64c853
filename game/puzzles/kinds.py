"""The kinds of puzzle by name, and the making of puzzles that do not repeat."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from hashlib import blake2b
from itertools import islice
from random import Random

from game.base.errors import SandglassError
from game.base.paths import ASSETS
from game.base.reading import Parsed
from game.puzzles.blocks import Blocks
from game.puzzles.conduits import Conduits
from game.puzzles.grading import GRADES, HARDER_GRADES, USUAL_GRADE
from game.puzzles.large_conduits import LargeConduits
from game.puzzles.protocol import Puzzle
from game.puzzles.shards import Shards
from game.puzzles.two_view_blocks import TwoViewBlocks
from game.puzzles.weights import Weights

KINDS: dict[str, type[Puzzle]] = {
    Weights.kind: Weights,
    Shards.kind: Shards,
    Conduits.kind: Conduits,
    Blocks.kind: Blocks,
}
# Puzzles beyond the box. They are for the solo modes, and no record holds one.
HARDER_KINDS: dict[str, type[Puzzle]] = {
    LargeConduits.kind: LargeConduits,
    TwoViewBlocks.kind: TwoViewBlocks,
}
# This many failed draws in a row mean that the grades are used up. The second is larger because
# a seed that is played again draws all of its earlier puzzles first.
_MOST_REPEATS, _MOST_AVOIDED = 30, 300


def typical_seconds(kind: str, grade: int) -> int:
    return KINDS[kind].typical_seconds[GRADES.index(grade)]


def solo_grades(kind: str) -> list[int]:
    """Return every grade in which a kind can be made, the harder ones included."""
    return [*GRADES, *(HARDER_GRADES if kind in HARDER_KINDS else ())]


def read_solo_puzzle(node: Parsed) -> Puzzle:
    """Read a puzzle of any kind, which may be a harder one."""
    kind = node["kind"].choice(KINDS)
    harder = HARDER_KINDS.get(kind)
    return (harder if harder and harder.marker_key in node else KINDS[kind]).read(node)


def is_solution(puzzle: Puzzle, answer: object) -> bool:
    try:
        puzzle.check(answer)
    except SandglassError:
        return False
    return True


def fingerprint(puzzle: Puzzle) -> str:
    """Return a hash that does not change if the puzzle is turned, mirrored or partly filled in."""
    return blake2b(f"{puzzle.kind}{puzzle.canonical_form()}".encode(), digest_size=8).hexdigest()


def make_puzzles(
    kind: str,
    count: int,
    rng: Random,
    grade: int = USUAL_GRADE,
    avoid: Iterable[str] = (),
    after: Puzzle | None = None,
) -> list[Puzzle]:
    return list(islice(fresh_puzzles(kind, rng, [grade], avoid, after), count))


def fresh_puzzles(
    kind: str,
    rng: Random,
    grades: Sequence[int],
    avoid: Iterable[str] = (),
    after: Puzzle | None = None,
) -> Iterator[Puzzle]:
    """Yield different puzzles without end, leaving out those whose fingerprints are in `avoid`.

    None is the tutorial's, or resembles the one before it. The first follows `after`.
    If the grades are nearly used up, the avoided ones are allowed first, then other orientations of
    those already made, and only then exact repeats.
    """
    avoided, marks, made = set(avoid), set[str](), set[Puzzle]()
    repeats = avoided_draws = alike_draws = 0
    while True:
        grade = rng.choice(grades)
        puzzle = (HARDER_KINDS[kind] if grade in HARDER_GRADES else KINDS[kind]).make(rng, grade)
        mark = fingerprint(puzzle)
        if mark in _taught():
            continue
        if mark in avoided:
            avoided_draws += 1
        elif mark in marks or puzzle in made:
            repeats += 1
        elif alike_draws < _MOST_REPEATS and _is_alike(puzzle, after):
            alike_draws += 1
        else:
            repeats = avoided_draws = alike_draws = 0
            marks.add(mark)
            made.add(puzzle)
            yield (after := puzzle)
        if repeats == _MOST_REPEATS or avoided_draws == _MOST_AVOIDED:
            repeats = avoided_draws = 0
            (avoided or marks or made).clear()


def _is_alike(puzzle: Puzzle, other: Puzzle | None) -> bool:
    return other is not None and other.kind == puzzle.kind and puzzle.resembles(other)


@cache
def _taught() -> frozenset[str]:
    """Return the fingerprints of the puzzles in Enigma's tutorial."""
    record = json.loads((ASSETS / "tutorials" / "enigma.json").read_text(encoding="utf-8"))
    tiles = (tile for chamber in record["setup"]["chambers"].values() for tile in chamber)
    return frozenset(fingerprint(read_solo_puzzle(Parsed(tile["puzzle"]))) for tile in tiles)
