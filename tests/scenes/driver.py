"""Runs the real scene stack without a window: input events and time in, frames out."""

import math
from concurrent.futures import Future

import pygame
from pygame import Event, Vector2

from game.base.paths import LEVELS
from game.base.text import speaking
from game.core.seats import LEVEL_BY_WORD, seats_for
from game.learn.script import offered_key
from game.match.match import MatchConfig
from game.match.registry import GAMES
from game.phones.lobby import Lobby
from game.storage.data_folder import DataFolder
from scenes.app.desktop import DesktopApp
from scenes.input.devices import DIRECTIONS
from scenes.input.focus import targets_of
from scenes.input.gamepads import BUTTON_ACTIONS
from scenes.input.guard import GUARD_SECONDS
from scenes.input.keyboard import KEY_ACTIONS
from scenes.input.neighbours import neighbour
from scenes.stack import routes
from tests.scenes.stale_trees import check_fresh

LOOPBACK = ["127.0.0.1"]  # in place of the adapters, so that no test listens on a network
SMALL = (1024, 600)
SMALL_TALL = (600, 1024)
KEYS = {action: key for key, action in reversed(KEY_ACTIONS.items())}
PAD_BUTTONS = {KEYS[action]: button for button, action in reversed(BUTTON_ACTIONS.items())}


class InstantBotWorker:
    def ask(self, move_request):
        future = Future()
        future.set_result(move_request.answer())
        return future

    def poll(self):
        pass

    def close(self):
        pass


def plan(game, seats, **options):
    return MatchConfig(game, seats_for([LEVEL_BY_WORD[word] for word in seats.split(",")]), options)


class Driver:
    _closed = False

    def __init__(
        self, data, size=SMALL, levels=LEVELS, surface=None, newcomer=False, bot_worker=None
    ):
        if surface is None:
            pygame.display.init()
            pygame.font.init()
            pygame.display.set_mode((8, 8))
        self.surface = surface or pygame.Surface(size)
        self.data = DataFolder(data)
        if not newcomer:  # or the offer of a tutorial would stand in every test's way
            self.data.settings._values.update({f"seen.{offered_key(g)}": True for g in GAMES})
        self.lobby = Lobby(self.data.settings, lambda: LOOPBACK)
        self.app = DesktopApp(
            self.surface, self.data, levels, bot_worker or InstantBotWorker(), self.lobby
        )
        self.go(routes.Title())
        self.wait()

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def stack(self):
        return self.app.stack

    @property
    def context(self):
        return self.app.context

    @property
    def match(self):
        """The whole match at the table, which its scene cannot reach."""
        return self.app.match

    def go(self, route):
        self.app.go(route)

    @property
    def notice(self):
        return self.scene.input.notice.text

    def saved_games(self):
        """The files in the saves folder, once the writer's thread has caught up with the game."""
        self.data.writer.wait()
        return sorted(self.data.saves.glob("*.json"))

    def listed_saves(self):
        """The games that the list of saves shows."""
        rows = [int(name[7:]) for name in self.targets() if name.startswith("delete-")]
        return [self.scene._library.page(self.scene.finished, row, 1)[0] for row in rows]

    def close(self):
        """Quit, unless the test has done so already."""
        if not self._closed:
            self._closed = True
            self.app.close()
            self.data.close()

    def start(self, game, seats, seed=1, devices=(), **options):
        self.stack.window.seating.assign(dict(enumerate(devices)))
        return self.deal(plan(game, seats, **options), seed)

    def deal(self, config, seed):
        match = config.deal(self.context.levels, seed)
        self.app.ledger.find_players(match)
        self.app.table.sit_down(match)
        self.wait()
        return self.match

    def wait(self, seconds=None):
        """Let time pass and draw a frame: by default, until presses count again."""
        seconds = self.pause if seconds is None else seconds
        pygame.event.get()  # what pygame-gui posts; `clear` would leak the widgets that it names
        with speaking(self.stack.language):  # as in a frame of the loop
            self.app.update(0)
            changes = {guard: guard.changes for guard in self._guards(math.inf)}
            self.app.update(seconds)
            self.app.draw()
            for pane in (self.scene, *self.scene.seat_panes()):
                check_fresh(pane)
        for guard in self._guards():
            if guard.changes != changes.get(guard):
                guard.count_down(seconds)  # a change in one long frame counts as made at its start

    def _guards(self, longest=GUARD_SECONDS):
        """The guards against late presses, by default without those that a scene has lengthened."""
        top = self.stack.top
        guards = (pane.input.guard for pane in (top, *top.seat_panes()))
        return [guard for guard in guards if guard.seconds_left <= longest]

    def speak(self, language):
        self.go(routes.Speak(language))

    @property
    def pause(self):
        return max(GUARD_SECONDS, self.scene.guard_seconds) + 0.01

    def wait_until(self, condition, step=0.5, most=2000):
        for _ in range(most):
            if condition():
                for guard in self._guards():  # a player who has waited takes in what has come
                    guard.count_down(GUARD_SECONDS)
                return
            self.wait(step)
        raise AssertionError(f"still waiting in {type(self.scene).__name__}")

    def resize(self, size, draw=True):
        self.surface = pygame.Surface(size)
        self.stack.set_surface(self.surface)
        self.wait(0) if draw else self.app.update(0)

    def send(self, kind, **attributes):
        self.app.handle(Event(kind, **attributes))

    def pixel(self, point):
        return tuple(round(value * self.scene.canvas.pictures.scale) for value in point)

    def move(self, point):
        self.send(pygame.MOUSEMOTION, pos=self.pixel(point), rel=(0, 0), buttons=(0, 0, 0))

    def down(self, point, button=1):
        self.move(point)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.pixel(point), button=button)

    def up(self, point, button=1):
        self.send(pygame.MOUSEBUTTONUP, pos=self.pixel(point), button=button)

    def tap(self, point, button=1):
        self.down(point, button)
        self.up(point, button)

    def drag(self, start, end):
        self.down(start)
        self.move(Vector2(start) + Vector2(30, 30))
        self.move(end)
        self.up(end)

    def finger(self, kind, point, finger=0):
        screen = self.scene.canvas.rect
        x, y = point[0] / screen.width, point[1] / screen.height
        self.send(kind, touch_id=1, finger_id=finger, x=x, y=y)

    def touch(self, point, finger=0):
        """A tap as SDL reports it: as a finger, and again as the mouse."""
        for kind, twin in (
            (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
            (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
        ):
            self.send(twin, pos=self.pixel(point), button=1, touch=True)
            self.finger(kind, point, finger)

    def key(self, key, text="", mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod, scancode=0, unicode=text)
        self.send(pygame.KEYUP, key=key, mod=mod, scancode=0, unicode=text)

    def pad(self, key):
        """Press the gamepad's button that stands for a key."""
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.send(kind, instance_id=0, button=PAD_BUTTONS[key])

    @property
    def focused(self):
        target = self.scene.focus.target(self.scene)
        return target and target.name

    def reach(self, name, pad=False):
        """Bring the focus to a target by the arrows alone, or by the d-pad alone."""
        hit = self.pad if pad else self.key
        for _ in range(100):
            if self.scene.input.navigation.in_use and self.focused == name:
                return
            known = self.scene.input.navigation.in_use and self.focused
            hit(self._first_arrow_to(name) if known else pygame.K_DOWN)
        raise AssertionError(f"the focus is on {self.focused}, and never came to {name}")

    def press(self, name, pad=False):
        """`click`, by keys alone or by the gamepad alone."""
        self.reach(name, pad)
        (self.pad if pad else self.key)(pygame.K_RETURN)
        self.wait()

    def _first_arrow_to(self, name):
        targets = targets_of(self.scene)
        ways = [way for way in DIRECTIONS if way not in self.scene.claimed_actions()]
        queue, seen = [(self.scene.focus.target(self.scene), None)], {self.focused}
        for target, first in queue:
            if target.name == name:
                return first
            for way in ways:
                if (further := neighbour(targets, target.rect, way)) and further.name not in seen:
                    seen.add(further.name)
                    queue.append((further, first or KEYS[way]))
        raise AssertionError(f"no arrows lead from {self.focused} to {name}")

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def targets(self):
        return {each.name: each for each in self.scene.controls()}

    def texts(self):
        """What the top scene's tree has written on it, apart from its buttons."""
        texts = (node.text for node in self.scene.tree.nodes if hasattr(node, "text"))
        return [t if isinstance(t, str) else "".join(span.words for span in t) for t in texts]

    def click(self, name):
        self.tap(self.targets()[name].rect.center)
        self.wait()

    def frame(self):
        return pygame.image.tobytes(self.surface, "RGB")
