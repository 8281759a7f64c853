"""Every stage of both tables, the races, and what follows a game."""

from random import Random

import pygame

from game.core.seats import SeatKind
from game.enigma import CHAMBERS
from game.match.match import MatchConfig
from game.puzzles.session import PuzzlePhase
from scenes.enigma.race.scene import RaceScene
from scenes.input.devices import KEYBOARD, MOUSE, Device, DeviceKind
from scenes.stack import routes
from tests.scenes import hands, solving
from tests.scenes.tour.games import played, seated

_NEARLY_OVER = 0.95


def enigma(driver):
    driver.go(
        routes.PlayOn(played("enigma", "human,human,easy,easy", lambda table: table.round == 6))
    )
    yield from _stages(driver, lambda table: table.round == 8)
    yield from _hint(driver, "choose")
    yield from _hint(driver, "lay")
    driver.move(next(iter(driver.scene.tips())).rect.center)
    driver.wait(1)
    yield "tip"
    driver.click("log")
    yield "log"
    claim = played("enigma", "human,easy,easy", lambda table: table.round == 5, scoring="claim")
    driver.go(routes.PlayOn(claim))
    stages = _stages(driver, lambda table: table.round == 6)
    yield from (f"claim-{name}" for name in stages if name in ("choose", "lay-chosen", "scored"))
    yield from _afterwards(driver, played("enigma", "human,easy,medium,hard", goal=4))


def amunre(driver):
    players = "human,human,easy,easy,easy"
    driver.go(routes.PlayOn(played("amunre", players, lambda table: True, pharaoh=0)))
    driver.wait()
    yield "opening"
    driver.go(
        routes.PlayOn(
            played("amunre", players, lambda table: (table.kingdom, table.auction) == (1, 1))
        )
    )
    yield from _stages(driver, lambda table: table.kingdom == 2)
    yield from _hint(driver, "bid")
    driver.click("log")
    yield "log"
    driver.scene.back()
    driver.wait()
    driver.click("rival-2")
    yield "close-up"
    for way, name in (("ready", "offering"), ("discreet", "discreet")):
        driver.go(routes.PlayOn(played("amunre", players, lambda table: table.phase == "offer")))
        driver.wait_until(lambda: "discreet" in driver.targets())
        driver.wait()
        if way == "ready":
            yield "hand-over"
        driver.click(way)
        yield name
    driver.click("costs")
    yield "costs"
    yield from _offering_together(driver)
    yield from _afterwards(driver, played("amunre", "easy,easy,medium,hard,hard"))


def _offering_together(driver):
    everybody = ",".join(["human"] * 5)
    driver.go(routes.PlayOn(played("amunre", everybody, lambda table: table.phase == "offer")))
    places = [Device(DeviceKind.TOUCH, place) for place in (1, 2)]
    devices = MOUSE, KEYBOARD, *places, Device(DeviceKind.PAD)
    driver.context.window.seating.assign(dict(enumerate(devices)))
    driver.wait_until(lambda: driver.scene.seat_panes())
    for _ in range(8):
        driver.pad(pygame.K_RIGHT)
    driver.wait()
    yield "together"
    driver.context.window.seating.assign({})


def races(driver):
    for kind in CHAMBERS:
        driver.deal(MatchConfig("enigma", seated("human,easy,easy,easy"), {"first": 0}), 4)
        driver.wait()
        driver.click(kind)
        hands.play_until(driver, lambda: isinstance(driver.scene, RaceScene))
        yield f"{kind}-briefing"
        bench = solving.bench_of(hands.reach_puzzle(driver))
        *steps, (piece, _, _) = solving.wanted_layout(bench)
        for step in steps:
            solving.put_piece(driver, bench, *step, by_dragging=True)
        solving.put_piece(driver, bench, piece, piece.pose, steps[0][2], by_dragging=True)
        driver.wait(5)  # until any refusal has faded
        yield kind
    race = driver.scene
    driver.click("give-up")
    yield "give-up"
    driver.click("no")
    driver.wait_until(lambda: race.live_race.clock.flipped_ms is not None, 2)
    driver.wait(2)
    yield "sand"
    driver.wait_until(lambda: race.phase is PuzzlePhase.DONE, 2)
    driver.wait_until(solving.bench_of(race).solution)
    yield "lost"


def _stages(driver, until):
    """Plays on, and stops at each kind of decision and of event the first time that it comes."""
    table, rng, seen = driver.scene, Random(0), set()
    while not until(table.table):
        driver.wait()
        for name in _step(driver, table, rng):
            if name not in seen:
                seen.add(name)
                yield name


def _step(driver, table, rng):
    if isinstance(driver.scene, RaceScene):
        yield "race-handover"
        bench = solving.bench_of(hands.reach_puzzle(driver))
        driver.wait(24)
        solving.solve(driver, bench)
        driver.wait(0.8)
        yield "race-solved"
        driver.click("continue")
    elif "discreet" in driver.targets():
        driver.click("ready")
    elif animation := table.session.timeline.animation:
        animation.elapsed = animation.seconds * (1 if animation.held else _NEARLY_OVER)
        yield type(animation.event).__name__.lower()
        table.session.dismiss()
    elif "continue" in driver.targets():
        driver.click("continue")
    elif table.actor is not None and table.table.phase != "race":
        driver.wait(2)
        yield table.table.phase
        move = driver.match.game.quick_move(table.match.view(table.actor), SeatKind.HARD, rng)
        table.suggest(move)
        if table.table.phase not in ("choose", "cover"):
            yield f"{table.table.phase}-chosen"
        table.submit(move)


def _hint(driver, phase):
    hands.play_until_turn(driver, phase)
    driver.wait(2)
    driver.click("hint")
    yield f"{phase}-hint"


def _afterwards(driver, match):
    driver.go(routes.Replay(match))
    driver.wait()
    yield "replay"
    driver.app.table.sit_down(match)
    driver.go(routes.GameOver())
    driver.wait(5)
    yield "results"
    driver.click("review")
    driver.wait_until(lambda: driver.scene.review.progress == 1)
    yield "review"
