import shutil
from datetime import date
from random import Random

import pygame
import pytest

from game.arcade.daily import daily_set
from game.arcade.stars import best_time, limit_ms
from game.base.paths import LEVELS
from game.puzzles.kinds import KINDS, fingerprint
from scenes.solo.journey import JourneyScene
from scenes.stack import routes
from tests.scenes import hands
from tests.scenes.arcade.playing import begin, go, win
from tests.scenes.monkey import mischief
from tests.scenes.solving import bench_of, solve, solve_by_keys

LADDER = ("journey", "stop-2", "play")


def win_by_hints(driver):
    begin(driver)
    while "hint" in driver.targets():
        driver.click("hint")
        if "yes" in driver.targets():
            driver.click("yes")


@pytest.mark.parametrize("kind", KINDS)
def test_practice_keeps_no_time_for_a_hinted_or_a_shown_solution(driver, kind):
    scene = go(driver, "puzzles", "practice", kind, "grade-2")
    assert (scene.bench.puzzle.kind, scene.bench.puzzle.grade) == (kind, 2)
    win_by_hints(driver)
    assert scene.session.solved
    go(driver, "next", "solution")
    driver.wait_until(lambda: not scene.bench.demonstrating)
    assert scene.bench.solution() is not None
    assert driver.data.players.history().bests() == {}


def test_practice_times_reach_the_scores_and_the_chart(driver):
    go(driver, "puzzles", "practice", "grade-2")
    for seconds in (30, 10, 20):
        win(driver, seconds)
        driver.click("next")
    scores = go(driver, "menu", "leave", "back", "player", "tab-bests")
    assert [ms // 1000 for ms in scores.times] == [30, 10, 20]
    assert driver.targets()["weights-2"].label == "10.6 s"
    puzzle = go(driver, "blocks-4", "practise").bench.puzzle
    assert (puzzle.kind, puzzle.grade) == ("blocks", 4)


def test_stars_open_the_next_rung_and_are_kept(launch):
    driver = launch()
    go(driver, "puzzles", "packs", "pack-2", "level-0")
    assert "6 more stars" in driver.notice
    level = go(driver, "pack-1", "play")
    win(driver, limit_ms(level.level.puzzle, 3) / 1000)
    assert level.stars == 2
    driver.click("again")
    win(driver)
    driver.click("next")
    win_by_hints(driver)
    driver.click("next")
    win(driver)
    driver.close()

    driver = launch()
    page = go(driver, "puzzles", "packs")
    assert page.rows[1].stars[:4] == [3, 1, 3, 0]
    assert go(driver, "pack-2", "level-0").bench.puzzle == page.rows[2].pack.entries[0].puzzle


def test_a_level_that_was_seen_before_sets_no_best_time(driver):
    level = go(driver, "puzzles", *LADDER, "play", "ready", "menu", "leave", "play")
    win(driver)
    assert (level.stars, driver.data.players.history().bests()) == (3, {})


def test_a_helped_level_comes_back_changed_each_time_and_sets_no_best_time(driver):
    level = go(driver, "puzzles", *LADDER, "play")
    win_by_hints(driver)
    for way_back in (["again"], ["levels", "level-0"], ["again", "menu", "leave", "level-0"]):
        for name in way_back:
            before = level.bench.puzzle
            if name in ("again", "level-0"):
                level = go(driver, name)
                assert level.bench.puzzle != before
                assert fingerprint(level.bench.puzzle) == fingerprint(before)
            else:
                driver.click(name)
        win(driver)
    history = driver.data.players.history()
    assert (history.bests(), best_time(history.attempts(), level.level.key)) == ({}, None)


def test_a_puzzle_seen_in_another_mode_sets_no_best_time(driver):
    seen = daily_set(date.today())[0].puzzle.mirrored()
    driver.go(routes.Unrated((seen,), routes.Daily()))
    driver.wait()
    go(driver, "ready", "solution", "next", "level-0")
    win(driver)
    assert driver.data.players.history().bests() == {}


def test_a_race_that_is_dealt_again_sets_no_best_time(driver):
    for seconds in (5, 1):
        hands.start_race(driver, "weights")
        bench = bench_of(hands.reach_puzzle(driver))
        driver.wait(seconds)
        solve(driver, bench)
    assert [ms // 1000 for ms in driver.data.players.history().bests().values()] == [5]


def test_a_daily_puzzle_has_one_try_that_leaving_does_not_renew(launch):
    driver = launch()
    go(driver, "puzzles", "daily", "level-0", "ready")
    driver.wait(300)
    driver.close()
    driver = launch()
    level = go(driver, "puzzles", "daily", "level-0")
    win(driver)
    assert (level.session.ms // 1000, level.stars) == (302, 1)
    driver.click("next")
    assert {"level-0", "level-1"} & driver.targets().keys() == {"level-1"}


def test_a_daily_hint_asks_first_and_is_not_forgotten(driver):
    level = go(driver, "puzzles", "daily", "level-1", "ready", "hint", "no")
    assert level.stars == 3
    level = go(driver, "hint", "yes", "hint", "menu", "leave", "yes", "level-1")
    assert (level.hinted, level.stars) == (True, 1)


@pytest.mark.parametrize("way", [("practice",), (*LADDER, "play"), ("daily", "level-0")])
def test_h_gives_a_hint(driver, way):
    scene = go(driver, "puzzles", *way, "ready")
    driver.key(pygame.K_h)
    if "practice" not in way:
        assert not scene.hinted
        driver.wait()
        driver.click("yes")
    assert scene.hinted


def test_practice_asks_before_it_drops_a_half_built_puzzle(driver):
    go(driver, "puzzles", "practice", "shards", "grade-3")
    begin(driver)
    bench = go(driver, "hint", "hint").bench
    for change in ("blocks", "grade-1", "next"):
        assert go(driver, change, "no").bench is bench
    assert go(driver, "blocks", "yes").bench.puzzle.kind == "blocks"


def test_the_keys_alone_reach_and_solve_a_level(driver):
    for name in ("puzzles", "packs", "levels-next", "level-9", "ready"):
        driver.press(name)
    solve_by_keys(driver, driver.scene.bench)
    driver.wait()
    driver.press("levels")
    assert driver.scene.shown.stars[9] > 0


def test_a_bad_pack_is_named_and_a_good_one_plays(launch, tmp_path):
    levels = tmp_path / "levels"
    driver = launch(levels=levels)
    go(driver, "puzzles", "back")
    shutil.copytree(LEVELS / "packs" / "kit", levels)
    (levels / "torn.tmx").write_text("<map")
    page = go(driver, "puzzles", "packs")
    assert "torn.tmx" in str(page.rows[page.chosen])
    go(driver, "pack-2", "play")
    win(driver)
    mine = go(driver, "levels").shown
    assert (mine.pack.id, mine.earned) == ("template", 3)


def test_play_goes_on_when_the_history_cannot_be_written(launch, tmp_path):
    (tmp_path / "file").write_text("not a folder")
    driver = launch(data=tmp_path / "file")
    go(driver, "puzzles", *LADDER, "play")
    win(driver)
    assert go(driver, "levels").shown.earned == 3
    driver.data.writer.wait()
    assert "not being saved" in driver.data.warning


@pytest.mark.parametrize("mode", ["attack", "practice", "rated", "daily"])
def test_nonsense_never_crashes_a_mode(driver, mode):
    rng = Random(mode)
    go(driver, "puzzles", mode)
    if mode == "daily":
        go(driver, "level-0")
    begin(driver)
    for _ in range(300):
        mischief(driver, rng)
    assert driver.data.players.history().recently_shown()


@pytest.mark.parametrize("pack_id", ["ladder-1", "figures"])
def test_a_set_from_the_journey_stays_in_the_journey_also_after_a_code(driver, pack_id):
    driver.go(routes.Packs(from_journey=True, pack_id=pack_id))
    driver.wait()
    assert "pack-0" not in driver.targets()
    go(driver, "play")
    win(driver)
    code = go(driver, "code").code
    go(driver, "enter")
    driver.type(code)
    go(driver, "save")
    win(driver)
    assert go(driver, "next").shown.pack.id == pack_id
    assert isinstance(go(driver, "back"), JourneyScene)
