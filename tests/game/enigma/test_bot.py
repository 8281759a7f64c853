from functools import cache
from random import Random
from statistics import median, quantiles

import pytest

from game.enigma.moves import GiveUp, Solve
from game.enigma.puzzles import is_solution
from game.seats import Player
from tests.game.enigma.staging import choose, new_game
from tests.game.support import as_json, begin, deal, legal_moves, table

BOTS = (Player.EASY, Player.MEDIUM, Player.HARD)
RACES = 1000


@cache
def solving_seconds(level):
    match = choose(new_game())
    moves = (match.game.bot_move(match.view(0), level, Random(seed)) for seed in range(RACES))
    return [move.ms / 1000 for move in moves if isinstance(move, Solve)]


@pytest.mark.parametrize(("level", "seconds"), list(zip(BOTS, (90, 55, 30), strict=True)))
def test_solving_times_spread_widely_around_the_median_of_the_level(level, seconds):
    times = solving_seconds(level)
    deciles = quantiles(times, n=10)
    assert median(times) == pytest.approx(seconds, rel=0.08)
    assert deciles[-1] > 2.5 * deciles[0]


def test_every_level_sometimes_fails_and_weaker_ones_more_often():
    easy, medium, hard = (1 - len(solving_seconds(level)) / RACES for level in BOTS)
    assert 0.25 > easy > medium > hard > 0.01


@pytest.mark.parametrize("seat", range(4))
def test_a_bots_answer_is_right_in_every_chamber(seat):
    match = choose(new_game(4))
    view = match.view(seat)
    moves = [match.game.bot_move(view, Player.EASY, Random(seed)) for seed in range(5)]
    answers = [move.answer for move in moves if isinstance(move, Solve)]
    assert answers
    assert all(is_solution(view.puzzle, answer) for answer in answers)


def test_a_bot_gives_up_on_a_puzzle_with_no_answer():
    setup = as_json(new_game().record.setup)
    setup["chambers"]["weights"][0]["puzzle"]["count"] = 1
    assert choose(begin("enigma", 2, setup)).question(0).answer() == GiveUp(0)


@pytest.mark.parametrize("scoring", ["own", "claim"])
def test_hard_beats_random_laying_when_both_race_alike(scoring):
    winners = []
    for seed in range(3):
        match, rng = deal("enigma", seed=seed, scoring=scoring, goal=7), Random(seed)
        while not match.over:
            seat = match.waiting[0]
            at_random = seat == 1 and table(match).phase != "race"
            match.play(
                rng.choice(legal_moves(match, seat)) if at_random else match.question(seat).answer()
            )
        winners += match.result.winners
    assert winners == [0, 0, 0]
