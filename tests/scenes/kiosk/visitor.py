"""The driver for a kiosk: every press is a finger, and the clock moves only with the frames."""

from dataclasses import replace
from datetime import datetime, timedelta

import pygame

from game.base.paths import LEVELS
from game.kiosk.config import Config
from game.kiosk.modes import PuzzleMode, all_modes, game_of
from game.kiosk.score import Score
from game.kiosk.standings import Standings
from game.kiosk.store import KioskStore
from game.puzzles.session import PuzzlePhase
from scenes.kiosk.app import KioskApp
from scenes.kiosk.results.alone import ResultScene
from scenes.kiosk.scene import HOLD_SECONDS, STAFF_CORNER
from scenes.kiosk.standings.app import StandingsApp
from scenes.learn.note_overlay import NoteOverlay
from tests.scenes import hands
from tests.scenes.driver import SMALL, Driver, InstantBotWorker
from tests.scenes.pixels import to_pixel
from tests.scenes.solving import bench_of, solve
from tests.scenes.together import FingerPlayer

PIN = "2468"
MORNING = datetime.fromisoformat("2026-05-02T09:00:00+09:00")
EVERYTHING = Config(modes=tuple(all_modes()), packs=("figures", "ladder-1"), pin=PIN, language="en")
# Quicker to start, since no board game is dealt.
PUZZLES = replace(EVERYTHING, modes=tuple(mode for mode in all_modes() if not game_of(mode)))


def score(points, name="", earned=MORNING):
    return Score.new(PuzzleMode.TIME_ATTACK, points, earned)._replace(name=name)


class Friend(FingerPlayer):
    """One visitor of several, whose `scene` is their own pane."""

    @property
    def scene(self):
        panes = self.stack.top.seat_panes()
        return panes[self.seat] if self.seat < len(panes) else self.stack.top

    def spell(self, keys):
        Visitor.spell(self, keys)

    def sign(self, keys):
        Visitor.sign(self, keys)


class Television(Driver):
    """The standings screen."""

    def __init__(self, data, config, clock, size=SMALL):
        self.surface, self.standings = pygame.Surface(size), Standings(data, config, clock)
        self.app = StandingsApp(self.surface, self.standings, LEVELS, InstantBotWorker())
        self.wait()

    def close(self):
        self.app.close()
        self.standings.close()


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

    @property
    def match(self):
        return getattr(self.app.run, "match", None)

    def wait(self, seconds=None):
        seconds = self.pause if seconds is None else seconds
        self.time += timedelta(seconds=seconds)
        super().wait(seconds)

    def pixel(self, point):
        return tuple(to_pixel(self.scene.canvas.viewport, point))

    def finger(self, kind, point, finger=0):
        (x, y), (width, height) = self.pixel(point), self.surface.size
        self.send(kind, touch_id=1, finger_id=finger, x=x / width, y=y / height)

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

    def sign(self, keys):
        self.click("name")
        self.spell(keys)
        self.click("save")

    def gather(self, places, button=PuzzleMode.DUEL):
        """From the attract loop to a game together. Returns a driver for each seat."""
        self.choose(button)
        for place in places:
            self.click(f"place-{place}")
        self.click("start")
        return [Friend(self, seat) for seat in range(len(places))]

    def win_round(self, friend):
        rounds = self.scene.rounds
        self.wait_until(lambda: rounds.phase is PuzzlePhase.SOLVING, 1)
        solve(friend, bench_of(friend.scene))

    def solve_next(self):
        self.wait_until(lambda: self.scene.solving, 1)
        solve(self, bench_of(self.scene))

    def run_time_attack(self, puzzles=1):
        """From the start of a run to the screen after it."""
        for _ in range(puzzles):
            self.solve_next()
        while not isinstance(self.scene, ResultScene):
            self.tap((4, 4))  # still there, and thinking
            self.wait(10)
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
