import pygame
import pytest

from scenes.enigma.table.scene import EnigmaScene
from scenes.table.pause import TablePause
from tests.scenes.hands import play_until_turn


def test_a_scene_under_an_overlay_is_deaf_and_still(driver):
    match = driver.start("enigma", "hard,human", first=1)
    chamber = driver.targets()["weights"].rect.center
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    driver.tap(chamber)
    driver.wait(60)
    assert isinstance(driver.scene, TablePause)
    assert match.length == 0

    driver.click("resume")
    driver.tap(chamber)
    assert isinstance(driver.scene, EnigmaScene)
    assert match.length == 1


def test_a_press_that_slides_off_a_control_does_nothing(driver):
    match = driver.start("enigma", "human,hard", first=0)
    driver.drag(driver.targets()["weights"].rect.center, (900, 500))
    assert match.length == 0


def test_the_rest_of_a_double_click_is_ignored_even_after_a_slow_frame(driver):
    cover = driver.targets()["cover-enigma"].rect
    driver.click("enigma")
    point = driver.targets()["seat-0"].rect.clip(cover).center
    driver.click("back")

    driver.tap(point)
    driver.app.update(0.9)
    driver.tap(point)
    assert not driver.scene.is_overlay
    driver.wait()
    driver.tap(point)
    assert driver.scene.is_overlay


@pytest.mark.parametrize("size", [(1024, 600), (1024, 768), (2560, 1080)])
@pytest.mark.parametrize(("game", "seats", "phase"), [("enigma", 4, "lay"), ("amunre", 5, "build")])
def test_buttons_stay_apart_and_inside_any_window(driver, game, seats, phase, size):
    driver.start(game, "human" + ",easy" * (seats - 1))
    play_until_turn(driver, phase)
    driver.resize(size)
    rects = [each.rect for each in driver.targets().values()]
    assert all(driver.scene.screen.contains(rect) and min(rect.size) >= 48 for rect in rects)
    assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_repainting_only_what_changed_gives_the_same_frame_as_repainting_all(driver, game):
    driver.start(game, "easy,easy,easy")
    for _ in range(40):
        for _ in range(4):
            driver.wait(0.11)
        patched = driver.frame()
        driver.surface.fill("magenta")
        driver.scene.canvas.display.invalidate()
        driver.app.draw()
        assert driver.frame() == patched
