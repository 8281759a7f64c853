"""The editor: a pack with each kind of puzzle, both decks, and their trials."""

import shutil
from functools import cache
from unittest.mock import patch

from game.base.paths import LEVELS
from game.editor.trial import TrialTask
from game.enigma.table import Scoring
from scenes.stack import routes
from tests.scenes.driver import Driver
from tests.scenes.setting_up import click


def with_own_levels(folder, size):
    return Driver(folder, size, levels=folder / "levels")


@cache
def _first_game(game, seat_count, play=TrialTask.answer):
    answer = TrialTask(game, LEVELS, seat_count, Scoring.OWN, 0)
    while isinstance(answer, TrialTask):
        answer = play(answer)
    return answer


def walk(driver):
    """One game stands in for all of a trial's, which would take minutes."""
    with patch.object(TrialTask, "answer", lambda task: _first_game(task.game, task.seat_count)):
        yield from _walk(driver)


def _walk(driver):
    levels = driver.context.levels
    driver.go(routes.Edit())
    driver.wait()
    yield "empty"
    click(driver, "new-pack")
    yield "new-pack"
    click(driver, "add-shards")
    yield "blank-shards"
    (levels / "packs").mkdir(parents=True)
    shutil.copy(LEVELS / "packs" / "ladder-1.tmx", levels / "packs" / "mine.tmx")
    (levels / "packs" / "1.tmx").write_text("", encoding="utf-8")
    driver.go(routes.Edit())
    driver.wait()
    yield "home"
    click(driver, "pack-mine")
    yield "pack"
    kinds = [entry.puzzle.kind for entry in driver.scene.document.value.entries]
    for kind in ("shards", "conduits", "blocks", "weights"):
        click(driver, f"puzzle-{kinds.index(kind)}", "edit")
        yield kind
        if kind == "weights":
            click(driver, "cups")
            yield "cups"
            click(driver, "close", "try")
            yield "trying"
            click(driver, "menu", "leave")
        click(driver, "back")
    click(driver, "kiosk")
    yield "offered"
    click(driver, "close", "delete")
    yield "delete"
    click(driver, "no", "back", "amunre", "fields-0-plus")
    yield "cards"
    click(driver, "table-costs")
    yield "costs"
    click(driver, "card-0")
    yield "card"
    click(driver, "close", "trial", "seats-5", "stop")
    yield "trial-amunre"
    click(driver, "close", "use-shipped")
    yield "aside"
    click(driver, "start-again")
    yield "start-again"
    (levels / "amunre" / "tables.toml").write_text("?", encoding="utf-8")
    click(driver, "no")
    driver.wait(1)
    yield "faulty-deck"
    click(driver, "close", "enigma", "tile-5", "tie")
    yield "tie"
    click(driver, next(name for name in driver.targets() if name.startswith("puzzle-")))
    yield "tiles"
    click(driver, "trial", "stop")
    yield "trial-enigma"
