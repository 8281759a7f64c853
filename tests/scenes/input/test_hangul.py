import pygame
import pytest

from game.core.seats import LONGEST_NAME
from scenes.stack import routes
from tests.scenes.setting_up import click, open_guest


@pytest.fixture
def setup(driver):
    driver.go(routes.Setup("enigma"))
    driver.wait()
    scene = driver.scene
    open_guest(driver)
    driver.reach("name")
    return scene


def compose(driver, text):
    driver.send(pygame.TEXTEDITING, text=text, start=0, length=len(text))
    driver.wait(0)


def test_each_stage_of_a_syllable_is_seen_and_the_syllable_is_typed_once(driver, setup):
    frames = set()
    for stage in "ㅁ미민":
        compose(driver, stage)
        assert setup.roster.seats[-1].name == stage
        frames.add(driver.frame())
    assert len(frames) == 3
    driver.type("미")
    compose(driver, "나")
    compose(driver, "")
    driver.type("나")
    assert setup.roster.seats[-1].name == "미나"


def test_keys_belong_to_the_input_method_while_it_composes(driver, setup):
    driver.type("김")
    compose(driver, "민")
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        driver.key(key)
    compose(driver, "미")
    assert (driver.focused, setup.roster.seats[-1].name) == ("name", "김미")


def test_an_unfinished_syllable_is_kept_when_the_game_is_started(driver, setup):
    compose(driver, "솔")
    click(driver, "close", "start")
    assert driver.match.seats[-1].name == "솔"


def test_composing_keeps_to_the_longest_name(driver, setup):
    driver.type("가" * (LONGEST_NAME - 1))
    compose(driver, "나")
    driver.type("나")
    compose(driver, "다")
    driver.type("다")
    assert setup.roster.seats[-1].name == "가" * (LONGEST_NAME - 1) + "나"
