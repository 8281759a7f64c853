"""The loop that feeds the app the real window's events, and the time."""

import gc
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pygame

from game.storage.settings import Settings
from scenes import sound
from scenes.app.app import App
from scenes.app.warm_up import warm_up
from scenes.draw.flip import flip
from scenes.input.pad import Gamepads
from scenes.input.router import MOUSE_EVENTS

FRAME_RATE = 60
_MINIMISED_RATE = 5
# No frame takes this long, so the machine was asleep.
_SUSPENDED_SECONDS = 3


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
        self._pads: Gamepads | None = None
        self._fullscreen = False
        self._minimised = False
        self._follow_fullscreen()

    def run(self, once_shown: Callable[[], None] = lambda: None) -> None:
        """Looking for pads, and whatever `once_shown` does, must not delay the first picture."""
        self.hurry()
        with ThreadPoolExecutor(1, "warm-up") as behind:  # it must end before pygame does
            self._run(once_shown, behind)

    def _run(self, once_shown: Callable[[], None], behind: ThreadPoolExecutor) -> None:
        clock, warming = pygame.Clock(), None
        before, wall_before = time.perf_counter(), time.time()
        while self._app.running:
            now, wall = time.perf_counter(), time.time()
            # Some monotonic clocks skip a sleep, and then only the wall clock knows of it.
            slept = wall - wall_before > _SUSPENDED_SECONDS
            self.frame(wall - wall_before if slept else now - before)
            before, wall_before = now, wall
            if self._pads is None and not self._app.preparing:
                self._pads = Gamepads()
                once_shown()
                warming = behind.submit(warm_up, self._app.flow)
            if warming and warming.done():
                warming = None
                self._app.prepare_forms()
            clock.tick(_MINIMISED_RATE if self._minimised else FRAME_RATE)

    def hurry(self) -> None:
        """From now on, keep every frame short."""
        self._app.hurried = True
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
        flip(self._window, self._app.draw())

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
