"""The title, the set-ups, saved games and the dialogs."""

import json

from game.enigma.race import RELAXED_SECONDS
from game.match.match import MatchConfig
from scenes.app.crash import CrashDialog
from scenes.stack import routes
from scenes.stack.dialogs import Confirm, Question, QuestionButton
from scenes.stack.file_picker import FilePicker
from scenes.table.undo_request import UndoRequest
from tests.scenes.setting_up import click
from tests.scenes.tour.games import NAMES, played, seated

FULL_TABLES = {"enigma": "human,easy,medium,hard", "amunre": "human,human,easy,medium,hard"}
_QUESTIONS = ("leave_level", "leave_daily", "end_game", "assist", "tutorial", "clear_wins")


def walk(driver):
    yield "title"
    click(driver, "settings")
    yield "settings"
    click(driver, "files")
    yield "files"
    driver.data.folder.mkdir(parents=True, exist_ok=True)
    driver.stack.push(FilePicker(driver.context, "files.where", driver.data.folder, print))
    yield "file-picker"
    driver.wait()
    click(driver, "new-folder")
    yield "new-folder"
    driver.stack.pop()
    driver.stack.pop()
    driver.stack.push(
        Question(
            driver.context,
            driver.scene.skin,
            "add_pack",
            QuestionButton("no"),
            QuestionButton("yes", print),
            title=NAMES[0],
            count=12,
        )
    )
    yield "add-pack"
    driver.stack.pop()
    driver.wait()
    click(driver, "close", "host")
    yield "hosting"
    click(driver, "pin")
    yield "hosting-pin"
    driver.go(routes.Saves())
    yield "no-saves"
    driver.go(routes.Setup("enigma"))
    yield "setup-ready"
    for game, players in FULL_TABLES.items():
        driver.go(routes.Setup(game, MatchConfig(game, seated(players), {})))
        yield f"setup-{game}"
    driver.wait()
    driver.click("more")
    yield "setup-more-amunre"
    click(driver, "close", "seat-0")
    yield "setup-guest"
    driver.press("name", pad=True)
    yield "setup-name"
    click(driver, "cancel", "device")
    yield "setup-device"
    driver.go(routes.Setup("amunre", MatchConfig("amunre", seated("human") * 2, {})))
    yield "setup-same-name"
    options = {"scoring": "claim", "pace": "steady", "grade": 5, "limit": RELAXED_SECONDS}
    options |= {"first": 1, "placed": [1, 2, 0, 0]}
    driver.go(
        routes.Setup("enigma", MatchConfig("enigma", seated("human,human,human,hard"), options))
    )
    yield "setup-enigma-options"
    driver.wait()
    click(driver, "more", "glass-custom")
    yield "setup-more-enigma"
    driver.click("handicap-0")
    yield "setup-handicap"
    click(driver, "close", "close")
    driver.stack.push(UndoRequest(driver.context, driver.scene.skin, 0, "Bo", driver.scene.back))
    yield "undo-request"
    yield from _pausing(driver)
    yield from _saves(driver)
    for topic in (*_QUESTIONS, "unsaved"):
        driver.stack.push(Confirm(driver.context, driver.scene.skin, topic, driver.scene.back))
        yield f"confirm-{topic}"
    driver.stack.switch_to(
        CrashDialog(
            driver.context, True, driver.data.saves, driver.data.folder / "logs" / "sandglass.log"
        )
    )
    yield "crash"


def _pausing(driver):
    driver.go(routes.PlayOn(played("amunre", FULL_TABLES["amunre"], lambda table: table.kingdom)))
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
    saves = driver.data.saves
    records = {
        game: played(game, players, **{"goal": 3} if game == "enigma" else {}).record.to_json()
        for game, players in FULL_TABLES.items()
    }
    moves = [*records["amunre"]["moves"][:20], {}]
    records["damaged"] = {**records["amunre"], "seed": 0, "moves": moves}  # another game's seed
    for name, record in records.items():
        (saves / f"{name}.json").write_text(json.dumps(record), encoding="utf-8")
    for name in ("finished", "unfinished"):
        driver.go(routes.Saves(name == "finished"))
        driver.wait_until(lambda: driver.data.library.complete)
        yield f"saves-{name}"
    driver.click("delete-0")
    yield "delete"
    for name in ("damaged", "missing"):
        driver.go(routes.OpenFile(saves / f"{name}.json"))
        yield name
