"""Hard's hints: the move, a true reason, and what it gains."""

from dataclasses import replace

import pytest

from assets.bots.make.enigma_deals import equal_chances
from game.base.text import catalogue, say
from game.core.advice import Remark
from game.enigma.moves import Choose, Lay
from tests.game.enigma.bots.positions import advice_for, long_map, move_of, random_game, staged
from tests.game.enigma.staging import BLANK, CHAMBERS

HOME = (0, 0)
RICH = {HOME: "N:0000 E S W"}


def why(key, **values):
    return Remark(f"advice.enigma.why.{key}", values)


def contrast(key, count, other, versus="next_best", **rival):
    return why(key, count=count, other=other, versus=f"advice.enigma.versus.{versus}", **rival)


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ({"board": RICH, "held": ["N:0 ESW", BLANK]}, contrast("scores", 5, 1)),
        ({"board": RICH, "held": ["N:0 ESW"], "scores": (12, 14)}, why("wins", count=17)),
        ({"board": RICH, "held": ["NS:0 EW"]}, contrast("builds", 5, 1)),
        (
            {"board": {HOME: "N:1111 E S W"}, "held": ["NESW", BLANK], "tokens": [(1, HOME)]},
            contrast("denies", 0, 4, rival=1),
        ),
        (
            {"board": {HOME: "N:1111 E S W"}, "held": ["NESW"], "tokens": [(1, HOME)]},
            contrast("spoils", 3, 1, rival=1),
        ),
        ({"board": {HOME: BLANK}, "held": [BLANK]}, why("all_alike")),
        ({"board": RICH, "tops": ["NESW", "N:0 ESW", "NESW", "NESW"]}, contrast("can_score", 5, 0)),
        (
            {"board": {HOME: BLANK}, "tops": [BLANK, BLANK, BLANK, "N:1111 E S W"]},
            contrast("keeps_from", 4, 0, rival=1),
        ),
    ],
)
def test_the_reason_is_the_figure_that_beats_the_next_best(position, reason):
    assert advice_for(staged(**position)).why == reason


def test_a_chamber_may_be_advised_for_its_puzzle():
    state = staged(RICH, tops=["N:0 E S W"] * 4)
    advice = advice_for(state, chances=[{**dict.fromkeys(CHAMBERS, 0.4), "blocks": 0.9}] * 2)
    assert (advice.move, advice.why) == (Choose(0, "blocks"), contrast("solvable", 90, 40))
    assert say(advice.what.key) == "Take the Blocks tile"


def test_the_gain_is_what_was_missed_and_nothing_for_an_equal_move():
    state = staged({HOME: "N:0000 E S W"}, ["N:0 E:0 S:0 W:0", "NESW"])
    best = advice_for(state).move
    same = replace(best, turn=(best.turn + 1) % 4, token=((best.token[0] - 1) % 4, 0))
    assert advice_for(state, best).gain == advice_for(state, same).gain == 0
    assert 3 < advice_for(state, replace(best, token=None)).gain < 7


def test_the_review_compares_with_the_move_that_was_played():
    state = staged(RICH, ["N:0 ESW", BLANK])
    played = replace(advice_for(state).move, token=None)
    assert advice_for(state, played).why == contrast("scores", 5, 0, "played")


def test_a_move_in_a_dull_corner_of_a_huge_map_can_be_compared():
    state = staged({**long_map(60), (30, 0): "N:00000 S EW"}, ["N:0 ESW", "NESW"])
    assert advice_for(state, Lay(0, 7, 1, 0)).gain > 1


@pytest.mark.parametrize(("seats", "scoring"), [(2, "own"), (4, "claim")])
def test_advice_is_hards_move_for_a_reason_that_sets_it_apart(seats, scoring):
    for state, played in [*random_game(7, seats, scoring, height=4)][::3]:
        chances = equal_chances(state.table, 0.8)
        advice = advice_for(state, played, chances)
        assert advice.move == move_of(state, chances=chances)
        assert advice.gain >= 0
        assert say(advice.what.key)
        assert advice.why.values.get("count", 0) != advice.why.values.get("other")


def test_no_reason_is_longer_than_a_line():
    values = {"count": 12, "other": 10, "versus": "the move played", "rival": "Twelve chars"}
    reasons = [key for key in catalogue("en") if key.startswith("advice.enigma.why.")]
    assert max(len(say(key, **values)) for key in reasons) <= 80
