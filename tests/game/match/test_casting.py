import pytest

from game.base.paths import LEVELS
from game.base.text import speaking
from game.core.opponents import Opponent
from game.core.seats import Seat, SeatKind, looks_of, seats_for
from game.match.casting import plain_bots, with_stand_ins
from game.match.match import Match, MatchConfig
from game.match.record import Record, write_seats
from game.match.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", [SeatKind.EASY, SeatKind.MEDIUM, SeatKind.HARD])
def test_plain_bots_keep_their_level_and_look_like_different_opponents(game, kind):
    bots = plain_bots(game, [kind] * 4)
    assert [bot.level for bot in bots] == [kind] * 4
    faces = [bot.face for bot in bots]
    assert len(set(faces)) == 4
    with speaking("ko"):
        assert [look.portrait for look in looks_of(bots)[:4]] == [face.portrait for face in faces]


@pytest.mark.parametrize("game", GAMES)
def test_a_records_plain_bots_are_shown_as_opponents_and_stored_as_they_were(game):
    seats = seats_for([SeatKind.HUMAN, SeatKind.HARD, SeatKind.HARD, Opponent.LIONESS])
    match = MatchConfig(game, seats).deal(LEVELS, 1)
    assert match.record.to_json()["seats"] == write_seats(seats)
    assert match.move_request(1).level is SeatKind.HARD
    bots = Match(Record.from_json(match.record.to_json())).seats[1:]
    assert len({bot.face for bot in bots}) == 3
    with speaking("ko"):
        assert [bot.shown_name for bot in bots] == [bot.face.shown_name for bot in bots]


def test_a_bot_keeps_a_name_of_its_own_and_takes_nobody_elses():
    nearest = plain_bots("amunre", [SeatKind.EASY])[0].name
    seats = Seat(nearest, SeatKind.HUMAN), Seat("", SeatKind.EASY), Seat("Deep", SeatKind.HARD)
    _, nameless, own = with_stand_ins("amunre", seats)
    assert nameless.shown_name == nameless.face.shown_name != nearest
    assert (own.shown_name, own.face is not None) == ("Deep", True)
