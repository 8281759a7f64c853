"""Enigma's race on a screen split in two, three and four."""

import pygame

from game.enigma import CHAMBERS
from game.match.match import MatchConfig
from game.puzzles.session import PuzzlePhase
from scenes.input.devices import Device, DeviceKind
from tests.scenes import solving, together
from tests.scenes.together import FingerPlayer, KeysPlayer, MousePlayer
from tests.scenes.tour.games import seated


def walk(driver):
    for count, bots in ((2, ",easy,easy"), (3, ",easy"), (4, "")):
        kinds = (MousePlayer, KeysPlayer, FingerPlayer, FingerPlayer)[:count]
        players = [kind(driver, seat) for seat, kind in enumerate(kinds)]
        _choose_chambers(driver, players, ",".join(["human"] * count) + bots)
        players[0].wait()
        players[0].click("ready")
        yield f"{count}-briefing"
        players[1].hand.click("ready")
        for player in players[2:]:
            player.click("ready")
        driver.wait_until(lambda: driver.scene.phase is PuzzlePhase.SOLVING)
        layouts = [solving.wanted_layout(solving.bench_of(player.scene)) for player in players]
        for player, steps in zip(players, layouts, strict=True):
            player.put(steps[0])
        driver.wait(9)
        yield f"{count}-solving"
        for step in layouts[-1][1:]:
            players[-1].put(step)
        driver.move((0, 0))  # off the piece, whose tip would cover the puzzle
        driver.wait(1)
        yield f"{count}-flip"
    race = driver.scene
    players[0].click("give-up")
    players[1].key(pygame.K_F1)
    driver.wait(race.live_race.clock.sand_of([0]).seconds - 5)
    yield "last-seconds"
    driver.wait(6)
    driver.wait(2)
    yield "lost"
    yield from _lost_pad(driver)


def _choose_chambers(driver, players, seats):
    """Deal a game in which the first seat has a handicap, and bring it to its first race."""
    driver.stack.window.seating.assign({player.seat: player.device for player in players})
    options = {"first": 0, "placed": [1, 0, 0, 0]}
    driver.deal(MatchConfig("enigma", seated(seats), options), 4)
    together.choose(driver, players, CHAMBERS)


def _lost_pad(driver):
    players = [MousePlayer(driver, 0), KeysPlayer(driver, 1)]
    _choose_chambers(driver, players, "human,human,easy,easy")
    driver.stack.window.seating.assign({0: players[0].device, 1: Device(DeviceKind.PAD, 0)})
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    driver.wait()
    yield "lost-pad"
