"""A table's scene has no way to a game's secrets."""

import pytest

from game.match.match import Match
from game.match.record import Record
from tests.scenes.holdings import held_by


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_a_table_has_no_way_to_the_match_or_its_record(driver, game):
    match = driver.start(game, "human,easy")
    held = dict(held_by(driver.scene))
    assert held["scene.match"].seats == match.seats
    assert [path for path, value in held.items() if isinstance(value, Match | Record)] == []
