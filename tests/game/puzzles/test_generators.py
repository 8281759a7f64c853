import os
import subprocess
import sys
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assets.puzzles.make import figures
from assets.puzzles.make.__main__ import named_figures
from game.base.paths import ROOT
from game.base.reading import Parsed
from game.enigma import CHAMBERS
from game.puzzles import polycubes, stock, tangram
from game.puzzles.blocks import structure_of
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, fingerprint, is_solution, make_puzzles, typical_seconds
from game.puzzles.weights import Weights
from tests.game.puzzles.plain_search import PlainSearch
from tests.game.puzzles.samples import puzzle
from tests.game.support import as_json, deal, quick


@pytest.fixture(scope="module")
def made():
    return {kind: [make_puzzles(kind, 27, Random(0), g) for g in GRADES] for kind in KINDS}


def dealt_puzzles(seed):
    chambers = deal("enigma", seed=seed).record.setup["chambers"]
    return {
        kind: [KINDS[kind].read(Parsed(tile["puzzle"])) for tile in tiles]
        for kind, tiles in chambers.items()
    }


@pytest.mark.parametrize("kind", KINDS)
@quick(30)
@given(seed=st.integers(0, 2**32), grade=st.sampled_from(GRADES))
def test_a_made_puzzle_is_repeatable_solvable_of_its_grade_and_survives_json(kind, seed, grade):
    puzzle = KINDS[kind].make(Random(seed), grade)
    assert puzzle == KINDS[kind].make(Random(seed), grade)
    assert is_solution(puzzle, as_json(puzzle.solve()))
    written = as_json(puzzle.to_json())
    assert written.pop("grade") == grade
    read = KINDS[kind].read(Parsed(written))
    assert (read, read.fixed, read.stated_grade, read.grade) == (puzzle, puzzle.fixed, None, grade)


def test_a_seed_makes_the_same_puzzles_whatever_the_hash_seed():
    program = (
        "from random import Random; from game.puzzles.kinds import KINDS;"
        "from game.puzzles.grading import GRADES;"
        "print([KINDS[k].make(Random(1), g).to_json() for k in KINDS for g in GRADES])"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", program], cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(outputs) == 1


def test_all_108_puzzles_of_a_deal_are_different_and_solvable():
    puzzles = [puzzle for chamber in dealt_puzzles(0).values() for puzzle in chamber]
    assert len(set(map(fingerprint, puzzles))) == len(puzzles) == 108
    assert all(is_solution(puzzle, puzzle.solve()) for puzzle in puzzles)


@pytest.mark.parametrize("kind", CHAMBERS)
def test_recent_puzzles_are_avoided(made, kind):
    recent = set(map(fingerprint, made[kind][0]))
    assert recent.isdisjoint(map(fingerprint, make_puzzles(kind, 27, Random(0), 1, recent)))


@pytest.mark.parametrize("kind", ["shards", "conduits", "blocks"])
def test_no_two_easy_puzzles_in_a_row_have_the_same_loose_pieces(made, kind):
    def loose(each):
        return sorted(step.name for step in next(each.solutions()) if step not in each.fixed)

    assert all(loose(one) != loose(other) for one, other in pairwise(made[kind][0]))
    last = made[kind][0][0]
    assert loose(make_puzzles(kind, 1, Random(0), 1, after=last)[0]) != loose(last)


def test_each_scale_has_at_least_two_new_numbers(made):
    for one, other in (pair for grade in made["weights"] for pair in pairwise(grade)):
        assert len({*other.left, *other.right} - {*one.left, *one.right}) >= 2


def test_the_tutorials_scale_is_never_made(monkeypatch):
    taught, other = Weights((2, 5), (3, 4), 3), puzzle("weights")
    drafts = iter([taught, taught.mirrored(), other])
    monkeypatch.setattr(Weights, "make", lambda *_: next(drafts))
    assert make_puzzles("weights", 1, Random(0), 1) == [other]


def test_a_fair_share_of_shards_are_the_packs_figures_standing_upright(made):
    assert sorted(stock.lines(stock.FIGURES)) == sorted(named_figures())
    figures = [KINDS["shards"].from_line(line) for line in stock.lines(stock.FIGURES)]
    upright = {each.region for figure in figures for each in (figure, figure.mirrored())}
    for grade in made["shards"][:3]:
        assert 0.2 <= mean(each.region in upright for each in grade) <= 0.6


def test_a_grade_that_is_used_up_still_gives_puzzles():
    nearly_all = make_puzzles("weights", 1500, Random(0), 1)
    recent = set(map(fingerprint, nearly_all))
    assert len(recent) < len(nearly_all) == 1500
    assert len(set(map(fingerprint, make_puzzles("weights", 27, Random(1), 1, recent)))) == 27


@pytest.mark.parametrize(
    ("kind", "turned", "other"),
    [
        ("weights", {"left": [9, 4], "right": [3, 7]}, {"count": 5}),
        (
            "shards",
            {"outline": [[[9, 1], [5, 1], [9, 5]]]},
            {"outline": [[[0, 0], [8, 0], [0, 2]]]},
        ),
        ("conduits", {"cells": [[2, 1], [2, 2]], "ports": [[2, 2, "S"]]}, {"ports": [[0, 0, "N"]]}),
        ("blocks", {"picture": [".S.", "VSS", "VVL", "LLL"]}, {"picture": ["SSV", "LVV", "LLL"]}),
    ],
)
def test_a_fingerprint_sees_through_turning_and_mirroring(kind, turned, other):
    assert fingerprint(puzzle(kind)) == fingerprint(puzzle(kind, **turned))
    assert fingerprint(puzzle(kind)) != fingerprint(puzzle(kind, **other))


@pytest.mark.parametrize("kind", CHAMBERS)
def test_blind_search_needs_more_tries_at_higher_grades(made, kind):
    rng = Random(0)
    tries = [mean(PlainSearch(p, rng, p.fixed).tries for p in grade) for grade in made[kind][::2]]
    assert all(1.5 * easier < harder for easier, harder in pairwise(tries))


@pytest.mark.parametrize("grade", GRADES)
def test_a_grade_takes_about_as_long_in_every_kind(made, grade):
    typical = [typical_seconds(kind, grade) for kind in KINDS]
    modelled = [mean(p.effort.seconds for p in made[kind][grade - 1]) for kind in KINDS]
    assert modelled == pytest.approx(typical, rel=0.15)
    assert max(typical) <= 1.25 * min(typical)


def test_grade_one_is_a_few_moves_with_small_numbers_and_nothing_afloat(made):
    assert all(2 <= p.effort.moves <= 5 for kind in KINDS for p in made[kind][0])
    assert all(max(p.left + p.right) <= 10 for p in made["weights"][0])
    starts = (polycubes.all_cubes(structure_of(p.fixed)) for p in made["blocks"][0])
    assert not any(map(polycubes.gaps, starts))


def test_blocks_need_no_tilt_at_grade_one_and_more_with_each_grade(made):
    tilts = [mean(p.tilts for p in grade) for grade in made["blocks"]]
    assert tilts[0] == 0
    assert all(easier < harder for easier, harder in pairwise(tilts))


def test_the_hardest_balances_have_three_cups_a_side(made):
    assert all(len(p.left) == len(p.right) == 3 for p in made["weights"][-1])


def test_every_stocked_outline_is_one_tidy_ring_that_never_touches_itself():
    lines = stock.path_of("shards").read_text(encoding="ascii").split()
    assert len(set(lines)) == len(lines) >= 3000
    for line in lines:
        (ring,) = KINDS["shards"].from_line(line).outline
        assert tangram.simple_outline([ring]) == ring
        assert figures.slits(ring) <= 2 and figures.hollow_area(ring) <= 8


@pytest.mark.parametrize("kind", ["shards", "blocks"])
def test_the_stock_is_solvable_and_in_the_order_of_todays_model(kind):
    lines = stock.path_of(kind).read_text(encoding="ascii").split()
    seconds = [KINDS[kind].from_line(line).effort.seconds for line in lines[::25]]
    assert seconds == sorted(seconds)
    assert seconds[-1] < 300


def test_the_walk_finds_different_outlines_that_can_be_filled():
    rings = figures.best_outlines(20, 400, Random(0))
    puzzles = [KINDS["shards"]((ring,)) for ring in rings]
    assert len(set(map(fingerprint, puzzles))) == 20
    assert all(is_solution(each, each.solve()) for each in puzzles)
