from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.amunre.bots.styles import STYLES, BotStyle, Effort
from game.amunre.moves import Bid, Build, Offer
from game.amunre.table import Lot, Phase
from game.base.text import say
from game.core.opponents import Opponent
from game.core.seats import BOTS, SeatKind
from game.match.registry import GAMES
from tests.game.amunre.staging import last_kingdom, odd_game, province
from tests.game.support import deal, legal_moves, quick

AMUNRE = GAMES["amunre"]


def hard(view, seed=0):
    return AMUNRE.bot_move(view, SeatKind.HARD, Random(seed))


@pytest.mark.parametrize("level", BOTS)
def test_every_level_beats_random_play(level):
    games, wins = 2 if level is SeatKind.HARD else 10, 0
    for seed in range(games):
        match, rng = deal("amunre", seed=seed, level=level), Random(seed)
        while not match.over:
            seat = match.waiting[0]
            match.play(
                rng.choice(legal_moves(match, 1)) if seat else match.move_request(0).answer()
            )
        wins += match.result.winners == (0,)
    assert wins >= 0.8 * games


@quick(12)
@given(seed=st.integers(0, 2**32), seat_count=st.integers(2, 5), varied=st.booleans())
def test_advice_is_legal_and_has_words_with_any_cards_and_tables(seed, seat_count, varied):
    rng = Random(seed)
    match = odd_game(seat_count, rng)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(
            STYLES, SeatKind.HARD, BotStyle(effort=Effort(20, 100, 200, 3), varies_rivals=varied)
        )
        while not match.over:
            view = match.view(seat := match.waiting[0])
            played = rng.choice(moves := legal_moves(match, seat))
            if len(moves) > 1 and rng.random() < 0.3:
                advice = AMUNRE.advise(view, rng, played)
                assert advice.move in moves
                assert advice.gain >= 0
                assert all(say(each.key, **each.values) for each in (advice.what, advice.why))
            match.play(played)


@pytest.mark.parametrize("level", BOTS)
def test_the_last_build_is_the_largest_even_if_a_smaller_one_costs_more(level):
    tops = [[province(fields=4)] * 3] * 2
    view = last_kingdom(Phase.BUILD, [(0,), (0,)], tops, level=1, costs=(3, 20, 12, 13))
    assert AMUNRE.bot_move(view, level, Random(0)) == Build(0, 3)


def test_hard_pays_to_deny_the_ankhs_that_would_make_its_rival_pharaoh():
    tops = [[province(ankhs=2), province(), None], [province(ankhs=1), province(), None]]
    lots = (Lot(province(ankhs=2), bidder=1, gold=0), Lot(province(fields=1)))
    view = last_kingdom(Phase.BID, [(0, 1, 8), (0, 1)], tops, lots=lots)
    assert hard(view) == Bid(0, province=0, gold=1)


def test_hard_keeps_its_gold_when_the_lots_are_alike():
    tops = [[province(fields=2), province(), None]] * 2
    lots = (Lot(province(fields=3)),) * 2
    assert hard(last_kingdom(Phase.BID, [(0, 2, 5), (0, 2, 5)], tops, lots=lots)).gold == 0


def test_step_eight_tries_a_low_bid_where_hard_counts_on_being_outbid():
    tops = [[province(fields=1, ankhs=1), province(fields=1), None]] * 3
    lots = (Lot(province(ankhs=2)), Lot(province(fields=1)), Lot(province(fields=1)))
    view = last_kingdom(Phase.BID, [(0, 5)] * 3, tops, lots=lots)
    assert hard(view) == Bid(0, province=0, gold=5)
    assert AMUNRE.bot_move(view, Opponent.LIONESS, Random(0)) == Bid(0, province=0, gold=0)


@pytest.mark.parametrize(("symbols", "floods"), [({"fields": 5}, True), ({"caravans": 1}, False)])
def test_hard_pushes_the_flood_toward_its_own_income(symbols, floods):
    tops = [[province(**symbols)] * 3, [province(fields=1)] * 3]
    view = last_kingdom(Phase.OFFER, [(0, 1, 3, 5, 7), (0,)], tops, waiting=(0, 1))
    assert (sum(hard(view).gold) >= view.table.flood[1]) is floods


def test_hard_mixes_its_offers_when_one_sure_offer_could_be_exploited():
    view = last_kingdom(
        Phase.OFFER, [(0, 1, 2, 4, 7, 8)] * 2, [[province(fields=1)] * 3] * 2, waiting=(0, 1)
    )
    moves = {hard(view, seed) for seed in range(10)}
    assert all(isinstance(move, Offer) for move in moves)
    assert len({sum(move.gold) for move in moves}) > 1


def test_a_hint_is_hards_own_move_and_a_blunder_is_priced():
    match = deal("amunre", level=SeatKind.HARD, pharaoh=0)
    for _ in range(2):
        match.play(match.move_request(match.waiting[0]).quick_answer())
    assert match.advice_request(0).answer().move == match.move_request(0).answer()

    tops = [[province(fields=4)] * 3] * 2
    view = last_kingdom(Phase.BUILD, [(0,), (0,)], tops, level=3)
    assert AMUNRE.advise(view, Random(0), Build(0, 0)).gain == 2
    assert AMUNRE.advise(view, Random(0), Build(0, 7)).gain == 0


@pytest.mark.parametrize("level", [SeatKind.EASY, *list(Opponent)[:4]])
def test_a_weak_opponent_keeps_gold_to_bid_with_in_the_next_kingdom(level):
    tops = [[province(fields=7)] * 3] * 2
    view = last_kingdom(Phase.BUILD, [(0,), (0,)], tops, level=1, kingdom=1)
    view = replace(view, unseen=deal("amunre").view(0).unseen)
    builds = {AMUNRE.bot_move(view, level, Random(seed)).pyramids for seed in range(20)}
    assert view.table.cost(max(builds)) < view.table.income(0).total == view.table.cost(5)
