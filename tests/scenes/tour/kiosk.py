"""The kiosk, for one visitor and for the staff."""

from contextlib import closing
from unittest.mock import patch

from game.kiosk import roster
from game.kiosk.config import Config
from game.kiosk.modes import PuzzleMode
from game.kiosk.outcome import Outcome, Part
from game.kiosk.result import RunResult
from game.kiosk.store import KioskStore
from game.kiosk.visit import Player
from scenes.kiosk.attract import Welcome
from scenes.kiosk.interruptions import StillThere
from scenes.kiosk.results.alone import ResultScene
from scenes.kiosk.routes import NextAttractScene, Play
from scenes.learn.note_overlay import NoteOverlay
from tests.game.kiosk.stations import meet
from tests.scenes.kiosk.visitor import PIN, score

NAMES = ("Wilhelmina", "황금독수리온세상을놀", "Maximilian", "박하늘별님구름햇님보", *"ABCDEFG", "")
EVENT = ("국립어린이과학관과함께하는겨울보드게임퍼즐축제 " * 3)[:60]
STATIONS = ("1", "W" * 12)
# The buttons that lead from each staff screen to the next, which is named after the last.
STAFF_WALK = (
    "new_event",
    "no quit",
    "no plays",
    "back events",
    "back setup",
    "event",
    "cancel cutoff once",
    "cancel limit",
    "close packs",
    "back blocked",
    "back back draw" + " count-plus" * 9 + " draw yes",
    "back boards",
    "event-1",
    "remove",
)


def fill(kiosk, modes):
    kiosk.store.change_setting("event", EVENT)
    kiosk.store.change_setting("cutoff", "17:00")
    kiosk.store.scores.store(
        score(1370 * (13 - place), name)._replace(mode=mode)
        for mode in modes
        for place, name in enumerate(NAMES)
    )


def walk(kiosk):
    fill(kiosk, (PuzzleMode.TIME_ATTACK, "amunre"))
    yield from _attract(kiosk)
    yield from _visit(kiosk)


def _attract(kiosk):
    yield "welcome"
    seen = {Welcome}
    for _ in range(400):
        kiosk.app.attract_loop.play_opening()
    for _ in range(5):
        kiosk.go(NextAttractScene())
        kiosk.wait(3)
        kiosk.wait(1.6)
        if (show := type(kiosk.scene)) not in seen:
            seen.add(show)
            yield show.__name__.lower()


def _visit(kiosk):
    kiosk.arrive()
    yield "menu"
    kiosk.click(PuzzleMode.TIME_ATTACK)
    yield "lesson"
    kiosk.click("ready")
    yield "countdown"
    kiosk.click("menu")
    yield "pause"
    kiosk.click("resume")
    kiosk.run_time_attack()
    kiosk.wait(3)
    yield "result"
    kiosk.click("name")
    kiosk.click("hangul")
    kiosk.spell("ㅁㅣㄴㅇㅏ")
    yield "name"
    kiosk.store.scores.store([score(5, "민아")])
    kiosk.click("save")
    yield "namesake"
    kiosk.click("no")
    yield "name-taken"
    kiosk.click("save")
    kiosk.click("scores")
    kiosk.wait(3)
    yield "board"
    kiosk.click("games")
    yield "menu-named"
    kiosk.click("claim")
    yield "claim"
    parts = Part("points", 12, 1200), Part("speed", 7, 430), Part("win", 1, 300)
    won = Outcome("enigma", parts, won=True)
    for name, outcome in {"won": won, "unranked": won._replace(assisted=True)}.items():
        result = RunResult.earned(kiosk.store, outcome, Player(name=NAMES[0]), kiosk.time)
        result.find_rank()
        kiosk.stack.switch_to(ResultScene(kiosk.context, result))
        kiosk.wait(4)
        yield name
        if name == "won":
            kiosk.wait_until(lambda: isinstance(kiosk.scene, StillThere), 3)
            kiosk.wait()
            yield "last-photo"
            kiosk.click("here")
            result.player.forget_name()  # as the question does for the players of a visit
            kiosk.wait()
            yield "locked"
    for mode in ("amunre", "quick_enigma"):
        kiosk.go(Play(mode))
        kiosk.wait_until(lambda: isinstance(kiosk.scene, NoteOverlay))
        yield f"coach-{mode}"
    kiosk.wait_until(lambda: isinstance(kiosk.scene, StillThere), 3)
    yield "idle"


def staff(kiosk):
    fill(kiosk, (PuzzleMode.TIME_ATTACK, "amunre"))
    kiosk.hold_corner()
    kiosk.spell(PIN)
    yield "pin"
    kiosk.click("enter")
    yield from _stations(kiosk)
    for names in STAFF_WALK:
        for name in names.split():
            kiosk.click(name)
        yield name
    for name in ("no", "rename", "clear", "key-A", "save"):
        kiosk.click(name)
    yield "namesake"
    kiosk.store.start_event()
    kiosk.store.scores.store([score(5, "BO")])
    for name in ("cancel", "close", "back", "events", "reopen-1"):
        kiosk.click(name)
    yield "reopen"


def _stations(kiosk):
    """Meet a station that has begun an event of its own."""
    store, config = kiosk.store, Config(station=STATIONS[1])
    (folder := store.folder.parent / "shared").mkdir()
    with closing(KioskStore(store.folder.parent / "other", config, store.clock)) as other:
        other.start_event()
        other.scores.store([score(5, "BO")])
        for each in (store, other):
            each.change_setting("share", str(folder))
        store.change_setting("station", STATIONS[0])
        meet([store, other])
    kiosk.wait(1)
    yield "panel"
    kiosk.click("which")
    yield "which"
    kiosk.click("mine")
    meet([store])
    kiosk.wait(1)
    yield "shared"
    with patch.object(roster, "SILENT_SECONDS", -1):
        kiosk.wait(1)
        yield "silent"
        kiosk.click("station-1")
        yield "station"
        kiosk.click("close")
    store.change_setting("share", "")
    kiosk.wait(1)
