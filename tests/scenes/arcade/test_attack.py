import pygame
import pytest

from game.arcade.attack import SKIP_MS, START_MS
from game.enigma import CHAMBERS
from game.puzzles.kinds import fingerprint
from scenes.arcade.attack import AttackScene
from scenes.arcade.hub import HubScene
from scenes.arcade.results import AttackResults
from scenes.sound import Ambience, Cue
from tests.scenes.arcade.playing import begin, go, win
from tests.scenes.solving import solve_by_keys
from tests.scenes.sound.listening import listening


def run_out(driver):
    begin(driver)
    driver.wait_until(lambda: isinstance(driver.scene, AttackResults), step=60)
    driver.wait(2)
    return driver.scene


def test_a_run_is_scored_celebrated_and_kept(launch):
    driver = launch()
    scene, kinds = go(driver, "puzzles", "attack"), []
    with listening() as heard:
        for _ in CHAMBERS:
            kinds.append(scene.bench.puzzle.kind)
            win(driver, 5)
        assert (kinds, scene.run.multiplier) == (list(CHAMBERS), 5)
        assert scene.run.sand_ms > START_MS
        assert heard.ambience is Ambience.SAND
        assert run_out(driver).new_best
    assert {Cue.POUR_BACK, Cue.FAIL, Cue.WIN} <= set(heard.cues)

    driver.click("again")
    win(driver)
    assert not run_out(driver).new_best
    driver.close()
    best, second = launch().data.players.history().best_runs()
    assert (best.score, best.solved, second.solved) == (scene.run.score, 4, 1)


def test_only_the_first_time_at_a_bench_waits_for_the_player(driver):
    first = go(driver, "puzzles", "attack")
    driver.wait(500)
    assert (first.run.sand_ms, first.session.shows_puzzle) == (START_MS, False)
    second = go(driver, "ready", "menu", "restart", "yes")
    assert second.session.shows_puzzle and second.run.sand_ms < START_MS
    assert fingerprint(second.bench.puzzle) != fingerprint(first.bench.puzzle)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda driver: driver.key(pygame.K_ESCAPE),
        lambda driver: driver.key(pygame.K_F1),
        lambda driver: driver.send(pygame.WINDOWFOCUSLOST),
        lambda driver: driver.send(pygame.QUIT),
        lambda driver: driver.send(pygame.DROPFILE, file="game.json"),
    ],
)
def test_an_interruption_stops_the_clock_and_hides_the_puzzle(driver, monkeypatch, interrupt):
    scene = go(driver, "puzzles", "attack", "ready")
    before = scene.run
    interrupt(driver)
    monkeypatch.setattr(scene.bench, "draw_puzzle", lambda *_: pytest.fail("the puzzle is on show"))
    driver.wait(500)
    assert (scene.run, driver.app.running, driver.scene is scene) == (before, True, False)


def test_the_next_puzzle_waits_for_a_player_who_has_turned_away(driver):
    for kind in CHAMBERS:
        driver.data.players.history().note_bench(kind)
    scene = go(driver, "puzzles", "attack")
    solve_by_keys(driver, scene.bench)
    driver.send(pygame.WINDOWFOCUSLOST)
    sand = scene.run.sand_ms
    for _ in range(3):
        driver.wait(9)
    assert (scene.run.solved, scene.run.sand_ms, scene.session.shows_puzzle) == (1, sand, False)


def test_leaving_asks_first_and_keeps_no_score(driver):
    scene = go(driver, "puzzles", "attack")
    win(driver)
    assert go(driver, "menu", "leave", "no", "resume") is scene
    assert isinstance(go(driver, "menu", "leave", "yes"), HubScene)
    assert driver.data.players.history().best_runs() == []


def test_closing_the_window_asks_once_even_over_the_rules(driver):
    go(driver, "puzzles", "attack", "ready", "menu", "rules")
    driver.send(pygame.QUIT)
    assert driver.app.running
    driver.send(pygame.QUIT)
    assert not driver.app.running


def test_closing_the_window_as_the_sand_runs_out_keeps_the_score(driver):
    go(driver, "puzzles", "attack")
    win(driver)
    begin(driver)
    driver.wait(500)
    driver.send(pygame.QUIT)
    assert (driver.app.running, len(driver.data.players.history().best_runs())) == (False, 1)


def test_a_double_click_skips_once_and_the_last_seconds_cannot_be_skipped(driver):
    for kind in CHAMBERS:
        driver.data.players.history().note_bench(kind)
    scene = go(driver, "puzzles", "attack")
    sand, button = scene.run.sand_ms, driver.targets()["skip"].rect.center
    driver.tap(button)
    driver.tap(button)
    assert (len(scene.run.turns), scene.run.sand_ms) == (1, sand - SKIP_MS)
    driver.wait(scene.run.sand_ms / 1000 - 4)
    driver.click("skip")
    assert isinstance(driver.scene, AttackScene)
    assert len(scene.run.turns) == 1 and "not enough time" in driver.notice
