from dataclasses import replace

import pytest

from game.base.reading import Parsed
from game.core.opponents import Opponent
from game.core.seats import LEVEL_BY_WORD, SeatKind, looks_of, seats_for
from game.match.record import read_seat, write_seat
from game.match.strengths import bot_strength, closest_opponents
from tests.game.support import deal, example, replay


@pytest.mark.parametrize("opponent", Opponent)
def test_an_opponent_is_stored_beside_one_of_the_four_words(opponent):
    (seat,) = seats_for([opponent])
    written = write_seat(seat)
    assert written["player"] in {"easy", "medium", "hard"}
    assert written["opponent"] == opponent.step
    assert read_seat(Parsed(written)).level is opponent


@pytest.mark.parametrize("step", [0, 9, "3", None, True, 2.5, [], 8])
def test_a_step_that_is_unknown_or_of_another_player_is_ignored(step):
    seat = read_seat(Parsed({"name": "Bo", "player": "easy", "opponent": step}))
    assert seat.level is SeatKind.EASY


def test_an_opponent_brings_a_name_and_a_portrait(speak):
    seats = seats_for([LEVEL_BY_WORD[word] for word in ("human", "3", "3")])
    assert [look.portrait for look in looks_of(seats)[:3]] == ["cat", "camel", "camel"]
    assert [seat.shown_name for seat in seats] == ["Mira", "Zahir", "Tiye"]
    speak("ko")
    assert seats[1].shown_name == "자히르"


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_the_closest_opponent_follows_the_strength(game):
    assert [closest_opponents(game, bot_strength(game, o) + 20)[0] for o in Opponent] == list(
        Opponent
    )
    assert closest_opponents(game, -5000)[0] is Opponent.HARE
    assert bot_strength(game, SeatKind.HARD) == bot_strength(game, Opponent.LIONESS)


def choices(game, phase, level, deals):
    """A level's move at each table of one phase, in games that Easy plays."""
    for seed in range(deals):
        match = deal(game, 2, seed, **({"grade": 1} if game == "enigma" else {}))
        while not match.over:
            request = match.move_request(match.waiting[0])
            if request.view.table.phase == phase:
                yield request.view.table, replace(request, level=level).answer()
            match.play(request.answer())


def test_the_trader_bids_on_caravans_and_the_farmer_on_fields():
    def symbols(level):
        """The caravans that it bids on, and the fields beyond the fewest in each row."""
        bids = [
            (t.lots, t.lots[move.province].card)
            for t, move in choices("amunre", "bid", level, 4)
            if all(lot.bidder is None for lot in t.lots)  # later bids often take what is left
        ]
        fields = (card.fields - min(lot.card.fields for lot in lots) for lots, card in bids)
        return sum(card.caravans for _, card in bids), sum(fields)

    trader, farmer = symbols(Opponent.CAMEL), symbols(Opponent.HIPPO)
    assert trader[0] > 1.5 * farmer[0]
    assert farmer[1] > 1.2 * trader[1]


def test_the_trader_stakes_more_tokens_than_the_beginner():
    def tokens(level):
        return sum(move.token is not None for _, move in choices("enigma", "lay", level, 1))

    assert tokens(Opponent.CAMEL) > tokens(Opponent.HARE)


@pytest.mark.parametrize("name", ["amunre-2", "enigma-claim-2"])
def test_every_step_moves_legally_and_the_last_as_hard_does(name):
    def move_of(level):
        match = replay(example(name, 4))
        move = replace(match.move_request(match.waiting[0]), level=level).answer()
        match.play(move)
        return move

    assert [move_of(each) for each in Opponent][-1] == move_of(SeatKind.HARD)
