"""Opening a record after a restart, as the `open` command does."""

import shutil

import pytest

from scenes.stack import routes
from tests.scenes import hands


def reopen(driver, path):
    driver.go(routes.Title())
    driver.go(routes.OpenFile(path))
    driver.wait()


@pytest.mark.parametrize(("game", "moves"), [("amunre", 4), ("enigma", 5)])
def test_a_copy_from_the_middle_of_a_game_offers_the_later_save(driver, tmp_path, game, moves):
    match = driver.start(game, "human,easy")
    hands.play_until(driver, lambda: match.length >= moves)
    copy, length = shutil.copy(*driver.saved_games(), tmp_path / "copy.json"), match.length
    hands.play_until(driver, lambda: match.length > length + 1)
    reopen(driver, copy)
    driver.click("later")
    assert driver.match.length >= match.length
