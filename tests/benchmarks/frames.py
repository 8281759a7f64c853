"""Frame time in a real window, as a ratio to a bare blit and flip.

python -m tests.benchmarks.frames [WIDTH HEIGHT]
"""

import math
import multiprocessing
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import pygame
from pygame import Vector2

from game.amunre.events import Flooded
from game.amunre.table import Phase
from game.thinker import ProcessThinker
from scenes.enigma.race import RaceScene
from scenes.window import FRAME_RATE, open_window
from tests.scenes import hands, solving
from tests.scenes.driver import Driver, InstantThinker, plan

FRAMES = 300


def timed_frames(frame, count=FRAMES):
    clock, times = pygame.Clock(), []
    for index in range(count):
        start = time.perf_counter()
        frame(index)
        times.append(1000 * (time.perf_counter() - start))
        clock.tick(FRAME_RATE)
    return times


def bare_frame(window):
    surface = window.get_surface()
    picture = surface.copy()
    return median(timed_frames(lambda _: (surface.blit(picture, (0, 0)), window.flip())))


def peak_megabytes():
    """The peak resident memory of this process and the bots' together. Linux only."""
    pids = [os.getpid(), *(child.pid for child in multiprocessing.active_children())]
    lines = [line for pid in pids for line in Path(f"/proc/{pid}/status").read_text().splitlines()]
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def late_map(driver):
    driver.start("enigma", "hard,hard,hard,hard", seed=5, goal=30, sand=[180] * 4)
    driver.wait_until(lambda: len(driver.scene.table.board.faces) >= 44)


def workbench(kind):
    def prepare(driver):
        driver.start("enigma", "human,hard,hard,hard", seed=4, first=0)
        driver.click(kind)
        driver.wait_until(lambda: isinstance(driver.scene, RaceScene))
        race = hands.reach_puzzle(driver)
        *placed, (held, _, _) = solving.wanted_layout(race.bench)
        for step in placed:
            solving.put_piece(driver, race.bench, *step, by_dragging=True)
        driver.wait(race.heat.flip_ms / 1000 - 0.5)
        driver.down(race.bench.slots()[race.bench.pieces.index(held)].center)

    return prepare


def auction(driver):
    driver.start("amunre", "hard,hard,hard,hard,hard")
    driver.wait_until(lambda: driver.scene.table.kingdom and driver.scene.table.phase is Phase.BID)


def flood(driver):
    driver.start("amunre", "hard,hard,hard,hard,hard")
    timeline = driver.scene.timeline
    driver.wait_until(lambda: timeline.beat and isinstance(timeline.beat.event, Flooded))


SCENES = {
    "late four-player map": late_map,
    **{kind: workbench(kind) for kind in ("weights", "shards", "conduits", "blocks")},
    "five-player auction": auction,
    "flood": flood,
}


def main():
    size = tuple(map(int, sys.argv[1:3])) or (1920, 1080)
    window = open_window()
    window.size = size
    pygame.event.pump()
    surface = window.get_surface()
    floor = bare_frame(window)
    bare_megabytes = peak_megabytes() if sys.platform == "linux" else None
    print(f"bare blit and flip at {surface.width} x {surface.height}: {floor:.2f} ms")

    data = tempfile.TemporaryDirectory()
    driver, thinker = Driver(Path(data.name), surface=surface), ProcessThinker()

    def frame(index):
        driver.move(
            driver.scene.screen.center + Vector2(220 * math.sin(index / 20), 0).rotate(index)
        )
        driver.wait(1 / FRAME_RATE)
        window.flip()

    for game, seats in (
        ("enigma", "human,hard,hard,hard"),
        ("amunre", "human,hard,hard,hard,hard"),
    ):
        start = time.perf_counter()
        driver.app.flow.start(plan(game, seats), 1)
        frame(0)
        took = 1000 * (time.perf_counter() - start)
        print(f"new game of {game}: {took:.0f} ms, {took / floor:.0f} x")

    for name, prepare in SCENES.items():
        driver.app.flow.thinker = InstantThinker()
        prepare(driver)
        driver.app.flow.thinker = thinker
        times = timed_frames(frame)
        middle, slow = median(times), quantiles(times, n=100)[-1]
        print(
            f"{name:22} median {middle:5.1f} ms {middle / floor:4.1f} x"
            f"   99th percentile {slow:5.1f} ms {slow / floor:4.1f} x"
        )
    if bare_megabytes:
        peak = peak_megabytes()
        print(f"peak memory with the bots' process: {peak:.0f} MB, {peak / bare_megabytes:.1f} x")
    thinker.close()
    driver.close()


if __name__ == "__main__":
    main()
