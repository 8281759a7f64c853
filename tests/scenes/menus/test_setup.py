import shutil

import pygame
import pytest

from game.base.paths import LEVELS
from game.base.text import say
from game.core.looks import Portrait
from game.core.opponents import Opponent
from game.enigma.pace import usual_sand
from game.enigma.race import RELAXED_SECONDS
from game.match.strengths import bot_strength
from game.storage.history import Rating
from scenes.stack import routes
from scenes.theme import Gap
from scenes.ui import Image
from tests.scenes import proofreading
from tests.scenes.driver import plan
from tests.scenes.setting_up import choose, click, open_guest, set_seats

GAMES = ["enigma", "amunre"]


def opponents(driver):
    return [seat.opponent.step for seat in driver.match.seats if seat.opponent]


def rate(driver, monkeypatch, game, step):
    rating = Rating(bot_strength(game, Opponent(str(step))) + 10, 50)
    monkeypatch.setattr(driver.context.history, "ratings", lambda *_: [rating])


@pytest.mark.parametrize("game", GAMES)
def test_the_ready_table_has_few_controls_and_starts_by_enter(driver, game):
    driver.click(game)
    assert len(driver.targets()) <= 14
    assert say("rating.rated") in driver.texts()
    driver.key(pygame.K_RETURN)
    assert driver.match.seats[0].profile == driver.context.players.current.id
    assert opponents(driver) == [1, 2]
    assert driver.match.record.rated


def test_the_opponents_follow_the_rating_until_others_are_chosen(driver, monkeypatch):
    def start(*choices):
        driver.go(routes.Setup("amunre"))
        driver.wait()
        click(driver, *choices, "start")
        return sorted(opponents(driver))

    assert start() == [1, 2]
    rate(driver, monkeypatch, "amunre", 5)
    assert start() == [5, 6]
    assert start("seat-1", "level-8") == [6, 8]
    rate(driver, monkeypatch, "amunre", 2)
    assert start() == [6, 8]


def test_plain_bots_become_different_named_opponents(driver):
    driver.go(routes.Setup("amunre", plan("amunre", "human,hard,hard,8,easy")))
    driver.wait()
    driver.click("start")
    assert opponents(driver) == [7, 6, 8, 2]


def test_an_opponent_cannot_sit_twice(driver):
    click(driver, "amunre", "add-opponent")
    driver.tap(driver.targets()["level-2"].rect.center)
    assert driver.notice == "Ipy already has a seat"


def test_only_what_applies_is_offered(driver):
    driver.click("enigma")
    set_seats(driver, "human,human,human,human")
    assert not {"add-person", "add-opponent"} & driver.targets().keys()
    driver.click("more")
    assert not [name for name in driver.targets() if name.startswith(("pace", "clear", "sand"))]


def test_a_person_replaces_the_last_opponent_at_a_full_table(driver):
    click(driver, "enigma", "add-opponent", "level-5", "add-person", "guest", "start")
    assert [seat.level for seat in driver.match.seats] == ["human", "1", "2", "human"]


def test_what_differs_from_the_usual_is_summed_up_and_a_handicap_is_not_rated(driver):
    driver.click("enigma")
    choose(driver, "goal-6", "first-1", "handicap-0", "placed-1", "close")
    summary = "First turn: Wenu · Points to win: 6 · Mira’s handicap: 1 piece placed"
    assert {summary, say("not_rated.handicap")} <= set(driver.texts())


def test_a_guest_cannot_take_a_players_name(driver):
    driver.context.players.add("Bora", Portrait.IBIS)
    driver.click("amunre")
    open_guest(driver)
    driver.click("name")
    driver.type("bora")
    driver.click("close")
    driver.tap(driver.targets()["start"].rect.center)
    assert driver.notice == say("setup.name_taken")


def fill_in(driver):
    driver.click("enigma")
    open_guest(driver)
    driver.click("name")
    driver.type("미나 <b>")
    click(driver, "close", "seat-2", "level-8", "scoring-claim")
    choose(driver, "first-2", "goal-6", "handicap-3", "sand+10", "sand-1", "placed-2", "close")
    click(driver, "seat-1", "remove", "start")
    return driver.match.record


def test_every_choice_reaches_the_game_and_stays_with_its_seat(driver):
    record = fill_in(driver)
    assert [seat.name for seat in record.seats] == ["Mira", "Sekhet", "미나 <b>"]
    assert [seat.level for seat in record.seats] == ["human", "8", "human"]
    setup = record.setup
    assert (setup["first"], setup["scoring"], setup["sand"]) == (1, "claim", [21, 21, 30])
    assert (setup["goal"], setup["placed"], setup["pace"]) == (6, [0, 0, 2], "match")


@pytest.mark.parametrize(
    ("choices", "sand"),
    [
        (["grade-5"], usual_sand(5)),
        (["glass-relaxed", "grade-1"], 2 * usual_sand(1)),
        (["glass-custom", "sand+10", "sand-1", "grade-5"], 69),
        (["glass-custom", *["sand-10"] * 7], 1),
        (["handicap-1", "sand+1", "close", "glass-none"], RELAXED_SECONDS),
    ],
)
def test_the_sand_follows_the_grade_the_glass_or_a_number(driver, choices, sand):
    driver.click("enigma")
    choose(driver, *choices)
    assert driver.scene.config.options["sand"] == [sand] * 3


def test_a_number_of_seconds_comes_back_as_the_glass_and_not_as_handicaps(driver):
    driver.click("enigma")
    choose(driver, "glass-custom", "sand+1", "handicap-2", "sand+10", "close")
    driver.click("start")
    assert driver.match.record.setup["sand"] == [61, 61, 71]
    driver.go(routes.Setup("enigma"))
    assert "Hourglass: 61 s · Ipy’s handicap: 71 s" in driver.texts()


def test_the_last_table_is_remembered_by_the_next_run(launch):
    first = launch()
    before = fill_in(first)
    first.data.writer.wait()

    second = launch()
    click(second, "enigma", "start")
    after = second.match.record
    assert after.seats == before.seats
    assert [after.setup[key] for key in ("first", "scoring", "sand")] == [1, "claim", [21, 21, 30]]


def test_a_start_player_whose_seat_is_removed_is_drawn_instead(driver):
    driver.click("amunre")
    choose(driver, "first-2")
    click(driver, "seat-2", "remove")
    assert driver.scene.config.options == {}


def test_a_damaged_level_file_is_named_and_the_form_stays(launch, tmp_path):
    levels = shutil.copytree(LEVELS, tmp_path / "levels")
    (levels / "amunre" / "tables.toml").write_text("format = 1\nflood = 'high'")
    driver = launch(levels=levels)
    driver.click("amunre")
    driver.click("start")
    assert "tables.toml: flood must be a list" in driver.scene.lines[0][0]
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
    for choice in (game, "add-opponent", "level-4", "rules"):
        driver.click(choice)
    assert type(driver.scene).__name__ == "Rulebook"
    driver.click("close")
    assert len(driver.scene.roster.seats) == 4


def test_a_full_table_keeps_its_portraits_in_their_cards_with_larger_text(driver):
    driver.context.settings.large_text = True
    driver.go(routes.Setup("enigma", plan("enigma", "human,1,2,3")))
    driver.wait()
    measure = driver.scene.canvas.pictures.measure
    images = [node for node in driver.scene.tree.nodes if isinstance(node, Image)]
    assert all(measure(each.picture)[1] <= each.rect.height + Gap.TIGHT for each in images)
    assert not proofreading.text_faults(driver)


@pytest.mark.parametrize("game", GAMES)
def test_more_options_is_beside_the_buttons_that_add_a_seat(driver, game):
    driver.click(game)
    driver.reach("add-opponent")
    driver.key(pygame.K_RIGHT)
    assert driver.focused == "more"
