"""What a province at auction is said to do for a player."""

import pytest

from game.amunre.moves import Bid
from game.amunre.prospect import Odds, prospect
from tests.game.amunre.staging import card, new_game, play_quietly
from tests.game.support import table


def second_lot(first, second, rival):
    """The prospect of seat 1's second province, when seat 0 has the rival's province."""
    now = table(play_quietly(new_game([rival], [first, second]), "bid", auction=1))
    return prospect(now, 1, 1)


def test_fields_pay_by_the_flood_and_caravans_only_when_it_is_low():
    assert second_lot(card(), card(fields=3, caravans=1), card()).pay == (13, 16, 9, 12)


@pytest.mark.parametrize(("had", "more", "reaches"), [(5, 3, False), (5, 4, True), (9, 1, False)])
def test_the_field_bonus_is_named_only_for_the_province_that_reaches_it(had, more, reaches):
    gain = second_lot(card(fields=had), card(fields=more), card())
    assert (gain.fields, gain.reaches_field_bonus) == (had + more, reaches)


@pytest.mark.parametrize(("more", "passes"), [(1, Odds.NEVER), (2, Odds.SURE)])
def test_a_tie_on_ankhs_neither_crowns_nor_saves_the_later_player(more, passes):
    gain = second_lot(card(ankhs=1), card(ankhs=more), card(ankhs=2))
    assert (gain.becomes_pharaoh, gain.escapes_fewest_ankhs) == (passes, passes)


@pytest.mark.parametrize(("ankhs", "loses"), [(0, Odds.SURE), (1, Odds.NEVER)])
def test_covering_ankhs_can_cost_the_pharaoh_and_leave_the_fewest(ankhs, loses):
    own, rival = [*[card(ankhs=1)] * 3, card(ankhs=ankhs)], [card(ankhs=1)] * 4
    now = table(play_quietly(new_game(own, rival), "bid", kingdom=1))
    gain = prospect(now, 0, 0)
    assert (gain.loses_pharaoh, gain.falls_to_fewest_ankhs) == (loses, loses)


def first_row(*ankhs, pharaoh):
    return play_quietly(new_game(*([card(ankhs=n)] for n in ankhs), pharaoh=pharaoh), "bid")


def test_no_crown_is_promised_when_a_rival_must_take_more_ankhs_from_the_row():
    now = table(first_row(1, 3, 0, pharaoh=1))
    crowns = [prospect(now, 0, lot).becomes_pharaoh for lot in range(3)]
    assert crowns == [Odds.NEVER, Odds.SURE, Odds.NEVER]


def test_the_pharaoh_is_warned_of_a_rivals_ankhs_in_the_row():
    now = table(first_row(1, 3, 0, pharaoh=0))
    gains = [prospect(now, 0, lot) for lot in range(3)]
    assert [each.loses_pharaoh for each in gains] == [Odds.SURE, Odds.NEVER, Odds.SURE]
    assert [each.falls_to_fewest_ankhs for each in gains] == [Odds.NEVER, Odds.NEVER, Odds.SURE]


@pytest.mark.parametrize(("lot", "odds"), [(1, Odds.NEVER), (2, Odds.SURE)])
def test_a_standing_bid_settles_what_was_only_possible(lot, odds):
    match = first_row(2, 2, 0, pharaoh=2)
    assert prospect(table(match), 0, 0).becomes_pharaoh is Odds.MAYBE
    match.play(Bid(2, lot, 0))
    assert prospect(table(match), 0, 0).becomes_pharaoh is odds
