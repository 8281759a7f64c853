"""The kiosk's duels, family mode and packs, a flat table, and the standings."""

from contextlib import closing

from game.kiosk.config import Config
from game.kiosk.modes import PuzzleMode, ranked_modes
from scenes.kiosk.results.built import BuiltScene
from scenes.kiosk.results.together import GroupResults
from scenes.kiosk.routes import NextVisitor
from tests.scenes.kiosk.visitor import Television, score
from tests.scenes.tour.kiosk import NAMES, fill


def walk(kiosk):
    fill(kiosk, ranked_modes()[:3])
    yield from _standings(kiosk)
    yield from _duel(kiosk, (0, 1), "")
    yield from _untimed(kiosk)
    kiosk.store.change_setting("layout", "table")
    _reset(kiosk)
    yield "table-welcome"
    yield from _duel(kiosk, range(4), "table-")


def _reset(kiosk):
    kiosk.go(NextVisitor())
    kiosk.wait()


def _duel(kiosk, places, prefix):
    friends = kiosk.gather(places)
    yield f"{prefix}duel-lesson"
    for _ in range(3):
        kiosk.win_round(friends[0])
    kiosk.wait(1)
    yield f"{prefix}duel"
    kiosk.wait_until(lambda: isinstance(kiosk.scene, GroupResults))
    kiosk.wait(4)
    friends[0].sign("BO" if prefix else "ANN")
    yield f"{prefix}duel-results"
    kiosk.click("join")
    for friend in friends:
        if isinstance(kiosk.scene, GroupResults):
            friend.click("again")
    kiosk.wait()
    kiosk.click("place-0")
    yield f"{prefix}lobby"
    kiosk.click("games")
    yield f"{prefix}menu"


def _untimed(kiosk):
    kiosk.click(PuzzleMode.PACKS)
    yield "packs"
    kiosk.click("games")
    kiosk.click(PuzzleMode.FAMILY)
    kiosk.wait(3)
    kiosk.wait(1.2)
    yield "family"
    for _ in range(3):
        kiosk.solve_next()
    kiosk.wait_until(lambda: isinstance(kiosk.scene, BuiltScene))
    kiosk.wait(4)
    yield "built"


def _standings(kiosk):
    """The driver shows the standings' app in place of its own."""
    store, own = kiosk.store, kiosk.app
    with closing(
        Television(store.folder.parent, Config(), store.clock, kiosk.surface.size)
    ) as television:
        store.scores.store([score(99_999, NAMES[1], kiosk.time)])
        television.wait(1)
        television.wait(5)
        try:
            kiosk.app, television.app.draw = television.app, own.draw
            yield "standings"
            store.prizes.draw(store.entrants(), 8, seed=1)
            television.wait(1)
            television.wait(9.9)
            yield "standings-draw"
            store.change_setting("cutoff", f"{kiosk.time:%H:%M:%S}")
            television.wait(1)
            yield "standings-last-games"
            store.change_setting("cutoff", "17:00")
        finally:
            kiosk.app = own
