import shutil

import pygame
import pytest

from game.base import text


@pytest.fixture
def second_language(tmp_path, monkeypatch):
    folder = shutil.copytree(text._FOLDER, tmp_path / "text")
    (folder / "fr.toml").write_text('language.name = "Français"\ntitle.new_game = "Jouer"', "utf-8")
    monkeypatch.setattr(text, "_FOLDER", folder)
    return "fr"


@pytest.mark.parametrize("door", ["attack", "saves", "puzzles", "learn", "player", "settings"])
def test_each_door_leads_away_and_back(driver, door):
    title = type(driver.scene)
    driver.click(door)
    assert not isinstance(driver.scene, title)
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    if door == "attack":
        driver.click("leave")
        driver.click("back")
    assert isinstance(driver.scene, title)


def test_the_language_switches_at_once_and_is_remembered(second_language, launch):
    driver = launch()
    driver.click(f"language-{second_language}")
    assert driver.targets()["enigma"].label == "Jouer"
    driver.close()
    assert launch().data.settings.language == second_language
