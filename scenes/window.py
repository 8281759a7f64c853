"""The real window, and the loop that feeds the app its events and the time."""

import gc
import os
import sys
import time
from collections.abc import Callable

import pygame

from game.errors import SandglassError
from game.paths import ASSETS
from game.storage.settings import Settings
from game.text import say
from scenes import sound
from scenes.app import App
from scenes.draw.allocator import keep_lean
from scenes.input.pad import Sockets
from scenes.input.router import MOUSE_EVENTS

SMALLEST = (1024, 600)
FRAME_RATE = 60
_MINIMISED_RATE = 5
# No frame takes this long, so the machine was asleep.
_SUSPENDED_SECONDS = 3
_THREAD_TURN_SECONDS = 0.001  # how long saving or dealing can hold up a frame
_SHARE_OF_DESKTOP = 0.85
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    """Only the display and the fonts are started, so a missing sound device does not matter."""
    keep_lean()
    # Left to itself, SDL would complain and then run on an invisible `offscreen` driver.
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise SandglassError("cli.no_display")
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # Without this, Windows would stretch and blur the window on a high-density screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    try:
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise SandglassError("cli.no_display")
        window = pygame.Window(
            say("title.name"), _first_size(size), resizable=True, allow_high_dpi=True
        )
        window.minimum_size = SMALLEST
        window.get_surface()
        pygame.key.stop_text_input()  # an entry starts it
    except pygame.error as error:
        raise SandglassError("cli.no_window", cause=error) from error
    window.set_icon(pygame.image.load_sized_svg(ASSETS / "art/icon.svg", (128, 128)))
    return window


class Loop:
    def __init__(
        self,
        window: pygame.Window,
        app: App,
        settings: Settings,
        on_error: Callable[[Exception], None] | None = None,
    ) -> None:
        self._window = window
        self._app = app
        self._settings = settings
        self._on_error = on_error
        self._pads: Sockets | None = None
        self._fullscreen = False
        self._minimised = False
        self._follow_fullscreen()

    def run(self) -> None:
        self.hurry()
        clock = pygame.Clock()
        before, wall_before = time.perf_counter(), time.time()
        while self._app.running:
            now, wall = time.perf_counter(), time.time()
            # Some monotonic clocks skip a sleep, and then only the wall clock knows of it.
            slept = wall - wall_before > _SUSPENDED_SECONDS
            self.frame(wall - wall_before if slept else now - before)
            before, wall_before = now, wall
            self._pads = self._pads or Sockets()  # looking for pads must not delay the first frame
            clock.tick(_MINIMISED_RATE if self._minimised else FRAME_RATE)

    def hurry(self) -> None:
        """From now on, keep every frame short."""
        self._app.hurried = True
        sys.setswitchinterval(_THREAD_TURN_SECONDS)
        gc.freeze()  # what is loaded by now stays, so the collector need not search it in a frame

    def frame(self, seconds: float) -> None:
        try:
            if self._minimised:
                self._rest(seconds)
            else:
                self._play(seconds)
        except Exception as error:
            if self._on_error is None:
                raise
            self._on_error(error)

    def _play(self, seconds: float) -> None:
        events = pygame.event.get()
        self._app.set_surface(self._window.get_surface())
        if seconds > _SUSPENDED_SECONDS:
            self._app.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
            seconds = 0
        # Time first, so that a click is timed at this frame and not at the one before.
        self._app.update(seconds)
        for event in events:
            self._handle(event)
        self._follow_fullscreen()
        self._app.set_surface(self._window.get_surface())
        self._app.draw()
        self._window.flip()

    def _rest(self, seconds: float) -> None:
        """Nothing is drawn, heard or thought about until the window is back."""
        sound.update(seconds, None, None)
        for event in pygame.event.get():
            self._handle(event)

    def _handle(self, event: pygame.Event) -> None:
        if self._pads:
            self._pads.handle(event)
        match event.type:
            case pygame.KEYDOWN if event.key == pygame.K_F11:
                self._settings.fullscreen = not self._settings.fullscreen
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._minimised = True
                self._app.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self._minimised = False
                self._app.canvas.invalidate()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self._app.canvas.invalidate()
                if event.type == pygame.WINDOWSIZECHANGED and not self._fullscreen:
                    self._settings.window = self._window.size
            case kind if kind in MOUSE_EVENTS:
                self._app.handle(pygame.Event(kind, {**event.dict, "pos": self._pixel(event.pos)}))
            case _:
                self._app.handle(event)

    def _pixel(self, position: tuple[int, int]) -> tuple[float, float]:
        """On a high-density screen the mouse is reported in points, each of several pixels."""
        density = self._app.canvas.pixel_size[0] / self._window.size[0]
        return position[0] * density, position[1] * density

    def _follow_fullscreen(self) -> None:
        if self._settings.fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not self._settings.fullscreen:
            self._window.set_windowed()
        self._fullscreen = self._settings.fullscreen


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
