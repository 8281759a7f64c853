"""Copying and entering codes, playing missed puzzles again, and the harder benches."""

from dataclasses import replace

import pygame
import pytest

from game.base.text import say
from game.enigma.moves import GiveUp
from game.puzzles.codes import code_of, puzzle_of
from game.puzzles.weights import Weights
from scenes.arcade.results import AttackResults
from scenes.stack import routes
from tests.scenes.arcade.playing import begin, go, win
from tests.scenes.solving import solve_by_keys

CODE = "65BW-3507-P2"


def test_a_copied_code_is_pasted_and_played_unrated(driver):
    first = go(driver, "puzzles", "practice", "grade-3", "ready").bench.puzzle
    go(driver, "code", "copy", "close", "next", "code", "enter", "paste", "save")
    assert driver.scene.bench.puzzle == first
    win(driver)
    assert driver.scene.session.solved
    assert driver.data.players.history().bests() == {}


def test_a_code_is_entered_by_keys_by_pasting_or_by_the_mouse_alone(driver):
    dialog = go(driver, "puzzles", "practice", "code", "enter")
    driver.type("65bw 35o7–p2")
    assert dialog.keyboard.text == CODE
    pygame.scrap.put_text(f"{CODE[:4].lower()}\n")
    driver.key(pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert dialog.keyboard.text == CODE[:4]
    go(driver, "clear", *(f"key-{letter}" for letter in CODE.replace("-", "") + "X"), "erase")
    assert dialog.keyboard.text == CODE
    driver.type(" ")
    driver.key(pygame.K_RETURN)
    assert driver.scene.bench.puzzle == puzzle_of(CODE)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(CODE[:-1], "typo"), (code_of(Weights((1,), (2,), 1)), "unsolvable"), ("", "empty")],
)
def test_a_code_that_cannot_be_played_says_why_and_stays(driver, typed, cause):
    dialog = go(driver, "puzzles", "practice", "code", "enter")
    driver.type(typed)
    driver.click("save")
    assert (driver.notice, driver.scene, dialog.keyboard.text) == (
        say(f"code.{cause}"),
        dialog,
        typed,
    )


def test_a_level_gives_its_code_only_once_it_is_solved(driver):
    level = go(driver, "puzzles", "journey", "stop-2", "play", "play", "ready")
    assert "code" not in driver.targets()
    win(driver)
    assert puzzle_of(go(driver, "code").code) == level.bench.puzzle


def test_the_puzzles_missed_in_a_time_attack_come_again_and_the_run_counts_once(driver):
    attack = go(driver, "puzzles", "attack")
    win(driver)
    begin(driver)
    skipped = attack.bench.puzzle
    last = go(driver, "skip", "ready").bench.puzzle
    driver.wait_until(lambda: isinstance(driver.scene, AttackResults), 20)
    driver.wait()
    bests = driver.data.players.history().bests()
    assert go(driver, "missed").bench.puzzle == skipped
    win(driver)
    assert go(driver, "next").bench.puzzle == last
    assert go(driver, "next").run == attack.run
    assert (
        len(driver.data.players.history().best_runs()),
        driver.data.players.history().bests(),
    ) == (1, bests)


def test_the_puzzles_missed_in_a_game_come_again(driver):
    match = driver.start("enigma", "human,easy", goal=3)
    given_up = []
    while not match.over:
        seat = match.waiting[0]
        move = replace(match.move_request(seat), level=match.seats[1].level).answer()
        if seat == 0 and move.do == "solve" and match.round <= 2:
            move = GiveUp(seat)
        if seat == 0 and move.do == "give_up":
            given_up.append(match.view(0).puzzle)
        match.play(move)
    driver.go(routes.Results(match))
    driver.wait()
    go(driver, "missed")
    for puzzle in given_up[:2]:
        assert driver.scene.bench.puzzle == puzzle
        begin(driver)
        go(driver, "solution", "next")
    assert len(given_up) >= 2


@pytest.mark.parametrize(("kind", "grade"), [("conduits", 7), ("blocks", 6)])
def test_a_harder_puzzle_is_solved_by_mouse_and_by_pad(driver, kind, grade):
    scene = go(driver, "puzzles", "practice", kind, f"grade-{grade}")
    win(driver)
    assert list(driver.data.players.history().bests()) == [(kind, grade)]
    driver.click("next")
    driver.key(pygame.K_h)
    solve_by_keys(driver, scene.bench, pad=True)
    assert scene.session.solved
    driver.wait()
    assert go(driver, "weights").bench.puzzle.known_grade == 5
    assert go(driver, "ready", "menu", "leave", "back", "player", "tab-bests").chosen == (
        "weights",
        1,
    )
