import pytest

from game.puzzles.blocks import Blocks
from game.puzzles.conduits import Conduits
from game.puzzles.nearest import describe, nearest_solvable
from game.puzzles.shards import Shards
from game.puzzles.weights import Weights

STRIP = Shards((((0, 0), (8, 0), (8, 1), (0, 1)),))
BEND = Conduits(((0, 0), (1, 0)), frozenset({((0, 0), 3), ((1, 0), 2)}), ("cap", "elbow"))


@pytest.mark.parametrize(
    ("puzzle", "said"),
    [
        (Weights((3,), (7,), 2), "count 3"),
        (BEND, "─┐"),
        (STRIP, "corners"),
        (Blocks(("LLL", "LLL")), "LLL"),
    ],
)
def test_the_suggestion_has_a_solution(puzzle, said):
    nearest = nearest_solvable(puzzle)
    assert puzzle.solve() is None
    nearest.check(nearest.solve())
    assert said in describe(nearest)


def test_a_suggested_outline_keeps_most_of_the_drawn_one():
    assert len(nearest_solvable(STRIP).region & STRIP.region) >= 24
