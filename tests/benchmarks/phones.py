"""Four phones dragging at once, on loopback. A part of `speed`."""

import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from multiprocessing import get_context
from statistics import median, quantiles
from typing import NamedTuple
from unittest.mock import patch

from scenes.app.loop import FRAME_RATE
from scenes.enigma.race import dropouts
from tests.benchmarks import phone_fingers
from tests.benchmarks.frames import bare_frame
from tests.benchmarks.phone_fingers import SETTLING_SECONDS, Finger
from tests.scenes import solving
from tests.scenes.phones import playing
from tests.scenes.phones.pages import SocketPage, patient_server, socket_of
from tests.scenes.phones.relay import Relay

SIZES = ((390, 664), (750, 342)) * 2
SECONDS = 6  # of each round
SLOW_BITS_A_SECOND, SLOW_DELAY = 1_000_000, 0.15


class Figures(NamedTuple):
    delay: float  # the 95th percentile, in frames
    jumps: int
    frame: float  # the median in ms
    slow_frame: float  # the 99th percentile
    baseline: float
    dragging: float  # Mbit/s of the busiest phone
    slow: Finger | None


class Trial:
    """Runs the real loop while the pages' process plays."""

    def __init__(self, rig):
        self._rig = rig
        self._pool = ProcessPoolExecutor(1, get_context("spawn"))
        self._pages = [SocketPage(rig.driver, size) for size in SIZES]
        self._fingers = []

    def close(self):
        self._pool.shutdown()

    def waiting(self):
        """Return the bits a second of a phone that waits for another's turn."""
        with self._rig.preparing() as driver, patient_server():
            self._players = playing.sit_down(
                driver, "enigma", self._pages, seed=4, first=0, sand=[90] * 4
            )
        fingers = [Finger(socket_of(page.address), page.token, page.size) for page in self._pages]
        return 8 * self._round(fingers)[0][1].bytes / (SECONDS + SETTLING_SECONDS)

    def start_race(self):
        with self._rig.preparing() as driver, patient_server():
            for page in self._pages:
                page.open()
            playing.choose_chambers(driver, self._players)
            playing.reach_puzzles(driver, self._players)
            self._fingers = [_finger_of(player) for player in self._players]

    def dragging(self, slow=None):
        """Each phone in turn jumps, to be timed, while the others sweep. One may be slow."""
        baseline, delays, frames, traffic = median(bare_frame(self._rig)), [], [], []
        for timed in range(bool(slow), len(self._fingers)):
            fingers = [replace(finger, delays=[]) for finger in self._fingers]
            fingers[timed].way = "jump"
            if slow:
                fingers[0].socket = socket_of(slow.address)
            fingers, times = self._round(fingers)
            delays += fingers[timed].delays
            frames += times
            traffic += [8e-6 * finger.bytes / SECONDS for finger in fingers]
        delay = quantiles(delays, n=20)[-1] * FRAME_RATE
        spread = median(frames), quantiles(frames, n=100)[-1]
        return Figures(delay, len(delays), *spread, baseline, max(traffic), slow and fingers[0])

    def _round(self, fingers):
        """Return the fingers with what they saw, and the frames' times while they moved."""
        for page in self._pages:
            page.close()
        self._pool.submit(phone_fingers.run, [], 0).result()  # so that its start is not timed
        playing_out, times = self._pool.submit(phone_fingers.run, fingers, SECONDS), []
        start = time.perf_counter() + 2 * SETTLING_SECONDS
        while not playing_out.done():
            milliseconds = self._rig.timed(self._rig.frame)
            if 0 < time.perf_counter() - start < SECONDS:
                times.append(milliseconds)
        return playing_out.result(), times


def _finger_of(player):
    bench, page = solving.bench_of(player.scene), player.page
    piece, _, place = solving.wanted_layout(bench)[0]
    points = (
        bench.slots()[bench.pieces.index(piece)].center,
        bench.centre_of(piece, place),
        bench.area.center,
    )
    return Finger(
        socket_of(page.address), page.token, page.size, "sweep", *map(player.pixel, points)
    )


def measure(rig):
    """Return a waiting phone's bits a second, and the figures without and with a slow phone."""
    # The pages connect anew for each round, which must not stop the race.
    with patch.object(dropouts, "MOST_STOPS", 0), closing(Trial(rig)) as trial:
        waiting = trial.waiting()
        trial.start_race()
        fast = trial.dragging()
        with closing(Relay(rig.driver.lobby.address, SLOW_BITS_A_SECOND, SLOW_DELAY)) as relay:
            return waiting, fast, trial.dragging(relay)
