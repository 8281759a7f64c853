"""Turning and mirroring whole puzzles."""

from random import Random

import pytest

from game.base.reading import Parsed
from game.enigma import CHAMBERS
from game.puzzles.kinds import KINDS, fingerprint
from game.puzzles.weights import Weights
from tests.game.puzzles.samples import puzzle


@pytest.mark.parametrize("grade", [1, 3, 5])
@pytest.mark.parametrize("kind", KINDS)
def test_each_orientation_is_the_same_puzzle_seen_another_way(kind, grade):
    made = KINDS[kind].make(Random(grade), grade).with_more_placed(1)
    orientations, solutions = made.orientations(), len(list(made.solutions()))
    assert orientations[0] is made
    assert len(set(orientations)) == len(orientations) > 1
    for each in orientations:
        assert (fingerprint(each), each.known_grade) == (fingerprint(made), grade)
        assert (len(each.fixed), len(list(each.solutions()))) == (len(made.fixed), solutions)
        KINDS[kind].read(Parsed(each.to_json())).check(each.solve())


def test_a_symmetric_puzzle_has_fewer_orientations():
    counts = {kind: len(puzzle(kind).orientations()) for kind in CHAMBERS}
    assert counts == {"weights": 2, "shards": 4, "conduits": 8, "blocks": 2}
    even = Weights((1, 2), (2, 1), 2)
    assert even.oriented(1) is even


def test_counting_on_always_gives_another_orientation():
    assert puzzle("weights").oriented(1) == Weights((9, 4), (7, 3), 4)
    assert puzzle("weights").oriented(2) == puzzle("weights")
    assert puzzle("blocks").oriented(3).picture == (".S.", "VSS", "VVL", "LLL")
