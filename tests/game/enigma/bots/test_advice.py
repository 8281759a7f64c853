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


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ({"board": RICH, "held": ["N:0 ESW", BLANK]}, why("scores", count=5)),
        ({"board": RICH, "held": ["N:0 ESW"], "scores": (12, 14)}, why("wins", count=17)),
        ({"board": RICH, "held": ["NS:0 EW"]}, why("builds.last_gap", count=5, gaps=1)),
        (
            {"board": {HOME: "N:1111 E S W"}, "held": ["NESW", BLANK], "tokens": [(1, HOME)]},
            why("denies", rival=1, count=4),
        ),
        (
            {"board": {HOME: "N:1111 E S W"}, "held": ["NESW"], "tokens": [(1, HOME)]},
            why("spoils", rival=1, count=4, gaps=3),
        ),
        ({"board": {HOME: BLANK}, "held": [BLANK]}, why("waits", count=3)),
        ({"board": RICH, "tops": ["NESW", "N:0 ESW", "NESW", "NESW"]}, why("can_score", count=5)),
        (
            {"board": {HOME: BLANK}, "tops": [BLANK, BLANK, BLANK, "N:1111 E S W"]},
            why("keeps_from", rival=1, count=4),
        ),
    ],
)
def test_the_reason_gives_the_real_quantities(position, reason):
    assert advice_for(staged(**position)).why == reason


def test_a_chamber_may_be_advised_for_its_puzzle():
    state = staged(RICH, tops=["N:0 E S W"] * 4)
    advice = advice_for(state, chances=[{**dict.fromkeys(CHAMBERS, 0.4), "blocks": 0.9}] * 2)
    assert (advice.move, advice.why) == (Choose(0, "blocks"), why("solvable", percent=90))
    assert say(advice.what.key) == "Take the Blocks tile"


def test_the_gain_is_what_was_missed_and_nothing_for_an_equal_move():
    state = staged({HOME: "N:0000 E S W"}, ["N:0 E:0 S:0 W:0", "NESW"])
    best = advice_for(state).move
    same = replace(best, turn=(best.turn + 1) % 4, token=((best.token[0] - 1) % 4, 0))
    assert advice_for(state, best).gain == advice_for(state, same).gain == 0
    assert 3 < advice_for(state, replace(best, token=None)).gain < 7


def test_a_move_in_a_dull_corner_of_a_huge_map_can_be_compared():
    state = staged({**long_map(60), (30, 0): "N:00000 S EW"}, ["N:0 ESW", "NESW"])
    assert advice_for(state, Lay(0, 7, 1, 0)).gain > 1


@pytest.mark.parametrize(("seats", "scoring"), [(2, "own"), (4, "claim")])
def test_advice_is_hards_move_in_words_that_fit_one_line(seats, scoring):
    for state, played in [*random_game(7, seats, scoring, height=4)][::3]:
        chances = equal_chances(state.table, 0.8)
        advice = advice_for(state, played, chances)
        assert advice.move == move_of(state, chances=chances)
        assert advice.gain >= 0
        assert say(advice.what.key)
        assert len(say(advice.why.key, **advice.why.values)) <= 70


def test_no_reason_is_longer_than_a_line():
    values = {"count": 12, "gaps": 3, "percent": 100, "rival": "Twelve chars"}
    reasons = [key for key in catalogue("en") if key.startswith("advice.enigma.why.")]
    assert max(len(say(key, **values)) for key in reasons) <= 70
