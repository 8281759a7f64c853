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
from game.match.bot_worker import BotWorker
from game.match.match import Match
from scenes import sound
from scenes.app.loop import FRAME_RATE, Loop
from scenes.app.window import open_window
from tests.scenes.driver import Driver, InstantBotWorker, plan


class _Switchable:
    def __init__(self, worker):
        self.worker = worker

    def __getattr__(self, name):
        return getattr(self.worker, name)


class Rig:
    def __init__(self, size):
        self._data = tempfile.TemporaryDirectory()
        self.window = open_window(Path(self._data.name))
        self.window.position, self.window.size = (0, 0), size
        pygame.event.pump()
        sound.start()
        self.bot_worker = BotWorker()
        self._bots = _Switchable(self.bot_worker)
        surface = self.window.get_surface()
        self.driver = Driver(Path(self._data.name), surface=surface, bot_worker=self._bots)
        self.app = self.driver.app
        self.loop = Loop(self.window, self.app, self.driver.data.settings)
        self._clock = pygame.Clock()

    def close(self):
        self.driver.close()
        self.bot_worker.close()
        sound.stop()
        self._data.cleanup()

    @contextmanager
    def preparing(self):
        """Bots answer at once meanwhile."""
        self._bots.worker = InstantBotWorker()
        yield self.driver
        self._bots.worker = self.bot_worker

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
        self.app.table.sit_down(Match(record))
        self.driver.wait()
        return self.driver.scene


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
