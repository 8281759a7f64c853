"""Hard's hints: the move, a true reason, and what it gains."""

from collections import Counter
from dataclasses import replace
from itertools import chain, cycle, islice
from random import Random

import pytest

from assets.bots.make.enigma_deals import deal, equal_chances
from game.base.text import catalogue, say
from game.core.advice import Remark
from game.core.seats import SeatKind
from game.enigma.bots import decisions
from game.enigma.bots.comparison import Cause, Source, compare
from game.enigma.game import Enigma
from game.enigma.moves import Choose, Lay, Solve
from game.enigma.rules import apply
from game.match.review import LEAST_GAIN
from tests.game.enigma.bots.positions import (
    advice_for,
    after,
    long_map,
    move_of,
    random_game,
    staged,
    view_of,
)
from tests.game.enigma.staging import BLANK, CHAMBERS

HOME = (0, 0)
RICH = {HOME: "N:0000 E S W"}
SOURCES = {
    **dict.fromkeys(("scores", "gives"), Source.NOW),
    **dict.fromkeys(("prepares", "denies"), Source.SOON),
    **dict.fromkeys(("builds", "spoils"), Source.HELD),
    **dict.fromkeys(("keeps", "withholds"), Source.FREE),
    "solvable": Source.RACE,
}


def why(key, **values):
    return Remark(f"advice.enigma.why.{key}", values)


def contrast(key, count, other, versus="square", **rival):
    return why(key, count=count, other=other, versus=f"advice.enigma.versus.{versus}", **rival)


def sentence(advice):
    return advice.why.key.rpartition(".")[2]


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ({"board": RICH, "held": ["N:0 ESW", "N:1 ESW"]}, contrast("scores", 5, 1)),
        ({"board": RICH, "held": ["N:0 ESW"], "scores": (12, 14)}, why("wins", count=17)),
        ({"board": {HOME: BLANK}, "held": [BLANK]}, why("all_alike")),
    ],
)
def test_the_reason_gives_the_figures_of_both_moves(position, reason):
    assert advice_for(staged(**position)).why == reason


def test_points_kept_from_a_rival_are_named_and_counted():
    state = staged({HOME: "N:1111 E S W"}, ["NESW", BLANK], [(1, HOME)], scores=(15, 12))
    advice = advice_for(state)
    assert (sentence(advice), advice.why.values["rival"]) == ("denies", 1)
    assert advice.why.values["gain"] == 4


def test_points_that_are_passed_up_are_named_with_their_square():
    # Closing the system on its last open side would pay the rival five times as much.
    board = {HOME: "NE:0 SW", (1, 0): "W:11111 N E S"}
    state = staged(board, ["N E S W"], [(0, HOME), (1, (1, 0))])
    advice = advice_for(state)
    assert (advice.other.x, advice.other.y) == (0, -1)
    assert advice.why.values["offer"] == Remark("advice.enigma.offer.square", {"count": 1})
    assert say(advice.why.key, **advice.why.values).startswith("Square B would score 1 point now")


def test_chambers_with_the_same_tile_are_called_equal():
    assert sentence(advice_for(staged(RICH, tops=["N:0 E S W"] * 4))) == "equal"


def test_a_chamber_may_be_advised_for_its_puzzle():
    state = staged(RICH, tops=["N:0 E S W"] * 4)
    advice = advice_for(state, chances=[{**dict.fromkeys(CHAMBERS, 0.4), "blocks": 0.9}] * 2)
    assert advice.move == Choose(0, "blocks")
    assert advice.why == contrast("solvable", 90, 40, "weights")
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


def medium_positions(count):
    """Every third decision of games among Medium bots. Two seats are the quickest to search."""

    def choices():
        tables = chain([(3, "own"), (4, "claim")], cycle([(2, "own"), (2, "claim")]))
        for seed, table in enumerate(tables):
            state = deal(Random(seed), *table)
            while state.table.phase != "over":
                seat = state.table.waiting[0]
                if Enigma().can_advise(view_of(state)):
                    yield state
                racing = state.table.phase == "race"
                move = Solve(seat, 0, None) if racing else move_of(state, SeatKind.MEDIUM)
                state, _ = apply(state, move)

    return islice(choices(), 0, 3 * count, 3)


def test_in_200_positions_the_reason_is_the_largest_part_and_seldom_general(monkeypatch):
    seen, said = [], Counter()
    monkeypatch.setattr(decisions, "compare", lambda *a: seen.append(compare(*a)) or seen[-1])
    for number, state in enumerate(medium_positions(200)):
        advice, comparison = advice_for(state), seen[-1]
        move, key = advice.move, sentence(advice)
        said[key] += 1
        if key in ("wins", "all_alike"):
            continue
        other = comparison.other
        if isinstance(move, Lay):
            own, offered = (points[move.seat] for points in comparison.points_now)
            is_elsewhere = (move.x, move.y) != (other.x, other.y)
            assert advice.other == (other if is_elsewhere else None)
            assert ("offer" in advice.why.values) == (offered > own)
            assert is_elsewhere or offered > own
        assert (key == "equal") == (comparison.gain < LEAST_GAIN)
        if key in SOURCES:
            stated = Cause(SOURCES[key], advice.why.values.get("rival", move.seat))
            assert comparison.parts[stated] == max(comparison.parts.values()) > 0
        if key in ("scores", "gives") and "offer" not in advice.why.values:
            scored = (after(state, each).scores[stated.seat] for each in (move, other))
            points = [score - state.table.scores[stated.seat] for score in scored]
            assert points == [advice.why.values["count"], advice.why.values["other"]]
        if number % 8 == 0:
            review = advice_for(state, other)
            assert (review.move, sentence(review), review.gain) == (move, key, comparison.gain)
    assert said.total() == 200
    assert said["safer"] + said["all_alike"] < 20


def test_no_reason_is_longer_than_a_line():
    values = {"count": 12, "other": 10, "gain": 10.5, "rival": "Twelve chars"}
    reasons = [key for key in catalogue("en") if key.startswith("advice.enigma.why.")]
    assert max(len(say(key, versus="the move played", **values)) for key in reasons) <= 90
