"""Frame time of a race on four panes, with a piece moving in each. A part of `speed`."""

import math
from statistics import median, quantiles

import pygame
from pygame import Vector2

from game.enigma import CHAMBERS
from tests.benchmarks.frames import FRAMES, bare_frame, frames_to_show
from tests.scenes import solving, together


def hold_four_pieces(rig):
    """Four fingers each hold the last piece of a different kind of puzzle. Returns the players."""
    with rig.preparing() as driver:
        players = [together.FingerPlayer(driver, seat) for seat in range(4)]
        together.sit_down(driver, players, seed=4, sand=[90] * 4)
        together.choose(driver, players, CHAMBERS)
        together.reach_puzzles(driver, players)
        for player in players:
            bench = solving.bench_of(player.scene)
            *placed, (held, _, _) = solving.wanted_layout(bench)
            for step in placed:
                player.put(step)
            player.down(bench.home_of(held))
            player.move(bench.area.center)
        # Nobody can flip the glass and go on holding a piece, so a time is entered for a seat.
        driver.scene.live_race.clock.times[0] = int(driver.scene.live_race.clock.ms)
        driver.wait(4)
    return players


def slide(player, point):
    pygame.event.post(player.touch_event(pygame.FINGERMOTION, point))


def measure(rig):
    """The median frame, the 99th percentile, the baseline, and the most frames an input took."""
    players, times = hold_four_pieces(rig), []
    bare = median(bare_frame(rig))
    for index in range(FRAMES):
        for player in players:
            offset = Vector2(300 * math.sin(index / 20), 0).rotate(index + 90 * player.seat)
            slide(player, solving.bench_of(player.scene).area.center + offset)
        times.append(rig.timed(rig.frame))
    assert all(solving.bench_of(player.scene).held for player in players)
    return median(times), quantiles(times, n=100)[-1], bare, _frames_behind(rig, players)


def _frames_behind(rig, players):
    """All four fingers jump in one frame, and the slowest pane counts."""
    points = [solving.bench_of(player.scene).area.topleft + Vector2(150, 150) for player in players]

    def jump():
        for player, point in zip(players, points, strict=True):
            slide(player, point)

    panes = [player.scene for player in players]
    return frames_to_show(rig, jump, zip(panes, points, strict=True))
