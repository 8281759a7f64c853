"""The puzzle modes."""

from datetime import date, timedelta

from scenes.arcade.results import AttackResults
from scenes.stack import routes
from tests.scenes.arcade.playing import begin, go, win
from tests.scenes.solving import solve


def walk(driver):
    go(driver, "puzzles", "attack")
    yield "attack-briefing"
    win(driver)
    begin(driver)
    yield "attack"
    go(driver, "menu")
    yield "pause"
    go(driver, "leave")
    yield "leave"
    go(driver, "no", "resume")
    driver.wait_until(lambda: isinstance(driver.scene, AttackResults), 5)
    driver.wait(5)
    yield "attack-results"
    go(driver, "missed")
    yield "missed"
    yield from _practice(driver)
    yield from _levels(driver)
    driver.go(routes.Arcade())
    driver.wait()
    yield "hub"
    go(driver, "back", "player", "tab-bests")
    yield "scores"


def _practice(driver):
    driver.go(routes.Practice())
    driver.wait()
    begin(driver)
    yield "practice"
    win(driver, 12)
    yield "practice-solved"
    go(driver, "code")
    yield "code"
    go(driver, "enter")
    driver.type("2REC5AXA2K17WA58")
    yield "code-entry"
    go(driver, "cancel", "conduits", "grade-7")
    begin(driver)
    yield "large-conduits"
    go(driver, "blocks")
    begin(driver)
    go(driver, "hint", "hint")
    yield "two-views"


def _levels(driver):
    driver.go(routes.Packs(True, "ladder-1"))
    driver.wait()
    go(driver, "play")
    begin(driver)
    yield "level"
    win(driver, 40)
    yield "level-solved"
    driver.go(routes.Packs(True, "ladder-1"))
    yield "ladder"
    driver.go(routes.Packs())
    yield "packs"
    day = date.today()
    driver.go(routes.Daily(day))
    driver.wait()
    go(driver, "level-1")
    begin(driver)
    yield "daily-puzzle"
    go(driver, "hint")
    yield "daily-hint"
    solve(driver, go(driver, "no").bench)
    driver.go(routes.Daily(day))
    yield "daily"
    driver.go(routes.Daily(day - timedelta(2)))
    driver.wait()
    go(driver, "level-0")
    win(driver)
    go(driver, "next")
    yield "daily-past"
