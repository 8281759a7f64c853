import pytest

from game.amunre.moves import Bid, Cover, PickHand
from tests.game.amunre.staging import blank_game, card, new_game, play_quietly
from tests.game.support import legal_moves, refused, table


def test_the_pharaoh_opens_with_one_of_twelve_hands():
    match = blank_game(3, pharaoh=2)
    assert match.waiting == (2,)
    assert len(legal_moves(match, 2)) == 12


@pytest.mark.parametrize(
    ("gold", "why"),
    [
        ((6, 8), "hand_without_zero"),
        ((0, 5, 8), "hand_total"),
        ((0, 7, 7), "card_twice"),
        ((0, 5, 9), "no_such_card"),
    ],
)
def test_a_wrong_opening_hand_is_refused(gold, why):
    with refused(f"illegal.{why}"):
        blank_game(2).play(PickHand(0, gold))


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Bid(1, 0, 2), "bid_too_low"),
        (Bid(1, 1, 4), "no_such_card"),
        (Bid(1, 2, 0), "no_such_province"),
        (Bid(0, 1, 0), "not_your_turn"),
        (Cover(1, 0), "wrong_phase"),
    ],
)
def test_a_wrong_reply_to_a_bid_is_refused(move, why):
    match = play_quietly(blank_game(2), "bid")
    match.play(Bid(0, 0, 2))
    with refused(f"illegal.{why}"):
        match.play(move)


def test_the_turn_passes_clockwise_to_the_next_seat_with_no_standing_bid():
    match = play_quietly(blank_game(3), "bid")
    turns = []
    for bid in (Bid(0, 0, 0), Bid(1, 0, 1), Bid(2, 1, 0), Bid(0, 1, 1)):
        match.play(bid)
        turns += match.waiting
    assert turns == [1, 2, 0, 2]


def test_only_the_winning_card_is_spent_and_never_the_zero():
    match = play_quietly(blank_game(2), "bid")
    for bid in (Bid(0, 0, 1), Bid(1, 0, 2), Bid(0, 0, 3), Bid(1, 1, 0)):
        match.play(bid)
    assert [estate.hand for estate in table(match).estates] == [(0, 1, 2, 8), (0, 1, 2, 3, 8)]


@pytest.mark.parametrize(
    ("ankhs", "pharaoh"), [((2, 1, 1), 0), ((1, 1, 1), 1), ((2, 1, 2), 2)], ids=str
)
def test_most_ankhs_makes_the_pharaoh_after_an_auction_with_ties_by_turn_order(ankhs, pharaoh):
    match = new_game(*[[card(ankhs=count)] for count in ankhs], pharaoh=1)
    assert play_quietly(match, "bid", auction=1).waiting == (pharaoh,)


@pytest.mark.parametrize(("stack", "pharaoh"), [(0, 1), (1, 0)])
def test_old_ankhs_count_until_they_are_covered(stack, pharaoh):
    match = new_game([card(ankhs=3)], [card(), card(), card(), card(ankhs=1)])
    play_quietly(match, "cover", kingdom=1).play(Cover(0, stack))
    assert table(match).pharaoh == 0
    match.play(Cover(1, 0))
    assert table(match).pharaoh == pharaoh


def test_a_covered_card_keeps_only_its_pyramids():
    match = new_game([card(5, 3, 1, 2), card(), card(), card(fields=1, pyramids=1)], [])
    play_quietly(match, "cover", kingdom=1).play(Cover(0, 0))
    estate = table(match).estates[0]
    assert (estate.fields, estate.ankhs, estate.caravans, estate.pyramids) == (1, 0, 0, (3, 0, 0))


@pytest.mark.parametrize(("stack", "why"), [(0, "already_covered"), (3, "no_such_stack")])
def test_each_of_three_stacks_is_covered_once_a_kingdom(stack, why):
    match = play_quietly(blank_game(2), "cover", kingdom=1, auction=1)
    with refused(f"illegal.{why}"):
        match.play(Cover(0, stack))
