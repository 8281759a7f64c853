"""Advice names the largest part of what its move gains over a move of another kind."""

from collections import Counter
from random import Random

import pytest

from game.amunre.bots.best_move import find_best_move
from game.amunre.bots.ledger import causes_of
from game.amunre.bots.reasons import advice_for
from game.amunre.bots.styles import BotStyle, Effort
from game.amunre.moves import Bid, Offer
from game.amunre.table import Lot, Phase
from game.match.registry import GAMES
from tests.game.amunre.staging import last_kingdom, province
from tests.game.support import deal

AMUNRE = GAMES["amunre"]
QUICK = BotStyle(effort=Effort(200, 4000, 500, 20))
BLANK = province()
TALL = province(pyramids=3)


@pytest.fixture(scope="module")
def positions():
    """The views at 200 decisions, spread over games with each number of seats."""
    views, rng = [], Random(0)
    for seed in range(24):
        match = deal("amunre", 2 + seed % 4, seed)
        while not match.over:
            view = match.view(seat := match.waiting[0])
            views += [view] * AMUNRE.can_advise(view)
            match.play(match.move_request(seat).quick_answer())
    return rng.sample(views, 200)


def cause_named(advice):
    return advice.why.key.removeprefix("hint.amunre.why.")


def test_the_stated_cause_is_the_largest_and_few_reasons_are_general(positions):
    kinds = Counter()
    for seed, view in enumerate(positions):
        advice = advice_for(view, QUICK, Random(seed), None)
        kinds[(named := cause_named(advice)).partition(".")[0]] += 1
        if "." not in named:
            continue
        decision = find_best_move(view, QUICK, Random(seed))
        own, other = decision.forecast(decision.alternative)
        largest = max(causes_of(own.entries - other.entries, view.seat), key=lambda c: c.points)
        assert named == f"{'denies' if largest.is_denial else 'gains'}.{largest.source}"
        assert advice.why.values["count"] == pytest.approx(largest.amount, abs=0.5)
        assert advice.why.values["count"] > 0
    assert kinds["general"] < 20
    assert kinds["gains"] + kinds["denies"] > 80


def test_a_hint_and_a_review_of_its_alternative_agree(positions):
    for seed, view in enumerate(positions[:30]):
        hint = advice_for(view, QUICK, Random(seed), None)
        alternative = find_best_move(view, QUICK, Random(seed)).alternative
        review = advice_for(view, QUICK, Random(seed), alternative)
        assert (review.move, review.what, review.why) == (hint.move, hint.what, hint.why)
        blunder = Random(seed).choice(AMUNRE.legal_moves(view))
        assert advice_for(view, QUICK, Random(seed), blunder).move == hint.move


def last_auction(*lots, own=BLANK, second=BLANK):
    tops = [[own, second, None], [province(ankhs=1), province(), None]]
    tops.append([province(ankhs=1, fields=1), province(), None])
    return last_kingdom(Phase.BID, [(0, 1), (0,), (0,)], tops, lots=tuple(map(Lot, lots)))


@pytest.mark.parametrize(
    ("lot", "own", "cause"),
    [
        (province(fields=1, ankhs=3), province(ankhs=1), "gains.pharaoh"),
        (province(fields=1), province(fields=8), "gains.field_bonus"),
        (province(fields=1, pyramids=3), TALL, "gains.printed"),
    ],
)
def test_one_more_field_is_praised_only_if_it_is_what_counts(lot, own, cause):
    view = last_auction(BLANK, lot, BLANK, own=own, second=TALL)
    advice = AMUNRE.advise(view, Random(0), None)
    assert (advice.move.province, cause_named(advice)) == (1, cause)
    assert advice.why.values["instead"].values["province"] == province()


def test_moves_that_are_equal_are_called_so():
    advice = AMUNRE.advise(last_auction(*[province(fields=2)] * 3), Random(0), None)
    assert cause_named(advice) == "equal"


def test_a_review_compares_with_the_move_that_was_played():
    view = last_auction(BLANK, TALL, province(fields=1), own=TALL, second=TALL)
    advice = AMUNRE.advise(view, Random(0), Bid(0, province=0, gold=1))
    assert advice.why.values["instead"].values == {"gold": 1, "province": province()}
    assert advice.gain >= 1


def test_an_offer_is_compared_with_one_that_changes_the_flood_or_the_favour():
    tops = [[province(fields=5)] * 3, [province(fields=1)] * 3]
    view = last_kingdom(Phase.OFFER, [(0, 1, 3, 5, 7), (0,)], tops, waiting=(0, 1))
    decision = find_best_move(view, QUICK, Random(0))
    levels = {view.table.flood_level(sum(m.gold)) for m in (decision.move, decision.alternative)}
    assert len(levels) == 2
    assert cause_named(AMUNRE.advise(view, Random(0), Offer(0, (1,)))) == "gains.harvest"


def test_a_bid_that_would_not_stand_is_said_to_be_outbid():
    tops = [[TALL, TALL, None]] * 2
    view = last_kingdom(
        Phase.BID, [(0, 1), (0, 1)], tops, lots=(Lot(province(fields=20)), Lot(BLANK))
    )
    advice = AMUNRE.advise(view, Random(0), Bid(0, province=0, gold=0))
    assert advice.why.values["instead"].key == "hint.amunre.instead.bid_lost"


def test_a_bid_is_compared_with_another_coin_only_if_it_says_that_no_other_province_is_open(
    positions,
):
    said = Counter()
    for view in [each for each in positions if each.table.phase is Phase.BID][:40]:
        advice = advice_for(view, BotStyle(), Random(0), None)
        is_only = len({move.province for move in AMUNRE.legal_moves(view)}) == 1
        assert (advice.what.key == "hint.amunre.do.bid_only") == is_only
        said[is_only] += 1
    assert min(said[True], said[False]) > 0
