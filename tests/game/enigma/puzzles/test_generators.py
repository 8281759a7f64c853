from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.enigma.puzzles import KINDS, is_solution
from game.reading import Node
from tests.game.support import as_json, deal, quick


def dealt_puzzles(seed):
    chambers = deal("enigma", seed=seed).record.setup["chambers"]
    return {
        kind: [KINDS[kind].read(Node(tile["puzzle"])) for tile in tiles]
        for kind, tiles in chambers.items()
    }


@pytest.mark.parametrize("kind", KINDS)
@quick(40)
@given(seed=st.integers(0, 2**32))
def test_a_made_puzzle_is_repeatable_solvable_and_survives_json(kind, seed):
    puzzle = KINDS[kind].make(Random(seed))
    assert puzzle == KINDS[kind].make(Random(seed))
    assert is_solution(puzzle, as_json(puzzle.solve()))
    assert KINDS[kind].read(Node(as_json(puzzle.to_json()))) == puzzle


def test_all_108_puzzles_of_a_deal_are_different_and_solvable():
    puzzles = [puzzle for chamber in dealt_puzzles(0).values() for puzzle in chamber]
    assert len(set(puzzles)) == len(puzzles) == 108
    assert all(is_solution(puzzle, puzzle.solve()) for puzzle in puzzles)


def test_another_seed_deals_mostly_other_puzzles():
    first, second = dealt_puzzles(1), dealt_puzzles(2)
    assert all(len(set(first[kind]) & set(second[kind])) < 5 for kind in KINDS)
