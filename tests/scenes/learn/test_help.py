import shutil

import pygame
import pytest

from game.base.paths import LEVELS
from game.base.text import say
from game.enigma.race import RELAXED_SECONDS
from game.learn.rule_numbers import RuleNumbers
from game.puzzles.kinds import KINDS
from scenes.draw.text_overflows import collecting_faults
from scenes.learn.rules.book import Rulebook
from scenes.stack import routes
from tests.scenes.hands import play_until, play_until_turn, reach_puzzle, start_race
from tests.scenes.setting_up import choose
from tests.scenes.solving import bench_of


def ask(driver):
    driver.key(pygame.K_F1)
    driver.wait()
    assert isinstance(driver.scene, Rulebook)
    return driver.scene


def topic_now(driver):
    before, topic = driver.scene, ask(driver).page.topic
    driver.click("close")
    assert driver.scene is before
    return topic


def text_of(book):
    return say(book.page.text_key, **book.numbers.values)


@pytest.mark.usefixtures("undrawn")
def test_it_opens_at_each_step_of_amun_re(driver):
    driver.start("amunre", "human,easy")
    table = driver.scene
    for phase, event_after in (("hand", ""), ("bid", ""), ("offer", "offer"), ("build", "score")):
        play_until_turn(driver, phase)
        assert topic_now(driver) == f"amunre.{phase}"
        if event_after:
            play_until(
                driver,
                lambda: table.session.timeline.animation and table.session.timeline.animation.held,
            )
            assert topic_now(driver) == f"amunre.{event_after}"
    play_until_turn(driver, "cover")
    assert topic_now(driver) == "amunre.cover"


@pytest.mark.usefixtures("undrawn")
def test_it_opens_at_each_step_of_enigma_and_from_the_pause_menu(driver):
    driver.start("enigma", "human,easy", first=0)
    assert topic_now(driver) == "enigma.choose"
    play_until_turn(driver, "lay")
    driver.click("menu")
    driver.click("rules")
    assert driver.scene.page.topic == "enigma.lay"


def test_in_a_race_the_clock_stops_and_nothing_of_the_puzzle_shows(driver):
    frames = []
    for seed in (1, 2):
        race = start_race(driver, "shards", seed=seed)
        reach_puzzle(driver)
        driver.wait(2)
        used = race.live_race.clock.ms
        driver.key(pygame.K_F1)
        driver.wait(0)
        frames.append((bench_of(race).puzzle, driver.frame()))
        assert driver.scene.page.topic == "puzzles.shards"
        driver.wait(500)
        driver.key(pygame.K_ESCAPE)
        assert (driver.scene, race.live_race.clock.ms) == (race, used)
    (puzzle, frame), (other_puzzle, other_frame) = frames
    assert puzzle != other_puzzle
    assert frame == other_frame


def test_it_opens_at_the_puzzle_in_hand_in_practice(driver):
    driver.click("puzzles")
    assert topic_now(driver) == "arcade.practice"
    driver.click("practice")
    assert topic_now(driver) in ("arcade.practice", "puzzles.weights")


@pytest.mark.usefixtures("undrawn")
def test_enigmas_numbers_and_scoring_are_those_of_the_game(driver):
    driver.start("enigma", "easy,human", goal=9, sand=[10, 20], scoring="claim")
    book = ask(driver)
    for topic, expected in (("aim", "score of 9"), ("race", "20 s"), ("claim", "stands on.")):
        driver.click(f"enigma.{topic}")
        assert expected in text_of(book)
    driver.start("enigma", "easy,human", sand=[RELAXED_SECONDS] * 2)
    book = ask(driver)
    for topic, expected in (("race", "no hourglass"), ("score", "each amber triangle")):
        driver.click(f"enigma.{topic}")
        assert expected in text_of(book)


@pytest.mark.parametrize(
    ("topic", "options"),
    [("offer", {"flood": [2, 3, 40]}), ("build", {"costs": list(range(1, 101))})],
)
def test_amun_res_tables_are_drawn_from_the_game(driver, topic, options):
    driver.context.settings.reduced_motion = True
    frames = []
    for edits in ({}, {}, options):
        driver.start("amunre", "human,easy", **edits)
        ask(driver)
        driver.click(f"amunre.{topic}")
        frames.append(driver.frame())
    assert frames[0] == frames[1] != frames[2]


def test_the_set_up_form_counts_before_the_game_starts(driver):
    driver.click("enigma")
    driver.click("scoring-claim")
    choose(driver, "glass-relaxed")
    driver.click("rules")
    assert (driver.scene.numbers.scoring, driver.scene.numbers.sand) == ("claim", 42)


def test_edited_tables_are_quoted_and_broken_ones_do_not_shut_the_rules(tmp_path):
    tables = shutil.copytree(LEVELS / "amunre", tmp_path / "amunre") / "tables.toml"
    tables.write_text("format = 1\nflood = [1, 2, 3]\ncosts = [5]")
    assert RuleNumbers.usual(tmp_path) == RuleNumbers((1, 2, 3), (5,))
    tables.write_text("flood = ?")
    assert RuleNumbers.usual(tmp_path) == RuleNumbers.usual(LEVELS)


@pytest.mark.parametrize("large_text", [False, True])
def test_every_page_and_the_credits_can_be_reached_by_keys_and_their_text_fits(driver, large_text):
    driver.context.settings.large_text = large_text
    driver.press("learn")
    with collecting_faults() as text_faults:
        driver.press("credits")
        driver.press("close")
        driver.press("rules-enigma")
        seen = []
        for _ in driver.scene.pages:
            seen.append(driver.scene.page)
            driver.press("next")
    assert seen == driver.scene.pages
    shipped = ("enigma", "puzzles", "amunre", "arcade", "controls")
    assert sum(page.chapter in shipped for page in seen) == 23 + len(KINDS)
    assert text_faults == set()


def test_a_swipe_turns_the_page(driver):
    book = ask(driver)
    driver.drag((900, 500), (400, 500))
    assert book.page is book.pages[1]


def test_a_puzzles_page_names_the_device_in_hand(driver):
    driver.go(routes.Rules("puzzles.conduits"))
    assert "Drag a pipe" in " ".join(driver.texts())
    driver.pad(pygame.K_DOWN)
    said = " ".join(driver.texts())
    assert "A picks a pipe up and puts it down. RB turns it." in said
    assert "Drag" not in said
