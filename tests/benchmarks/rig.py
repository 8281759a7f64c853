"""The real loop in a real window, with the tests' driver to set up scenes between measurements."""

import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pygame

from game.base.paths import LEVELS
from game.core.seats import SeatKind
from game.match.bot_worker import ProcessBotWorker
from game.match.match import Match
from scenes import sound
from scenes.app.loop import FRAME_RATE, Loop
from scenes.app.warm_up import warm_up
from scenes.app.window import open_window
from tests.scenes.driver import Driver, InstantBotWorker, plan


class Rig:
    def __init__(self, size):
        self.window = open_window()
        self.window.position, self.window.size = (0, 0), size
        pygame.event.pump()
        sound.start()
        self._data = tempfile.TemporaryDirectory()
        self.bot_worker = ProcessBotWorker()
        self.driver = Driver(Path(self._data.name), surface=self.window.get_surface())
        self.app, self.flow = self.driver.app, self.driver.app.flow
        self.flow.bot_worker = self.bot_worker
        self.loop = Loop(self.window, self.app, self.driver.home.settings)
        self.loop.hurry()
        warm_up(self.flow)  # as the loop does after its first frame
        self.app.prepare_forms()
        self._clock = pygame.Clock()

    def close(self):
        self.driver.close()
        self.bot_worker.close()
        sound.stop()
        self._data.cleanup()

    @contextmanager
    def preparing(self):
        """Bots answer at once, and each frame is drawn whole."""
        self.flow.bot_worker, self.app.hurried = InstantBotWorker(), False
        yield self.driver
        self.flow.bot_worker, self.app.hurried = self.bot_worker, True

    def timed(self, work):
        """Milliseconds for some work, which is done in the rhythm of frames."""
        self._clock.tick(FRAME_RATE)
        start = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - start)

    def frame(self):
        self.loop.frame(1 / FRAME_RATE)

    def point_at(self, point):
        position = self.driver.pixel(point)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=()))

    def sit_down(self, record):
        self.flow._sit_down(Match(record))
        self.driver.wait()
        return self.app.scene


def hand_to_hard(record):
    return replace(
        record, seats=tuple(replace(seat, player=SeatKind.HARD) for seat in record.seats)
    )


@cache
def played(game, seats, until=lambda match: False, **options):
    """The record of a game of easy bots, to its end or until something holds."""
    match, rng = plan(game, ",".join(["easy"] * seats), **options).deal(LEVELS, 5), Random(1)
    while not match.over and not until(match):
        match.play(match.game.quick_move(match.view(match.waiting[0]), SeatKind.EASY, rng))
    return match.record
