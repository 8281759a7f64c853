import pytest

from game.base.reading import Node
from game.base.text import use_language
from game.core.opponents import Opponent
from game.core.seats import LEVEL_BY_WORD, SeatKind, looks_of, seats_for
from game.match.record import read_seat, write_seat
from game.match.strengths import bot_strength, closest_opponent


@pytest.mark.parametrize("opponent", Opponent)
def test_an_opponent_is_stored_beside_one_of_the_four_words(opponent):
    (seat,) = seats_for([opponent])
    written = write_seat(seat)
    assert written["player"] in {"easy", "medium", "hard"}
    assert written["opponent"] == opponent.step
    assert read_seat(Node(written)).level is opponent


@pytest.mark.parametrize("step", [0, 9, "3", None, True, 2.5, [], 8])
def test_a_step_that_is_unknown_or_of_another_player_is_ignored(step):
    seat = read_seat(Node({"name": "Bo", "player": "easy", "opponent": step}))
    assert seat.level is SeatKind.EASY


def test_an_opponent_brings_a_name_and_a_portrait():
    seats = seats_for([LEVEL_BY_WORD[word] for word in ("human", "3", "3")])
    assert [look.portrait for look in looks_of(seats)[:3]] == ["cat", "camel", "camel"]
    assert [seat.shown_name for seat in seats] == ["Mira", "Zahir", "Tiye"]
    use_language("ko")
    assert seats[1].shown_name == "자히르"


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_the_closest_opponent_follows_the_strength(game):
    assert [closest_opponent(game, bot_strength(game, o) + 20) for o in Opponent] == list(Opponent)
    assert closest_opponent(game, -5000) is Opponent.HARE
    assert bot_strength(game, SeatKind.HARD) == bot_strength(game, Opponent.LIONESS)
