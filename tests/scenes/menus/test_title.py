import shutil

import pygame
import pytest

from game.base import text
from scenes.app.greeting import greet


@pytest.fixture
def second_language(tmp_path, monkeypatch):
    folder = shutil.copytree(text._FOLDER, tmp_path / "text")
    (folder / "fr.toml").write_text('language.name = "Français"\ntitle.new_game = "Jouer"', "utf-8")
    monkeypatch.setattr(text, "_FOLDER", folder)
    return "fr"


@pytest.mark.parametrize("door", ["journey", "saves", "puzzles", "learn", "player", "settings"])
def test_each_door_leads_away_and_back(driver, door):
    title = type(driver.scene)
    driver.click(door)
    assert not isinstance(driver.scene, title)
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    assert isinstance(driver.scene, title)


def test_enter_twice_starts_a_game(driver):
    for _ in range(2):
        driver.key(pygame.K_RETURN)
        driver.wait()
    assert driver.match.seats[0].profile == driver.data.players.current.id


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_after_the_first_launch_enter_twice_starts_either_game(launch, game):
    driver = launch(newcomer=True)
    greet(driver.app.context)
    driver.wait(0)
    driver.type("Bo")
    driver.wait()
    driver.key(pygame.K_RETURN)
    driver.wait()
    driver.click("no")
    driver.press(game)
    driver.key(pygame.K_RETURN)
    assert (driver.match.game.name, driver.match.seats[0].name) == (game, "Bo")


def test_the_first_launch_asks_for_a_name_and_offers_the_first_lesson_once(launch):
    driver = launch(newcomer=True)
    assert "Mira" not in driver.texts()
    greet(driver.app.context)
    driver.wait()
    driver.type("보라")
    driver.click("portrait-ibis")
    driver.key(pygame.K_RETURN)
    driver.wait()
    assert driver.scene.game == "enigma"
    driver.click("no")
    driver.close()
    driver = launch(newcomer=True)
    greet(driver.app.context)
    assert (driver.data.players.all, "보라" in driver.texts()) == ([(0, "보라", "ibis")], True)


def test_the_name_can_be_skipped_and_is_not_asked_for_again(driver):
    title = driver.scene
    greet(driver.app.context)
    driver.wait()
    driver.click("skip")
    greet(driver.app.context)
    assert (driver.scene, driver.data.players.current.name) == (title, "")


def test_the_language_switches_at_once_and_is_remembered(second_language, launch):
    driver = launch()
    driver.click(f"language-{second_language}")
    assert driver.targets()["enigma"].label == "Jouer"
    driver.close()
    assert launch().data.settings.language == second_language
