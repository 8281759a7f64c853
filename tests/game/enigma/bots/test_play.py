"""What the bots do in staged positions, and what holds for their moves in any."""

import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assets.bots.make.enigma_deals import equal_chances
from game.base.paths import ROOT
from game.enigma.bots import hard
from game.enigma.bots.decisions import choose_move, quick_move
from game.enigma.bots.situation import Situation
from game.enigma.laying import all_layings
from game.enigma.moves import Choose, Lay
from game.enigma.table import Holding, Scoring
from tests.benchmarks.enigma_bots import Pairing, play_one
from tests.game.enigma.bots.positions import (
    LEVELS,
    after,
    long_map,
    move_of,
    random_game,
    read,
    staged,
    view_of,
)
from tests.game.enigma.staging import BLANK, CHAMBERS
from tests.game.support import quick

HOME, NORTH = (0, 0), (0, -1)
CROSSES = ["NESW"] * 4  # tops that close nothing


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_closes_a_rich_system_of_its_own(level):
    state = staged({HOME: "N:00000 E S W"}, ["N:0 ESW", "NESW"], [(0, HOME)], CROSSES)
    assert {after(state, move_of(state, level, seed)).scores for seed in range(5)} == {(6, 0)}


def test_hard_gives_up_a_point_to_spoil_what_the_rival_is_about_to_close():
    state = staged({HOME: "N:111111 E S W"}, ["NES W:0", "N:1 ESW"], [(1, HOME)], CROSSES)
    move = move_of(state)
    table = after(state, move)
    assert (move.x, move.y) == NORTH
    assert max(each.points(1) for each in all_layings(table, 1, read("N:1 ESW"))) < 6


def test_hard_joins_a_rivals_system_that_is_full_of_its_own_colour():
    state = staged({HOME: "N:100000 E S W"}, ["N:0 E S W", BLANK], tokens=[(1, HOME)])
    assert after(state, move_of(state)).scores == (6, 1)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_strands_its_last_token_where_it_has_no_cells_and_many_gaps(level):
    board = {HOME: "NESW:0", (1, 0): "NE:0 SW:2"}
    state = staged(board, ["NESW:2"], tokens=[(0, HOME), (0, (1, 0))])
    assert {move_of(state, level, seed).token for seed in range(5)} == {None}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_the_point_that_wins_over_a_better_prospect(level):
    state = staged({HOME: "N E S W"}, ["N:0 ES:00000000 W"], scores=(14, 14))
    assert {after(state, move_of(state, level, seed)).leaders() for seed in range(5)} == {(0,)}


@pytest.mark.parametrize("seats", [3, 4])
def test_with_several_rivals_hard_spoils_what_the_next_is_about_to_close(seats):
    hands = ["NES W:0", "N:1 ESW", BLANK, BLANK][:seats]
    state = staged({HOME: "N:111111 E S W"}, hands, [(1, HOME)], CROSSES, scores=(0,) * seats)
    table = after(state, move_of(state))
    assert max(each.points(1) for each in all_layings(table, 1, read("N:1 ESW"))) < 6


def test_hard_robs_the_next_rival_of_a_prize_so_that_it_spoils_the_leaders_instead():
    hands = ["NES W:0", "N:1 ESW", "N:2 ESW"]
    state = staged({HOME: "N:111111 E S:222222 W"}, hands, tops=CROSSES, scores=(6, 0, 6))
    moves = [move_of(state, seed=seed) for seed in range(3)]
    assert {(move.x, move.y) for move in moves} == {NORTH}


def test_hard_does_not_end_a_game_that_it_would_lose():
    state = staged({HOME: "N:0001 E S W"}, ["N:0 ESW"], [(1, HOME)], CROSSES, scores=(10, 14))
    assert after(state, move_of(state)).scores[1] == 14


def test_hard_wins_a_tie_by_leaving_a_token_on_the_map():
    state = staged({HOME: BLANK}, ["NESW:2"], scores=(15, 15))
    assert after(state, move_of(state)).leaders() == (0,)


def test_with_claim_scoring_hard_stands_on_the_colour_that_pays():
    state = staged({HOME: "N:33332 E S W"}, ["N:023 ESW", BLANK])
    state = replace(state, table=replace(state.table, scoring=Scoring.CLAIM))
    assert after(state, move_of(state)).scores == (5, 0)


def test_hard_chooses_the_face_that_scores_unless_it_is_unlikely_to_win_it():
    state = staged({HOME: BLANK}, tops=[BLANK, "N:0000 E S W", "N:000 E S W", BLANK])
    chances = equal_chances(state.table)
    assert move_of(state) == Choose(0, "shards")
    chances[0] = {**chances[0], "shards": 0.2}
    assert move_of(state, chances=chances) == Choose(0, "conduits")


def test_hard_takes_the_tile_that_the_rival_needs():
    state = staged({HOME: BLANK}, tops=["N:0 E S W", BLANK, BLANK, "N:111111 E S W"])
    assert move_of(state) == Choose(0, "blocks")


@pytest.mark.parametrize("level", LEVELS)
def test_a_forced_move_takes_no_thought(level):
    state = staged({HOME: BLANK}, scores=(0,) * 4, first=1)
    holdings = {seat: Holding(CHAMBERS[seat], read(BLANK)) for seat in (1, 2, 3)}
    view = view_of(replace(state, table=replace(state.table, holdings=holdings)))
    assert choose_move(view, level, rng=None, chances=None) == Choose(0, "weights")


def test_on_a_huge_map_hard_looks_at_few_sites_and_still_finds_the_prize():
    state = staged({**long_map(400), (217, 0): "N:00000 S EW"}, ["N:0 ESW", BLANK])
    situation = Situation(view_of(state), equal_chances(state.table), Random(0))
    assert after(state, hard.hard_move(situation)).scores == (6, 0)
    assert len(situation.position.sites) == hard.MOST_SITES


@quick(12)
@given(
    seed=st.integers(0, 10**6),
    seats=st.integers(2, 4),
    scoring=st.sampled_from(["own", "claim"]),
    most_cells=st.sampled_from([0, 2, 32]),
    goal=st.sampled_from([0, 3, 15, 10**400]),
    chance=st.sampled_from([0, 0.7, 1]),
)
def test_moves_are_legal_and_ignore_the_order_of_hidden_tiles(chance, **game):
    rng = Random(game["seed"])
    states = [state for state, _ in random_game(**game, height=4)]
    for state in (rng.choice(states), states[-1]):
        piles = {name: pile[:1] + pile[:0:-1] for name, pile in state.piles.items()}
        chances = equal_chances(state.table, chance)
        assert after(state, quick_move(view_of(state), rng)) != state.table
        for level in LEVELS:
            move = move_of(state, level, chances=chances)
            assert after(state, move) != state.table
            assert move_of(replace(state, piles=piles), level, chances=chances) == move


def test_a_seed_repeats_a_game_in_another_process():
    script = "from tests.game.enigma.bots.positions import *\n"
    script += "print([move_of(s, l) for s, _ in [*random_game(1, 3)][3:12] for l in LEVELS])"
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(outputs) == 1
    assert Lay.__name__.encode() in outputs.pop()


@pytest.mark.parametrize(("stronger", "weaker"), [("medium", "easy"), ("newcomer", "easy")])
def test_easy_loses_most_games(stronger, weaker):
    pairing = Pairing(stronger, weaker, 12)
    assert sum(play_one(pairing, deal, seat).won for deal in range(6) for seat in (0, 1)) >= 8
