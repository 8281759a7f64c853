"""The driver for a kiosk: every press is a finger, and the clock moves only with the frames."""

from datetime import datetime, timedelta

import pygame

from game.base.paths import LEVELS
from game.kiosk.config import Config
from game.kiosk.modes import Mode
from game.kiosk.score import Score
from game.kiosk.store import KioskStore
from scenes.arcade.puzzle_scene import PuzzlePhase
from scenes.kiosk.app import KioskApp
from scenes.kiosk.finish import FinishScene
from scenes.kiosk.scene import HOLD_SECONDS, STAFF_CORNER
from scenes.learn.note_overlay import NoteOverlay
from tests.scenes import hands
from tests.scenes.driver import SMALL, Driver, InstantBotWorker
from tests.scenes.solving import solve

PIN = "2468"
MORNING = datetime.fromisoformat("2026-05-02T09:00:00+09:00")
EVERYTHING = Config(modes=tuple(Mode), pin=PIN, language="en")


def score(points, name="", earned=MORNING):
    return Score.new(Mode.TIME_ATTACK, points, earned)._replace(name=name)


class Visitor(Driver):
    def __init__(
        self, data, config=EVERYTHING, size=SMALL, surface=None, bot_worker=None, levels=LEVELS
    ):
        if surface is None:
            pygame.display.init()
            pygame.font.init()
            pygame.display.set_mode((8, 8))
        self.surface = surface or pygame.Surface(size)
        self.time = MORNING
        self.store = KioskStore(data, config, lambda: self.time)
        self.app = KioskApp(self.surface, self.store, levels, bot_worker or InstantBotWorker())
        self._touching = False
        self.wait()

    def close(self):
        self.app.close()
        self.store.close()

    def wait(self, seconds=None):
        seconds = self.pause if seconds is None else seconds
        self.time += timedelta(seconds=seconds)
        super().wait(seconds)

    def move(self, point):
        if self._touching:
            self.finger(pygame.FINGERMOTION, point)

    def down(self, point, button=1):
        self._touching = True
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.pixel(point), button=1, touch=True)
        self.finger(pygame.FINGERDOWN, point)

    def up(self, point, button=1):
        self._touching = False
        self.send(pygame.MOUSEBUTTONUP, pos=self.pixel(point), button=1, touch=True)
        self.finger(pygame.FINGERUP, point)

    def arrive(self):
        self.tap((960, 40))
        self.wait()

    def choose(self, mode):
        self.arrive()
        self.click(mode)

    def spell(self, keys):
        for key in keys:
            self.tap(self.targets()[f"key-{key}"].rect.center)

    def solve_next(self):
        self.wait_until(lambda: self.scene.phase is PuzzlePhase.SOLVING, 1)
        solve(self, self.scene.bench)

    def run_time_attack(self, puzzles=1):
        """From the start of a run to the screen after it."""
        for _ in range(puzzles):
            self.solve_next()
        self.wait_until(lambda: isinstance(self.scene, FinishScene), 3)
        self.wait()

    def play_until(self, done, seed=0):
        """As `hands.play_until`, reading whatever the coach says on the way."""
        while not done():
            hands.play_until(self, lambda: done() or isinstance(self.scene, NoteOverlay), seed)
            if not done():
                self.wait()
                self.tap((4, 4))

    def hold_corner(self):
        self.down(STAFF_CORNER.center)
        self.wait(HOLD_SECONDS)
        self.up(STAFF_CORNER.center)
        self.wait()

    def open_staff_panel(self, pin=PIN):
        self.hold_corner()
        self.spell(pin)
        self.click("enter")
