import shutil

import pygame
import pytest

from game.base.paths import LEVELS
from game.core.seats import Seat, SeatKind
from game.enigma.pace import usual_sand
from game.enigma.race import RELAXED_SECONDS
from scenes.stack import routes
from scenes.stack.dialogs import ErrorDialog


def rename(driver, seat, name):
    driver.click(f"name-{seat}")
    driver.key(pygame.K_END)
    for _ in range(16):
        driver.key(pygame.K_BACKSPACE)
    driver.type(name)


def fill_in(driver):
    driver.click("enigma")
    rename(driver, 0, "미나 <b>")
    rename(driver, 1, " ")
    for choice in ("count-2", "seat-1-bot", "level-hard", "first-1", "scoring-claim", "goal-6"):
        driver.click(choice)
    for choice in ("handicap-0", "sand+10", "sand-1", "placed-2", "close", "start"):
        driver.click(choice)
    return driver.match.record


def test_every_choice_reaches_the_game(driver):
    record = fill_in(driver)
    assert record.seats == (Seat("미나 <b>", SeatKind.HUMAN), Seat("Ramose", SeatKind.HARD))
    setup = record.setup
    assert (setup["first"], setup["scoring"], setup["sand"]) == (1, "claim", [30, 21])
    assert (setup["goal"], setup["placed"], setup["pace"]) == (6, [2, 0], "match")


@pytest.mark.parametrize(
    ("choices", "sand"),
    [
        (["grade-5"], usual_sand(5)),
        (["glass-next", "grade-1"], 2 * usual_sand(1)),
        (["glass-next", "glass-next", "sand+10", "sand-1", "grade-5"], 69),
        (["glass-next", "glass-next", *["sand-10"] * 7], 1),
        (["handicap-1", "sand+1", "close", "glass-back"], RELAXED_SECONDS),
    ],
)
def test_the_sand_follows_the_grade_the_glass_or_a_number(driver, choices, sand):
    for choice in ("enigma", *choices):
        driver.click(choice)
    assert driver.scene.options()["sand"] == [sand] * 3


def test_a_number_of_seconds_comes_back_as_the_glass_and_not_as_handicaps(driver):
    choices = "glass-next", "glass-next", "sand+1", "handicap-2", "sand+10", "close", "start"
    for choice in ("enigma", *choices):
        driver.click(choice)
    assert driver.match.record.setup["sand"] == [61, 61, 71]
    driver.go(routes.Setup("enigma"))
    labels = [driver.targets()[f"handicap-{seat}"].label for seat in range(3)]
    assert labels == ["No handicap", "No handicap", "71 s"]


def test_the_last_table_is_remembered_by_the_next_run(launch):
    first = launch()
    before = fill_in(first)
    first.data.writer.wait()

    second = launch()
    second.click("enigma")
    second.click("start")
    after = second.match.record
    assert after.seats == before.seats
    assert [after.setup[key] for key in ("first", "scoring", "sand")] == [1, "claim", [30, 21]]


def test_a_start_player_whose_seat_is_removed_is_drawn_instead(driver):
    for choice in ("amunre", "count-5", "first-4", "count-2"):
        driver.click(choice)
    assert driver.scene.options() == {}


def test_a_damaged_level_file_is_named_and_the_form_stays(launch, tmp_path):
    levels = shutil.copytree(LEVELS, tmp_path / "levels")
    (levels / "amunre" / "tables.toml").write_text("format = 1\nflood = 'high'")
    driver = launch(levels=levels)
    driver.click("amunre")
    driver.click("start")
    assert isinstance(driver.scene, ErrorDialog)
    assert "tables.toml: flood must be a list" in str(driver.scene.error)
    driver.click("close")
    assert "start" in driver.targets()


def test_a_damaged_scenery_picture_is_named_before_any_table_is_drawn(launch, tmp_path):
    levels = shutil.copytree(LEVELS, tmp_path / "levels")
    (levels / "enigma" / "art" / "gear-4.svg").write_text("not a picture")
    driver = launch(levels=levels)
    driver.click("enigma")
    assert "gear-4.svg" in str(driver.scene.error)


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_the_rules_open_and_the_form_keeps_its_choices(driver, game):
    for choice in (game, "count-4", "rules"):
        driver.click(choice)
    assert type(driver.scene).__name__ == "Rulebook"
    driver.click("close")
    assert driver.scene.count == 4
