"""The four puzzles. Each has a checker, a solver and a generator."""

from random import Random

from game.enigma.puzzles.blocks import Blocks
from game.enigma.puzzles.conduits import Conduits
from game.enigma.puzzles.protocol import Puzzle
from game.enigma.puzzles.shards import Shards
from game.enigma.puzzles.weights import Weights
from game.errors import SandglassError

__all__ = ["KINDS", "Puzzle", "is_solution", "make_puzzles"]

KINDS: dict[str, type[Puzzle]] = {
    Weights.kind: Weights,
    Shards.kind: Shards,
    Conduits.kind: Conduits,
    Blocks.kind: Blocks,
}
_TRIES_FOR_A_NEW_PUZZLE = 20


def is_solution(puzzle: Puzzle, answer: object) -> bool:
    try:
        puzzle.check(answer)
    except SandglassError:
        return False
    return True


def make_puzzles(kind: str, count: int, rng: Random) -> list[Puzzle]:
    """Different puzzles, unless a huge edited deck uses the kind up."""
    puzzles: list[Puzzle] = []
    for _ in range(count):
        for _ in range(_TRIES_FOR_A_NEW_PUZZLE):
            puzzle = KINDS[kind].make(rng)
            if puzzle not in puzzles:
                break
        puzzles.append(puzzle)
    return puzzles
