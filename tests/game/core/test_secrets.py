"""Each secret of both games, by name: who sees it, and from which move on."""

import pickle

import pytest

from game.amunre.moves import Offer
from game.enigma.moves import Choose, GiveUp, Solve
from tests.game.amunre import staging as amunre
from tests.game.enigma import staging as enigma
from tests.game.puzzles.samples import ANSWERS
from tests.game.support import as_json, replay, table

FACES = ("N:0 E S W", "NE:1 S W", "NS:2 E W", "NESW:3")


def everything_shown(match, seat):
    """The seat's view, the onlooker's view, and every event with its table."""
    return match.view(seat), match.view(None), match.history


def puzzles_shown(match, seat):
    """The kinds of puzzle that can be reached from what a seat is given, by any attribute."""
    data = pickle.dumps(everything_shown(match, seat))
    return {kind for kind in enigma.CHAMBERS if f"game.puzzles.{kind}".encode() in data}


@pytest.mark.parametrize("seat_count", [2, 3, 4])
def test_a_seat_sees_its_own_puzzle_alone_and_not_before_the_race_starts(seat_count):
    match, seats = enigma.new_game(seat_count), range(seat_count)
    for _ in range(2):  # in the second round, the first one's puzzles must be gone too
        for chooser in table(match).order:
            assert not any(puzzles_shown(match, seat) for seat in seats)
            match.play(Choose(chooser, enigma.CHAMBERS[chooser]))
        assert puzzles_shown(match, None) == set()
        for racer in seats:
            assert [puzzles_shown(match, s) for s in seats] == [{enigma.CHAMBERS[s]} for s in seats]
            match.play(GiveUp(racer))


def test_a_rivals_answer_is_not_shown():
    match = enigma.choose(enigma.new_game())
    match.play(Solve(0, 1000, {**ANSWERS["weights"], "mark": "secret-answer"}))
    assert b"secret-answer" not in pickle.dumps(everything_shown(match, 1))


def test_the_order_of_the_tiles_beneath_the_top_is_not_shown():
    first, second = (enigma.new_game(faces=f) for f in (FACES, (*FACES[:2], *FACES[:1:-1])))
    assert everything_shown(first, 0) == everything_shown(second, 0)
    assert everything_shown(enigma.choose(first), 0) == everything_shown(enigma.choose(second), 0)


@pytest.mark.parametrize("phase", ["hand", "bid", "offer"])
def test_the_order_of_the_undealt_provinces_is_not_shown(phase):
    cards = [amunre.card(fields=number) for number in range(9)]
    match = amunre.play_quietly(amunre.new_game(cards, cards), phase)
    record = as_json(match.record.to_json())
    dealt = {"hand": 0, "bid": 2, "offer": 6}[phase]
    for deck, drawn in zip(record["setup"]["kingdoms"], (dealt, 0, 0), strict=True):
        deck[drawn:] = deck[drawn:][::-1]
    assert everything_shown(replay(record), 0) == everything_shown(match, 0)


@pytest.mark.parametrize("offerer", range(3))
def test_a_sealed_offer_is_shown_to_no_rival_until_all_have_offered(offerer):
    low, high = (amunre.play_quietly(amunre.blank_game(3), "offer") for _ in range(2))
    low.play(Offer(offerer, (0,)))
    high.play(Offer(offerer, (3, 8)))
    assert low.record.moves != high.record.moves
    for rival in high.waiting:
        assert everything_shown(low, rival) == everything_shown(high, rival)
        assert low.move_request(rival) == high.move_request(rival)
        for match in (low, high):
            match.play(Offer(rival, (1,)))
    assert low.view(None) != high.view(None)
