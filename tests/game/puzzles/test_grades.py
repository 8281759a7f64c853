"""Solving and grading puzzles from elsewhere, and their optional keys."""

from dataclasses import replace
from random import Random

import pytest

from game.enigma import CHAMBERS
from game.puzzles.kinds import KINDS, is_solution
from game.puzzles.search import Placement, SolutionSearch
from tests.game.puzzles.plain_search import PlainSearch
from tests.game.puzzles.samples import ANSWERS, SHARDS, puzzle
from tests.game.puzzles.strangers import stranger


@pytest.mark.parametrize("kind", CHAMBERS)
def test_the_solver_agrees_with_blind_search_on_what_can_be_solved(kind):
    rng, verdicts = Random(0), set()
    for _ in range(50):
        each = stranger(kind, rng)
        answer = each.solve()
        assert PlainSearch(each, rng).solved == (answer is not None), each
        assert is_solution(each, answer) if answer else each.grade == 5
        assert each.effort.solutions == len({frozenset(enumerate(s)) for s in each.solutions()})
        verdicts.add(answer is None)
    assert verdicts == {True, False}


def test_a_survey_counts_the_dead_ends_of_a_random_order():
    """Of three ways to lay A, the first two each leave B nowhere to go."""
    options = [Placement(name, None, place) for name in "AB" for place in range(3)]
    clashes = [0b111001, 0b111010, 0b011100, 0b001111, 0b010111, 0b100011]
    search = SolutionSearch(options, {"A": 1, "B": 1}, [], clashes.__getitem__)
    assert list(search.solutions()) == [(options[2], options[5])]
    assert search.measure() == (1, 1.0, 1)
    assert search.measure((options[2],)) == (1, 0, 0)


@pytest.mark.parametrize("kind", ["shards", "conduits", "blocks"])
def test_pieces_in_place_lower_the_grade_and_stay_in_the_answer(kind):
    hard = KINDS[kind].make(Random(0), 5)
    solution = list(hard.solutions())[-1]
    eased = replace(hard, placed=solution[:-1])
    assert eased.grade == 1
    assert eased.solve() == hard.answer_of(solution)


@pytest.mark.parametrize("kind", CHAMBERS)
def test_a_stated_grade_is_shown_without_a_search_but_is_not_the_computed_one(kind):
    plain = puzzle(kind)
    stated = puzzle(kind, grade=plain.grade % 5 + 1)
    assert stated.known_grade == stated.stated_grade != plain.grade
    assert "effort" not in vars(stated)
    assert stated.grade == plain.grade == plain.known_grade


@pytest.mark.parametrize("kind", CHAMBERS)
@pytest.mark.parametrize(
    "junk", [None, True, 0, 6, 2.0, "hard", [[0, 0, "X"]], [[[0, 0], [1, 1], [2, 2]]], {"V": 1}]
)
def test_malformed_optional_keys_are_ignored(kind, junk):
    read = puzzle(kind, grade=junk, placed=junk)
    assert (read.stated_grade, read.fixed, read.grade) == (None, (), puzzle(kind).grade)
    assert is_solution(read, ANSWERS[kind])


@pytest.mark.parametrize(
    ("kind", "placed"),
    [
        (
            "shards",
            [[[1, 0], [2, 0], [2, 1], [1, 1]], [[0, 1], [1, 1], [0, 2]], [[3, 0], [4, 0], [3, 1]]],
        ),
        ("shards", [SHARDS["small"]] * 2),
        ("shards", ANSWERS["shards"]),
        ("conduits", [[0, 0, "W"]]),
        ("conduits", [[2, 2, "W"]]),
        ("blocks", {"V": [[0, 0, 0], [1, 0, 0], [0, 0, 1]]}),
    ],
    ids=["dead end", "twice", "all", "wrong pipe", "no socket", "wrong block"],
)
def test_a_start_that_would_spoil_the_puzzle_is_ignored(kind, placed):
    read = puzzle(kind, placed=placed)
    assert read.fixed == ()
    assert is_solution(read, read.solve())


def test_an_answer_need_not_keep_the_pieces_that_started_in_place():
    started = puzzle("shards", placed=[SHARDS["parallelogram"]])
    assert len(started.fixed) == 1
    assert is_solution(started, [[[y, x] for x, y in shard] for shard in ANSWERS["shards"]])
