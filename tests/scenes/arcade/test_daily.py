"""The calendar, the daily deals, and the result as text."""

from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from game.arcade.daily import daily_set, daily_solves, days_in_a_row
from game.base.reading import Parsed
from game.base.text import say
from game.puzzles.kinds import fingerprint
from game.puzzles.weights import Weights
from scenes.stack import routes
from tests.scenes.arcade.playing import begin, go, win
from tests.scenes.solving import solve

DAY = date(2026, 3, 1)


@pytest.fixture(autouse=True)
def noon(set_clock):
    set_clock(2026, 3, 1, 12)


def open_day(driver, day):
    driver.go(routes.Daily(day))
    driver.wait()


def test_a_past_day_is_open_but_unrated(driver):
    open_day(driver, DAY)
    go(driver, "month-back", "day-28")
    for index, level in enumerate(daily_set(DAY - timedelta(1))):
        assert go(driver, f"level-{index}").bench.puzzle == level.puzzle
        win(driver)
        driver.click("next")
    history = driver.data.players.history()
    assert (history.bests(), days_in_a_row(history.attempts(), DAY)) == ({}, 0)
    driver.click("copy")
    assert pygame.scrap.get_text().splitlines()[:2] == [
        "Sandglass 2026-02-28",
        "★★★ Weights played later",
    ]


def test_the_calendar_ends_today(driver):
    go(driver, "puzzles", "daily")
    days = [name for name in driver.targets() if name.startswith("day-")]
    assert (len(days), "month-next" in driver.targets()) == (date.today().day, False)


def test_the_result_has_the_stars_the_times_and_a_finished_deal(driver):
    open_day(driver, DAY)
    driver.click("copy")
    assert driver.notice == say("arcade.daily.no_result")
    go(driver, "level-0")
    win(driver, 10)
    go(driver, "next", "level-1")
    begin(driver)
    solve(driver, go(driver, "hint", "yes").bench)
    driver.wait()
    go(driver, "next", "deal-amunre")
    match = driver.match
    while not match.over:
        request = match.move_request(match.waiting[0])
        match.play(replace(request, level=match.seats[1].level).answer())
    driver.go(routes.GameOver())
    driver.wait(2)
    open_day(driver, DAY)
    driver.click("copy")
    ending = "Won" if 0 in match.result.winners else "Lost"
    assert pygame.scrap.get_text().splitlines() == [
        "Sandglass 2026-03-01",
        "★★★ Weights 10.6 s",
        "★☆☆ Shards with a hint",
        "☆☆☆ Conduits –",
        "☆☆☆ Blocks –",
        "Total: 4/12 ★ in 12 s",
        f"Amun-Re: {ending} with {match.result.scores[0]} points",
    ]


def test_a_days_deal_is_the_same_whatever_has_been_played(driver):
    setups = []
    for day in (DAY, DAY, DAY + timedelta(1)):
        open_day(driver, day)
        driver.click("deal-enigma")
        setups.append(driver.match.record.setup)
        driver.data.players.history().note_shown(
            [fingerprint(Weights.read(first_puzzle(setups[-1])))]
        )
    assert setups[0] == setups[1] != setups[2]


def first_puzzle(setup):
    return Parsed(setup["chambers"]["weights"][0]["puzzle"])


def test_pages_left_open_overnight_move_on_to_the_new_day(driver, set_clock):
    go(driver, "puzzles", "daily", "level-0")
    win(driver)
    hub = go(driver, "next", "back")
    set_clock(2026, 3, 2, 8)
    driver.wait()
    assert (hub.solved_today, driver.scene.solved_today) == (1, 0)
    driver.wait()
    go(driver, "daily")
    set_clock(2026, 3, 3, 0, 1)
    driver.wait()
    assert driver.scene.day == date(2026, 3, 3)


@pytest.mark.parametrize(
    ("finished", "counts"), [((3, 2, 0, 30), True), ((3, 2, 1, 1), False), ((3, 5, 0, 30), False)]
)
def test_a_set_counts_until_an_hour_after_its_day(driver, set_clock, finished, counts):
    open_day(driver, DAY)
    for index in range(3):
        go(driver, f"level-{index}")
        win(driver)
        go(driver, "next")
    go(driver, "level-3")
    begin(driver)
    set_clock(2026, *finished)
    win(driver)
    attempts = driver.data.players.history().attempts()
    assert days_in_a_row(attempts, DAY) == counts
    assert bool(daily_solves(attempts, DAY, late=True)["blocks"]) != counts


@pytest.mark.parametrize("finishes", [True, False])
def test_a_level_that_was_helped_earns_three_stars_only_on_a_later_day(driver, set_clock, finishes):
    def play_first_level():
        driver.go(routes.Packs(from_journey=True, pack_id="ladder-1"))
        driver.wait()
        go(driver, "level-0")
        begin(driver)

    play_first_level()
    go(driver, "hint", "yes")
    if finishes:
        win(driver)
    for day, stars in ((1, 2), (1, 2), (2, 3)):
        set_clock(2026, 3, day, 18)
        play_first_level()
        win(driver)
        assert driver.scene.stars == stars


def test_a_kill_wins_no_time_back_and_the_history_does_not_grow(driver, launch):
    open_day(driver, DAY)
    level = go(driver, "level-0")
    begin(driver)
    for _ in range(20):
        driver.wait(0.5)
    driver.data.writer.wait()  # and the first run is never closed
    again = launch()
    (stored,) = again.data.players.history().attempts()[level.level.key]
    assert 10_000 <= level.session.ms <= stored.ms <= level.session.ms + 1001
