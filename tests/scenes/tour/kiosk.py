"""The kiosk, for visitors and for the staff."""

from game.kiosk.modes import Mode, Outcome
from scenes.kiosk.attract import Welcome
from scenes.kiosk.finish import FinishScene
from scenes.kiosk.interruptions import StillThere
from scenes.kiosk.routes import NextAttractScene, NextVisitor, Play
from scenes.learn.note_overlay import NoteOverlay
from tests.scenes.kiosk.visitor import PIN, score

NAMES = ("Wilhelmina", "황금독수리온세상을놀", "Maximilian", "박하늘별님구름햇님보", "")


def walk(kiosk):
    kiosk.store.scores.store(
        score(1370 * place, NAMES[place % len(NAMES)])._replace(mode=mode)
        for mode in (Mode.TIME_ATTACK, Mode.AMUNRE)
        for place in range(1, 14)
    )
    yield from _attract(kiosk)
    yield from _visit(kiosk)
    yield from _staff(kiosk)


def _attract(kiosk):
    yield "welcome"
    seen = {Welcome}
    for _ in range(400):
        kiosk.app.attract_loop.play_opening()
    for _ in range(4):
        kiosk.go(NextAttractScene())
        kiosk.wait(2)
        if (show := type(kiosk.scene)) not in seen:
            seen.add(show)
            yield show.__name__.lower()


def _visit(kiosk):
    kiosk.arrive()
    yield "menu"
    kiosk.click(Mode.TIME_ATTACK)
    yield "briefing"
    kiosk.click("menu")
    yield "pause"
    kiosk.click("resume")
    kiosk.run_time_attack()
    kiosk.wait(3)
    yield "name"
    kiosk.click("hangul")
    kiosk.spell("ㅁㅣㄴㅇㅏ")
    yield "name-hangul"
    kiosk.click("done")
    kiosk.wait(3)
    yield "board"
    parts = ("points", 12, 1200), ("speed", 7, 430), ("win", 1, 500)
    kiosk.stack.switch_to(FinishScene(kiosk.context, Outcome(Mode.ENIGMA, parts, True, True)))
    kiosk.wait(3)
    yield "unranked"
    for mode in (Mode.AMUNRE, Mode.QUICK_ENIGMA):
        kiosk.go(Play(mode))
        kiosk.wait_until(lambda: isinstance(kiosk.scene, NoteOverlay))
        yield f"coach-{mode}"
    kiosk.wait_until(lambda: isinstance(kiosk.scene, StillThere), 3)
    yield "idle"


def _staff(kiosk):
    kiosk.go(NextVisitor())
    kiosk.wait()
    kiosk.hold_corner()
    kiosk.spell(PIN)
    yield "pin"
    kiosk.click("enter")
    yield "staff"
    for name in ("new_event", "quit"):
        kiosk.click(name)
        yield name
        kiosk.click("no")
    kiosk.click("remove")
    yield "remove"
    kiosk.click("today-1")
    yield "remove-which"
