"""The time to enter each scene, and to follow a resize. A part of `speed`."""

from functools import partial

import pygame

from game.match.match import Match
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.enigma.race.scene import RaceScene
from scenes.stack import routes
from tests.benchmarks.frames import late_amunre, late_enigma
from tests.benchmarks.rig import played
from tests.scenes.driver import plan

SETTLING_FRAMES = 20


def tour(rig):
    """Ways into scenes, in an order that a player could take."""
    driver, go = rig.driver, rig.app.go
    for game, late in (("enigma", late_enigma()), ("amunre", late_amunre())):
        path, over = driver.data.folder / f"{game}.json", Match(played(game, 4))
        late.save(path)
        table = plan(game, "human,hard,hard,hard", **({"first": 0} if game == "enigma" else {}))
        yield f"set-up of {game}", partial(go, routes.Setup(game))
        yield f"new game of {game}", partial(go, routes.NewGame(table))
        yield from _resizes(rig, game)
        yield f"pause in {game}", lambda: driver.scene.back()
        yield f"rules of {game}", partial(go, routes.Rules())
        yield f"late save of {game}", partial(go, routes.OpenFile(path))
        yield f"results of {game}", partial(go, routes.Results(over))
        yield f"review of {game}", partial(_press, rig, "review")
        yield f"replay of {game}", partial(go, routes.Replay(over))
        yield "title", partial(go, routes.Title())
    yield from _resizes(rig, "title")
    yield "settings", partial(_press, rig, "settings")
    yield "saved games", partial(go, routes.Saves())
    yield "learn", partial(go, routes.Learn())
    yield "tutorial of enigma", partial(go, routes.Tutorial("enigma"))
    yield "tutorial of amunre", partial(go, routes.Tutorial("amunre"))
    yield "puzzles", partial(go, routes.Arcade(reload_packs=True))
    yield "ladder", partial(go, routes.Packs(True, "ladder-1"))
    yield "daily puzzles", partial(go, routes.Daily())
    yield "scores", partial(go, routes.Bests())
    yield "journey", partial(go, routes.Journey())
    yield "time attack", partial(go, routes.TimeAttack())
    for kind in ("weights", "shards", "conduits", "blocks"):
        yield f"practice of {kind}", partial(go, routes.Practice((kind, 3)))
        assert isinstance(driver.scene, PuzzleScene)
    with rig.preparing():
        driver.start("enigma", "human,easy", first=0)
        driver.click("shards")
    yield "race", lambda: None, lambda: isinstance(driver.scene, RaceScene)


def _press(rig, name):
    rig.driver.scene.activate(rig.driver.targets()[name])


def _resizes(rig, name):
    def resize(size):
        rig.window.size = size
        pygame.event.pump()

    width, height = rig.window.size
    yield f"resize of {name}, smaller", partial(resize, (width * 5 // 6, height * 5 // 6))
    yield f"resize of {name}, larger", partial(resize, (width, height))


def enter(rig, go, arrived=lambda: True):
    """Return the milliseconds from the player's press to the new scene in the window."""
    milliseconds = rig.timed(lambda: (go(), rig.frame()))
    while not arrived():
        milliseconds = rig.timed(rig.frame)
    for _ in range(SETTLING_FRAMES):
        rig.timed(rig.frame)
    return milliseconds


def measure(rig):
    return {name: enter(rig, *way) for name, *way in tour(rig)}
