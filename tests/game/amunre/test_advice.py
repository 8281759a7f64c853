"""Advice names the largest part of what its move gains over a move of another kind."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from game.amunre.bots.best_move import find_best_move, without_waste
from game.amunre.bots.contrast import Edge, edge_behind, edges
from game.amunre.bots.ledger import Cause, Source, causes_of
from game.amunre.bots.reasons import advice_for
from game.amunre.bots.styles import BotStyle, Effort
from game.amunre.moves import Bid, Build, Cover, Offer
from game.amunre.table import Lot, Phase
from game.base.text import speaking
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
    """The cause, whether the move itself or later play brings it, or else the sentence."""
    if cause := advice.why.values.get("cause"):
        return cause.key.removeprefix("hint.amunre.").replace("later.", "gains.")
    return advice.why.key.removeprefix("hint.amunre.why.")


def test_the_stated_cause_is_the_largest_and_few_reasons_are_general(positions):
    kinds = Counter()
    for seed, view in enumerate(positions):
        advice = advice_for(view, QUICK, Random(seed), None)
        kinds[(named := cause_named(advice)).partition(".")[0]] += 1
        assert without_waste(view.table, advice.move) == advice.move
        for language in ("en", "ko"):
            with speaking(language):
                assert "None" not in str(advice.why)
        if "." not in named:
            continue
        decision = find_best_move(view, QUICK, Random(seed))
        own, other = decision.forecast(decision.alternative)
        largest = max(causes_of(own.entries - other.entries, view.seat), key=lambda c: c.points)
        assert named == f"{'denies' if largest.is_denial else 'gains'}.{largest.source}"
        count = advice.why.values["cause"].values["count"]
        assert 0 < count == pytest.approx(largest.amount, abs=0.5)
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
    assert "you are less likely to be outbid" in str(advice.why)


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


def closing_bid(*cards):
    """Both rivals have standing bids, so a bid on the first province ends the auction."""
    lots = Lot(cards[0]), Lot(cards[1], 1, 8), Lot(cards[2], 2, 0)
    return last_kingdom(Phase.BID, [(0, 2, 4), (0, 8), (0, 8)], [[TALL, TALL, None]] * 3, lots=lots)


def test_gold_is_never_advised_where_the_0_is_sure_to_win():
    view = closing_bid(province(fields=1, ankhs=1), BLANK, BLANK)
    moves = {advice_for(view, BotStyle(), Random(seed), None).move for seed in range(12)}
    assert moves == {Bid(0, 0, 0)}


def test_a_bot_that_searches_bids_no_gold_where_the_0_is_sure_to_win():
    view = closing_bid(province(fields=1, ankhs=1), BLANK, BLANK)
    moves = {find_best_move(view, BotStyle(), Random(seed)).move for seed in range(12)}
    assert moves == {Bid(0, 0, 0)}


def test_the_review_flags_gold_that_was_thrown_away():
    advice = advice_for(closing_bid(TALL, BLANK, BLANK), QUICK, Random(0), Bid(0, 0, 2))
    assert (advice.move, cause_named(advice), advice.is_certain) == (Bid(0, 0, 0), "waste", True)
    assert advice.gain > 0


@pytest.mark.parametrize(("rivals_hand", "gold"), [((0,), 0), ((0, 1), 2)])
def test_a_bid_is_waste_only_if_nobody_could_top_the_0(rivals_hand, gold):
    tops, lots = [[BLANK, BLANK, None]] * 2, (Lot(TALL), Lot(BLANK))
    view = last_kingdom(Phase.BID, [(0, 2), rivals_hand], tops, lots=lots)
    assert without_waste(view.table, Bid(0, 0, 2)) == Bid(0, 0, gold)


@pytest.mark.parametrize(
    ("fields", "gold", "edge"), [(1, 6, None), (4, 6, None), (4, 3, Edge("fields", 1))]
)
def test_a_harvest_is_put_down_to_a_province_only_if_that_can_pay_it(fields, gold, edge):
    table = last_auction(province(fields=fields), province(fields=3), BLANK).table
    cause = Cause(Source.HARVEST, False, gold, 1)
    assert edge_behind(cause, table, Bid(0, 0, 0), Bid(0, 1, 1)) == edge


def test_what_a_move_itself_changes_is_read_from_the_table():
    table = last_auction(province(fields=1, ankhs=1), province(fields=3), BLANK).table
    assert edges(table, Bid(0, 0, 1), Bid(0, 1, 8)) == [Edge("gold", 7), Edge("ankhs", 1)]
    assert edges(table, Build(0, 1), Build(0, 3)) == [Edge("gold", table.cost(3) - table.cost(1))]
    tops, lots = [[TALL, province(fields=5), BLANK]] * 2, (Lot(TALL, 0), Lot(BLANK, 1))
    table = last_kingdom(Phase.COVER, [(0,), (0,)], tops, lots=lots).table
    assert edges(table, Cover(0, 1), Cover(0, 0)) == [Edge("lower_stack", 3)]
    assert edges(table, Cover(0, 2), Cover(0, 1)) == []


def test_a_close_call_names_what_is_traded():
    cards = province(fields=1), province(ankhs=1), BLANK
    tops = [[province(ankhs=9), BLANK, None], *[[BLANK, BLANK, None]] * 2]
    view = last_kingdom(Phase.BID, [(0,)] * 3, tops, lots=tuple(map(Lot, cards)))
    best = advice_for(view, QUICK, Random(0), None).move
    why = advice_for(view, QUICK, Random(0), Bid(0, 1 - best.province, 0)).why
    traded = {why.values[side].key.rpartition(".")[2] for side in ("edge", "cost")}
    assert (str(why).startswith("It is close"), traded) == (True, {"fields", "ankhs"})


def test_stacks_are_not_called_more_even_for_having_fewer_pyramids():
    difference, sources = np.zeros((len(Source), 2, 2)), list(Source)
    for source, entry in {"built": (-2, -2), "rows": (0.7, 0.7), "thrift": (7, 0.5)}.items():
        difference[sources.index(source), :, 0] = entry
    assert causes_of(difference, 0)[0].source is Source.THRIFT
