"""A draft gives a legal move, or the reason why it has none."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.amunre.drafts import BidDraft, BuildDraft, CoverDraft, HandDraft, OfferDraft, forced_move
from game.amunre.gold import selections
from game.amunre.moves import Bid, Build, Cover, Offer
from game.core.seats import Seat, SeatKind
from game.match.match import Match
from tests.game.amunre.staging import blank_game, card, new_game, odd_game, play_quietly
from tests.game.support import legal_moves, quick, refused, table

DRAFTS = {
    "hand": HandDraft,
    "bid": BidDraft,
    "cover": CoverDraft,
    "offer": OfferDraft,
    "build": BuildDraft,
}


def draft_at(phase, kingdom=0):
    now = table(play_quietly(blank_game(2), phase, kingdom))
    return DRAFTS[phase](now, now.waiting[0])


@quick(20)
@given(seed=st.integers(0, 2**32), seat_count=st.integers(2, 5))
def test_every_legal_move_can_be_drafted_and_a_forced_one_is_legal(seed, seat_count):
    rng = Random(seed)
    match = odd_game(seat_count, rng)
    while not match.over:
        now, seat = table(match), match.waiting[0]
        move = rng.choice(moves := legal_moves(match, seat))
        draft = DRAFTS[now.phase](now, seat)
        draft.adopt(move)
        assert (draft.move(), draft.refusal) == (move, "")
        assert forced_move(now, seat) in (moves if len(moves) == 1 else [*moves, None])
        match.play(move)


@pytest.mark.parametrize(
    ("phase", "reason"),
    [
        ("hand", "illegal.hand_total"),
        ("bid", "amunre.card_first"),
        ("offer", "illegal.empty_offer"),
        ("build", "amunre.count_first"),
    ],
)
def test_a_new_draft_has_no_move_until_the_player_chooses(phase, reason):
    with refused(reason):
        draft_at(phase).move()


def test_the_last_build_starts_at_the_most_and_a_count_beyond_it_is_refused():
    draft = draft_at("build", kingdom=2)
    with refused("illegal.too_dear"):
        draft.choose(4)
    assert (draft.move(), draft.gold_left) == (Build(0, 3), 4)


def test_the_0_stays_in_a_hand():
    draft = draft_at("hand")
    with refused("illegal.hand_without_zero"):
        draft.toggle(0)
    assert draft.picked == (0,)


def test_every_offer_can_be_made_discreetly_in_the_same_number_of_answers():
    offers = set()
    for answers in product((True, False), repeat=4):
        draft = draft_at("offer")
        for answer in answers:
            assert draft.asked is not None
            draft.answer(answer)
        assert draft.asked is None
        offers.add(draft.move())
    assert offers == {Offer(0, cards) for cards in [(0,), *selections((1, 2, 3, 8))]}


def test_a_bid_must_beat_the_standing_one():
    match = play_quietly(blank_game(2), "bid")
    match.play(Bid(0, 0, 2))
    draft = BidDraft(table(match), 1)
    draft.gold, draft.province = 2, 0
    assert [draft.can_bid_on(lot) for lot in (0, 1)] == [False, True]
    with refused("illegal.bid_too_low"):
        draft.move()


@pytest.mark.parametrize(
    ("other", "forced"), [(card(fields=4), Cover(0, 0)), (card(ankhs=1), None)]
)
def test_nobody_is_asked_to_choose_between_stacks_that_are_alike(other, forced):
    match = play_quietly(new_game([card(), other], []), "cover", kingdom=1)
    assert forced_move(table(match), 0) == forced


def test_undo_goes_back_past_a_move_that_nobody_was_asked_for():
    match = play_quietly(blank_game(2), "cover", kingdom=1)
    match = Match(replace(match.record, seats=(Seat("Mira", SeatKind.HUMAN), match.seats[1])))
    last_bid = match.length - 2
    match.play(forced_move(table(match), 0))
    assert match.undo_point() == last_bid
