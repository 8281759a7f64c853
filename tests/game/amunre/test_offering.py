import pytest

from game.amunre.moves import Offer
from tests.game.amunre.staging import blank_game, offer, play_quietly
from tests.game.support import refused, table


@pytest.mark.parametrize(
    ("offers", "level"),
    [
        ([(0,), (0,)], 1),
        ([(2,), (3,)], 1),
        ([(3,), (3,)], 2),
        ([(8,), (2,)], 2),
        ([(8,), (3,)], 3),
        ([(8, 1), (1, 2, 3)], 3),
        ([(8,), (8,)], 4),
    ],
    ids=str,
)
def test_the_total_offered_sets_the_flood_level(offers, level):
    assert table(offer(blank_game(2), *offers)).level == level


@pytest.mark.parametrize(
    ("golds", "pharaoh", "favours"),
    [
        ((1, 8, 2, 3, 0), 0, [1, 3, 1, 2, 0]),
        ((2, 2, 2), 1, [1, 3, 2]),
        ((1, 8, 1), 2, [1, 3, 2]),
        ((0, 1, 0), 0, [0, 3, 0]),
        ((0, 0, 0), 0, [0, 0, 0]),
        ((8, 3), 1, [3, 1]),
        ((3, 3), 1, [1, 3]),
        ((0, 1), 0, [0, 3]),
    ],
    ids=str,
)
def test_favours_go_by_offer_then_turn_order_and_never_for_nothing(golds, pharaoh, favours):
    match = offer(blank_game(len(golds), pharaoh), *[(gold,) for gold in golds])
    assert [sum(estate.pyramids) for estate in table(match).estates] == favours


def test_offered_cards_are_spent_only_when_all_are_revealed():
    match = offer(blank_game(2), (8, 0, 1))
    assert table(match).estates[0].hand == (0, 1, 2, 3, 8)
    assert match.view(0).table == match.view(1).table == table(match)
    match.play(Offer(1, (0,)))
    assert table(match).estates[0].hand == (0, 2, 3)


def test_seats_offer_in_any_order_but_once_each():
    match = play_quietly(blank_game(3), "offer")
    match.play(Offer(1, (0,)))
    assert match.waiting == (0, 2)
    with refused("illegal.not_your_turn"):
        match.play(Offer(1, (1,)))


@pytest.mark.parametrize(
    ("gold", "why"), [((), "empty_offer"), ((4,), "no_such_card"), ((1, 1), "card_twice")]
)
def test_a_wrong_offer_is_refused(gold, why):
    match = play_quietly(blank_game(2), "offer")
    with refused(f"illegal.{why}"):
        match.play(Offer(0, gold))
