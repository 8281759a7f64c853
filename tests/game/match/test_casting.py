import pytest

from game.base.text import speaking
from game.core.seats import SeatKind, looks_of
from game.match.casting import plain_bots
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
