"""The longest frame on the way into each scene, and after a resize. A part of `speed`."""

from functools import partial

import pygame

from game.match.match import Match
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.enigma.race import RaceScene
from scenes.stack.waiting import Waiting
from tests.benchmarks.frames import late_amunre, late_enigma
from tests.benchmarks.rig import played
from tests.scenes.driver import plan

SETTLING_FRAMES = 20


def tour(rig):
    """Ways into scenes, in an order that a player could take."""
    flow, app = rig.flow, rig.app
    for game, late in (("enigma", late_enigma()), ("amunre", late_amunre())):
        path, over = flow.home.folder / f"{game}.json", Match(played(game, 4))
        late.save(path)
        table = plan(game, "human,hard,hard,hard", **({"first": 0} if game == "enigma" else {}))
        yield f"set-up of {game}", partial(flow.to_setup, game)
        yield f"new game of {game}", partial(flow.start_fresh, table)
        yield from _resizes(rig, game)
        yield f"pause in {game}", lambda: app.scene.back()
        yield f"rules of {game}", flow.show_help
        yield f"late save of {game}", partial(flow.open, path)
        yield f"results of {game}", partial(flow.to_results, over, just_played=False)
        yield f"review of {game}", partial(_press, rig, "review")
        yield f"replay of {game}", partial(flow.to_replay, over)
        yield "title", flow.to_title
    yield from _resizes(rig, "title")
    yield "settings", partial(_press, rig, "settings")
    yield "saved games", flow.to_saves
    yield "learn", flow.to_learn
    yield "tutorial of enigma", partial(flow.to_tutorial, "enigma")
    yield "tutorial of amunre", partial(flow.to_tutorial, "amunre")
    yield "puzzles", flow.enter_arcade
    yield "ladder", flow.to_ladder
    yield "daily puzzles", flow.to_daily
    yield "scores", partial(flow.to_scores, flow.to_title)
    yield "time attack", flow.to_time_attack
    for kind in ("weights", "shards", "conduits", "blocks"):
        yield f"practice of {kind}", partial(flow.to_practice, (kind, 3))
        assert isinstance(app.scene, PuzzleScene)
    with rig.preparing() as driver:
        driver.start("enigma", "human,easy", first=0)
        driver.click("shards")
    yield "race", lambda: None, lambda: isinstance(app.scene, RaceScene)


def _press(rig, name):
    rig.app.activate(rig.driver.targets()[name])


def _resizes(rig, name):
    def resize(size):
        rig.window.size = size
        pygame.event.pump()

    width, height = rig.window.size
    yield f"resize of {name}, smaller", partial(resize, (width * 5 // 6, height * 5 // 6))
    yield f"resize of {name}, larger", partial(resize, (width, height))


def enter(rig, go, arrived=lambda: True):
    """The longest frame, and the time until the new scene is whole, in milliseconds."""
    times = [rig.timed(lambda: (go(), rig.frame()))]
    while not arrived():
        times = [rig.timed(rig.frame)]
    while rig.app.preparing or isinstance(rig.app.scene, Waiting):
        times.append(rig.timed(rig.frame))
    whole = sum(max(time, 1000 / 60) for time in times[:-1]) + times[-1]
    times += [rig.timed(rig.frame) for _ in range(SETTLING_FRAMES)]
    return max(times), whole


def measure(rig):
    for name, *way in tour(rig):
        yield name, *enter(rig, *way)
