"""The real window, and the loop that feeds the app its events and the time."""

import os
import sys
import time

import pygame

from game.errors import SandglassError
from game.paths import ASSETS
from game.storage.settings import Settings
from game.text import say
from scenes.app import App
from scenes.input.pad import Sockets

SMALLEST = (1024, 600)
FRAME_RATE = 60
# No frame takes this long, so the machine was asleep.
_SUSPENDED_SECONDS = 3
_SHARE_OF_DESKTOP = 0.85
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    """Only the display and the fonts are started, so a missing sound device does not matter."""
    # Left to itself, SDL would complain and then run on an invisible `offscreen` driver.
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise SandglassError("cli.no_display")
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise SandglassError("cli.no_display")
        window = pygame.Window(say("title.name"), _first_size(size), resizable=True)
        window.minimum_size = SMALLEST
        window.get_surface()
    except pygame.error as error:
        raise SandglassError("cli.no_window", cause=error) from error
    window.set_icon(pygame.image.load_sized_svg(ASSETS / "art/title/logo-hourglass.svg", (64, 64)))
    return window


class Loop:
    def __init__(self, window: pygame.Window, app: App, settings: Settings) -> None:
        self._window = window
        self._app = app
        self._settings = settings
        self._pads = Sockets()
        if settings.fullscreen:
            window.set_fullscreen(desktop=True)

    def run(self) -> None:
        clock = pygame.Clock()
        before, wall_before = time.monotonic(), time.time()
        while self._app.running:
            now, wall = time.monotonic(), time.time()
            # Some monotonic clocks skip a sleep, and then only the wall clock knows of it.
            slept = wall - wall_before > _SUSPENDED_SECONDS
            self.frame(wall - wall_before if slept else now - before)
            before, wall_before = now, wall
            clock.tick(FRAME_RATE)

    def frame(self, seconds: float) -> None:
        events = pygame.event.get()
        self._app.set_surface(self._window.get_surface())
        if seconds > _SUSPENDED_SECONDS:
            self._app.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
            seconds = 0
        # Time first, so that a click is timed at this frame and not at the one before.
        self._app.update(seconds)
        for event in events:
            self._handle(event)
        self._app.set_surface(self._window.get_surface())
        self._app.draw()
        self._window.flip()

    def _handle(self, event: pygame.Event) -> None:
        self._pads.handle(event)
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self._toggle_fullscreen()
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self._app.canvas.invalidate()
            if event.type == pygame.WINDOWSIZECHANGED and not self._settings.fullscreen:
                self._settings.window = self._window.size
        else:
            self._app.handle(event)

    def _toggle_fullscreen(self) -> None:
        self._settings.fullscreen = not self._settings.fullscreen
        if self._settings.fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()


def _first_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if (
        remembered
        and SMALLEST[0] <= remembered[0] <= width
        and SMALLEST[1] <= remembered[1] <= height
    ):
        return remembered
    unit = _SHARE_OF_DESKTOP * min(width / 16, height / 9)
    return max(SMALLEST[0], round(16 * unit)), max(SMALLEST[1], round(9 * unit))
