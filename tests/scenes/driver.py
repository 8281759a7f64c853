"""Runs the real scene stack without a window: input events and time in, frames out."""

from concurrent.futures import Future

import pygame
from pygame import Event, Vector2

from game.base.paths import LEVELS
from game.core.seats import Seat, SeatKind, default_name
from game.learn.script import offered_mark
from game.match.match import MatchConfig
from game.match.registry import GAMES
from game.storage.data_folder import DataFolder
from scenes.app.app import App
from scenes.app.flow import Flow
from scenes.input.focus import targets_of
from scenes.input.neighbours import DIRECTIONS, neighbour
from scenes.input.pad import BUTTON_KEYS
from scenes.input.router import DEAF_SECONDS

SMALL = (1024, 600)
PAD_BUTTONS = {key: button for button, key in reversed(BUTTON_KEYS.items())}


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
    players = [SeatKind(word) for word in seats.split(",")]
    return MatchConfig(
        game, tuple(Seat(default_name(i), p) for i, p in enumerate(players)), options
    )


class Driver:
    def __init__(self, data, size=SMALL, levels=LEVELS, surface=None, newcomer=False):
        if surface is None:
            pygame.display.init()
            pygame.font.init()
            pygame.display.set_mode((8, 8))
        self.surface = surface or pygame.Surface(size)
        self.home = DataFolder(data)
        if not newcomer:  # or the offer of a tutorial would stand in every test's way
            self.home.settings._values.update({f"seen.{offered_mark(g)}": True for g in GAMES})
        self.app = App(self.surface, lambda app: Flow(app, levels, self.home, InstantBotWorker()))
        self.app.flow.to_title()
        self.wait()

    @property
    def scene(self):
        return self.app.scene

    @property
    def notice(self):
        return self.app.notice.text

    def close(self):
        self.app.close()
        self.home.close()

    def start(self, game, seats, seed=1, **options):
        self.app.flow.start(plan(game, seats, **options), seed)
        self.wait()
        return self.scene.match

    def wait(self, seconds=DEAF_SECONDS + 0.01):
        pygame.event.get()  # what pygame-gui posts; `clear` would leak the widgets that it names
        self.app.update(0)
        self.app.update(seconds)
        self.app.draw()

    def wait_until(self, condition, step=0.5, most=2000):
        for _ in range(most):
            if condition():
                return
            self.wait(step)
        raise AssertionError(f"still waiting in {type(self.scene).__name__}")

    def resize(self, size):
        self.surface = pygame.Surface(size)
        self.app.set_surface(self.surface)
        self.wait(0)

    def send(self, kind, **attributes):
        self.app.handle(Event(kind, **attributes))

    def pixel(self, point):
        return tuple(round(value * self.app.canvas.pictures.scale) for value in point)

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
        screen = self.app.canvas.rect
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
        self.send(pygame.KEYDOWN, key=key, mod=mod, unicode=text)
        self.send(pygame.KEYUP, key=key, mod=mod, unicode=text)

    def pad(self, key):
        """Press the gamepad's button that stands for a key."""
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.send(kind, instance_id=0, button=PAD_BUTTONS[key])

    @property
    def focused(self):
        target = self.app.focus.target(self.scene)
        return target and target.name

    def reach(self, name, pad=False):
        """Bring the focus to a target by the arrows alone, or by the d-pad alone."""
        hit = self.pad if pad else self.key
        for _ in range(100):
            if self.app.focus.visible and self.focused == name:
                return
            known = self.app.focus.visible and self.focused
            hit(self._first_arrow_to(name) if known else pygame.K_DOWN)
        raise AssertionError(f"the focus is on {self.focused}, and never came to {name}")

    def press(self, name, pad=False):
        """`click`, by keys alone or by the gamepad alone."""
        self.reach(name, pad)
        (self.pad if pad else self.key)(pygame.K_RETURN)
        self.wait()

    def _first_arrow_to(self, name):
        targets = targets_of(self.scene)
        arrows = [key for key in DIRECTIONS if key not in self.scene.claimed_keys()]
        queue, seen = [(self.app.focus.target(self.scene), None)], {self.focused}
        for target, first in queue:
            if target.name == name:
                return first
            for key in arrows:
                if (further := neighbour(targets, target.rect, key)) and further.name not in seen:
                    seen.add(further.name)
                    queue.append((further, first or key))
        raise AssertionError(f"no arrows lead from {self.focused} to {name}")

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def targets(self):
        return {each.name: each for each in (*self.scene.controls(), *self.scene.fields())}

    def click(self, name):
        self.tap(self.targets()[name].rect.center)
        self.wait()

    def frame(self):
        return pygame.image.tobytes(self.surface, "RGB")
