"""Random visitors for the kiosk's soak: some play well, some jab at anything, and all walk away."""

import traceback
from collections import Counter
from random import Random

import pygame

from game.core.seats import SeatKind
from game.kiosk.modes import PuzzleMode
from game.puzzles.session import PuzzlePhase
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.enigma.race.scene import RaceScene
from scenes.kiosk.app import KioskApp
from scenes.kiosk.attract_scene import AttractScene
from scenes.kiosk.duel.scene import DuelScene
from scenes.kiosk.interruptions import StillThere
from scenes.kiosk.lobby import LobbyScene
from scenes.kiosk.menu import MenuScene
from scenes.kiosk.results.alone import ResultScene
from scenes.kiosk.results.built import BuiltScene
from scenes.kiosk.results.together import GroupResults
from scenes.kiosk.routes import NextVisitor
from scenes.table.scene import TableScene
from tests.scenes import hands
from tests.scenes.kiosk.visitor import Friend, Visitor
from tests.scenes.solving import bench_of, solve

KEYS = [pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_TAB, pygame.K_F1, pygame.K_F11, pygame.K_LEFT]
MODES = {
    PuzzleMode.TIME_ATTACK: 6,
    PuzzleMode.DUEL: 6,
    PuzzleMode.FAMILY: 2,
    PuzzleMode.PACKS: 1,
    "quick_enigma": 3,
    "enigma": 0.5,
    "amunre": 1.5,
}
STALLED_SECONDS = 400  # longer than any puzzle, so a willing player must have got somewhere
DESERTED_SECONDS = 60


class Crowd(Visitor):
    """Counts faults instead of raising them, so that one run finds them all."""

    step = 2.0  # the longest frame, in seconds
    puzzle_seconds, move_seconds = (5, 35), (1, 6)  # the least and the most that they think

    def __init__(self, data, seed, **options):
        self.rng = Random(seed)
        self.elapsed = 0.0
        self.faults = Counter()
        self.seen = Counter()
        self._last_ending = None
        super().__init__(data, **options)

    def frame_of(self, seconds):
        self.guarded(Visitor.wait, self, seconds)

    def guarded(self, action, *arguments):
        try:
            action(*arguments)
        except Exception as error:
            self.crash(error)

    def crash(self, error):
        self.faults["".join(traceback.format_exception(error, limit=-4))] += 1
        KioskApp.recover(self.app, error)

    def send(self, kind, **attributes):
        self.guarded(self.app.handle, pygame.Event(kind, **attributes))

    def wait(self, seconds=None):
        seconds = self.pause if seconds is None else seconds
        while seconds > 0:
            self.frame_of(min(seconds, self.step))
            self.elapsed += min(seconds, self.step)
            seconds -= self.step

    def move(self, point):
        super().move(point)
        if self._touching and self.rng.random() < 0.3:
            self.wait(0.02)

    def visit(self, longest=1800):
        """One visitor, from the attract loop back to it."""
        rng = self.rng
        unruly = rng.random() < 0.3
        leaves = self.elapsed + min(longest, rng.choice([20, 90, 300, 600, 1800]))
        self.arrive()
        self.seen["visitors"] += 1
        state, changed = None, self.elapsed
        while self.elapsed < leaves and not isinstance(self.scene, AttractScene):
            try:
                self.jab() if unruly and rng.random() < 0.6 else self.act()
            except (LookupError, StopIteration, AssertionError, AttributeError):
                # An unruly visitor has muddled their own pieces. For anyone else it is a fault.
                if not unruly:
                    self.faults[traceback.format_exc(limit=-3)] += 1
            self.wait(rng.uniform(0.6, 1.5))
            if state != (state := self.progress()):
                changed = self.elapsed
            elif not unruly and self.elapsed - changed > STALLED_SECONDS:
                self.faults[f"no way on from {type(self.scene).__name__}"] += 1
                break
        self.walk_away()

    def walk_away(self):
        left = self.elapsed
        while not isinstance(self.scene, AttractScene):
            self.wait(self.step)
            if self.elapsed - left > DESERTED_SECONDS:
                self.faults[f"no reset from {type(self.scene).__name__}"] += 1
                self.go(NextVisitor())

    def progress(self):
        match = getattr(self.scene, "match", None)
        return id(self.scene), match and match.length, id(getattr(self.scene, "bench", None))

    def act(self):
        scene, rng, names = self.scene, self.rng, list(self.targets())
        if isinstance(scene, MenuScene) and rng.random() < 0.7:
            self.click(rng.choices(list(MODES), list(MODES.values()))[0])
        elif isinstance(scene, RaceScene | PuzzleScene):
            self.work(scene, names)
        elif isinstance(scene, TableScene):
            self.sit(scene, names)
        elif isinstance(scene, StillThere):
            self.click("here")
        elif isinstance(scene, LobbyScene):
            self.take_places(scene)
        elif isinstance(scene, DuelScene):
            self.race(scene)
        elif isinstance(scene, ResultScene | GroupResults | BuiltScene):
            self.finish(scene)
        elif names:
            self.click(rng.choice(names))
        else:
            self.tap((4, 4))

    def think(self, seconds):
        """Touch nothing, unless the kiosk asks whether anybody is there."""
        end = self.elapsed + seconds
        while self.elapsed < end:
            self.wait(min(self.step, end - self.elapsed + 0.01))
            if isinstance(self.scene, StillThere):
                self.wait(2)
                self.click("here")

    def take_places(self, lobby):
        if lobby.mode != PuzzleMode.DUEL:  # the scripted hands play a board game's one seat only
            return self.click("games")
        for place in set(self.rng.sample(range(4), self.rng.randint(2, 4))) - set(lobby.places):
            self.click(f"place-{place}")
        return self.click("start")

    def race(self, duel):
        if duel.rounds.phase is PuzzlePhase.SOLVING:
            number = duel.rounds.duel.round
            self.think(self.rng.uniform(*self.puzzle_seconds))
            if self.scene is duel and duel.rounds.duel.round == number:
                friend = Friend(self, self.rng.randrange(len(duel.panes)))
                solve(friend, bench_of(friend.scene))

    def finish(self, scene):
        mode = scene.result.outcome.mode if isinstance(scene, ResultScene) else scene.mode
        self.seen[f"finished {mode}"] += scene is not self._last_ending
        self._last_ending = scene
        players = [Friend(self, seat) for seat in range(len(scene.seat_panes()))] or [self]
        for player in players:
            self.sign(player)
        player = self.rng.choice([self, *players])
        player.click(self.rng.choice(list(player.targets())))

    def work(self, scene, names):
        clocked = scene if isinstance(scene, RaceScene) else scene.session
        if clocked.phase is PuzzlePhase.SOLVING:
            bench = bench_of(scene)
            self.think(self.rng.uniform(*self.puzzle_seconds))
            if (
                self.scene is scene
                and clocked.phase is PuzzlePhase.SOLVING
                and bench_of(scene) is bench
            ):
                solve(self, bench, by_dragging=self.rng.random() < 0.7)
        for name in {"ready", "continue"} & set(names):
            self.click(name)

    def sit(self, table, names):
        if "continue" in names:
            self.click("continue")
        elif table.actor is not None and table.table.phase != "race":
            self.think(self.rng.uniform(*self.move_seconds))
            if self.rng.random() < 0.02:
                self.click(self.rng.choice(["hint", "undo", "menu"]))
            elif self.scene is table:
                match = self.match
                move = match.game.bot_move(match.view(table.actor), SeatKind.EASY, self.rng)
                hands.make_move(self, move, by_dragging=self.rng.random() < 0.5)

    def sign(self, player):
        rng = self.rng
        if "name" in player.targets() and rng.random() < 0.7:
            player.click("name")
        if "save" in player.targets():
            player.click(rng.choice(["latin", "hangul"]))
            keys = [name[4:] for name in player.targets() if name.startswith("key-")]
            player.spell(rng.choices(keys, k=rng.randint(1, 14)))
            player.wait(3)
            player.click("save")
        if "yes" in player.targets():
            player.click("yes")
        if "cancel" in self.targets():
            self.click("cancel")
        if "skip" in player.targets():
            player.click("skip")

    def jab(self):
        rng = self.rng

        def somewhere():
            rects = [each.rect for each in self.targets().values()]
            rect = rng.choice([*rects, *[self.scene.canvas.rect] * (1 + len(rects) // 2)])
            return rng.uniform(rect.left, rect.right), rng.uniform(rect.top, rect.bottom)

        def palm():
            self.finger(pygame.FINGERDOWN, spot := somewhere(), 5)
            self.drag(somewhere(), somewhere())
            self.wait(rng.uniform(0, 4))
            self.finger(pygame.FINGERUP, spot, 5)

        point = somewhere()
        deeds = {
            lambda: [self.tap(point) for _ in range(rng.randint(1, 3))]: 10,
            lambda: self.drag(point, somewhere()): 4,
            palm: 2,
            lambda: self.key(rng.choice(KEYS)): 3,
            lambda: self.send(rng.choice([pygame.QUIT, pygame.WINDOWFOCUSLOST])): 1,
            lambda: self.send(pygame.DROPFILE, file=__file__): 1,
            self.hold_corner: 0.5,
        }
        rng.choices(list(deeds), list(deeds.values()))[0]()
        if not self.app.running or not self._is_allowed(self.scene):
            self.faults[f"escaped to {type(self.scene).__name__}"] += 1

    @staticmethod
    def _is_allowed(scene):
        private = (
            "StaffPanel",
            "SettingsDialog",
            "SavesScene",
            "TitleScene",
            "ErrorDialog",
            "TablePause",
            "EventSetup",
            "PrizeDesk",
            "FilePicker",
            "StaffBoard",
        )
        return type(scene).__name__ not in private
