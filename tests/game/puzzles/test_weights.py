from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.puzzles.kinds import is_solution
from tests.game.puzzles.samples import puzzle
from tests.game.support import quick, refused

CUPS = st.lists(st.integers(1, 9), min_size=1, max_size=3)


@pytest.mark.parametrize(
    "answer", [{"left": [2, 0], "right": [2]}, {"left": [0, 1], "right": [3]}], ids=str
)
def test_every_balanced_arrangement_is_right(answer):
    assert is_solution(puzzle("weights", left=[2, 6], right=[2]), answer)


@pytest.mark.parametrize(
    ("left", "right", "why"),
    [
        ([2, 0], [1, 1], "wrong.unbalanced"),
        ([0, 0], [0, 0], "wrong.weight_count"),
        ([6, 0], [0, 2], "wrong.weight_count"),
        ([3], [0, 1], "data.wrong_length"),
        ([4, -1], [0, 1], "data.too_low"),
        ([3, 0], [0, True], "data.not_integer"),
    ],
)
def test_a_wrong_answer_is_refused_with_its_reason(left, right, why):
    with refused(why):
        puzzle("weights").check({"left": left, "right": right})


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"left": []}, "too_short"),
        ({"right": [1, 2, 3, 4]}, "too_long"),
        ({"count": 7}, "too_high"),
    ],
)
def test_a_malformed_puzzle_is_refused(changes, why):
    with refused(f"data.{why}"):
        puzzle("weights", **changes)


@quick(60)
@given(CUPS, CUPS, st.integers(1, 5))
def test_the_solver_finds_an_answer_exactly_when_there_is_one(left, right, count):
    signed = [*left, *(-value for value in right)]
    solvable = any(sum(cups) == 0 for cups in product(signed, repeat=count))
    balance = puzzle("weights", left=left, right=right, count=count)
    answer = balance.solve()
    assert is_solution(balance, answer) if solvable else answer is None
