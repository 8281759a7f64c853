import pygame
import pytest

from game.match.record import Record
from tests.game.support import FIXTURES, example


@pytest.fixture(params=["amunre-4", "enigma-own-3"])
def name(request):
    return request.param


@pytest.fixture
def viewer(driver, name):
    driver.send(pygame.DROPFILE, file=str(FIXTURES / f"{name}.json"))
    driver.wait()
    return driver.scene


def test_playing_runs_to_the_recorded_result_and_saves_nothing(driver, viewer, name):
    driver.click("play")
    driver.wait_until(lambda: not viewer.playing, step=9)
    driver.click("results")
    assert list(driver.scene.result.scores) == example(name)["expected"]["scores"]
    assert not driver.data.saves.exists()


def test_stepping_and_scrubbing_reach_the_same_positions(driver, viewer, name):
    total, track = len(example(name)["moves"]), viewer.tree.rect_of("track")
    for _ in range(9):
        driver.click("next")
    driver.click("previous")
    stepped = viewer.match.view(None)
    driver.drag(track.center, (track.right + 30, track.y))
    assert viewer.match.over
    driver.drag(track.center, (track.x + track.width * 8 / total, track.y))
    assert (viewer.match.length, viewer.match.view(None)) == (8, stepped)


def test_playing_on_from_here_is_a_new_saved_game(driver, viewer, name):
    for _ in range(7):
        driver.key(pygame.K_RIGHT)
    driver.click("play-on")
    (save,) = driver.saved_games()
    assert list(Record.load(save).moves) == example(name)["moves"][:7]
