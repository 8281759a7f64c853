"""The title, the set-ups, saved games and the dialogs."""

import json

from game.enigma.race import RELAXED_SECONDS
from game.match.match import MatchConfig
from scenes.app.crash import CrashDialog
from scenes.stack.dialogs import Confirm, LeaveUnsaved
from tests.scenes.tour.games import played, seated

FULL_TABLES = {"enigma": "human,easy,medium,hard", "amunre": "human,human,easy,medium,hard"}
_QUESTIONS = ("leave_level", "leave_daily", "end_game", "assist", "tutorial")


def walk(driver):
    flow = driver.app.flow
    yield "title"
    driver.click("settings")
    yield "settings"
    flow.to_saves()
    yield "no-saves"
    for game, players in FULL_TABLES.items():
        flow.to_setup(game, MatchConfig(game, seated(players), {}))
        yield f"setup-{game}"
    options = {"scoring": "claim", "pace": "steady", "grade": 5, "limit": RELAXED_SECONDS}
    flow.to_setup("enigma", MatchConfig("enigma", seated("human,hard"), options))
    yield "setup-enigma-options"
    yield from _pausing(driver)
    yield from _saves(driver)
    for topic in _QUESTIONS:
        driver.app.push(Confirm(driver.app, driver.scene.skin, topic, flow.to_title))
        yield f"confirm-{topic}"
    driver.app.push(LeaveUnsaved(driver.app, flow.to_title))
    yield "confirm-unsaved"
    driver.app.switch_to(
        CrashDialog(driver.app, True, driver.home.folder / "logs" / "sandglass.log")
    )
    yield "crash"


def _pausing(driver):
    driver.app.flow.play_on(played("amunre", FULL_TABLES["amunre"], lambda table: table.kingdom))
    driver.wait()
    driver.click("menu")
    yield "pause"
    for name in ("seats", "restart"):
        driver.click(name)
        yield name
        driver.scene.back()
        driver.wait()
    driver.click("leave")
    driver.wait(1)
    yield "title-continue"


def _saves(driver):
    saves = driver.home.saves
    records = {
        game: played(game, players, **{"goal": 3} if game == "enigma" else {}).record.to_json()
        for game, players in FULL_TABLES.items()
    }
    records["damaged"] = {**records["amunre"], "moves": [*records["amunre"]["moves"][:20], {}]}
    for name, record in records.items():
        (saves / f"{name}.json").write_text(json.dumps(record), encoding="utf-8")
    for name in ("finished", "unfinished"):
        driver.app.flow.to_saves(name == "finished")
        driver.wait_until(lambda: driver.home.library.complete)
        yield f"saves-{name}"
    driver.click("delete-0")
    yield "delete"
    for name in ("damaged", "missing"):
        driver.app.flow.open(saves / f"{name}.json")
        yield name
