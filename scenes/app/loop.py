"""The loop that feeds an app the real window's events, and the time."""

import time

import pygame

from game.base.text import speaking
from game.storage.settings import Settings
from scenes import sound
from scenes.app.app import App
from scenes.app.window_memory import WindowMemory
from scenes.input.gamepads import Gamepads
from scenes.input.router import MOUSE_EVENTS

FRAME_RATE = 60
_MINIMISED_RATE = 5
_SUSPENDED_SECONDS = 3  # no frame takes this long, so the machine was asleep


class Loop:
    def __init__(self, window: pygame.Window, app: App, settings: Settings) -> None:
        self._window = window
        self._app = app
        self._settings = settings
        self._pads = Gamepads(lambda message: app.stack.top.refuse(message))
        self._memory = WindowMemory(window, settings)
        self._fullscreen = False
        self._minimised = False
        self._away = False
        self._follow_fullscreen()

    def run(self) -> None:
        clock = pygame.Clock()
        before, wall_before = time.perf_counter(), time.time()
        while self._app.running:
            now, wall = time.perf_counter(), time.time()
            # Some monotonic clocks skip a sleep, and then only the wall clock knows of it.
            slept = wall - wall_before > _SUSPENDED_SECONDS
            self.frame(wall - wall_before if slept else now - before)
            before, wall_before = now, wall
            clock.tick(_MINIMISED_RATE if self._minimised else FRAME_RATE)

    def frame(self, seconds: float) -> None:
        with speaking(self._app.stack.language):
            try:
                self._follow_absence()
                if self._minimised:
                    self._wait_minimised(seconds)
                else:
                    self._play(seconds)
            except Exception as error:
                self._app.recover(error)

    def _play(self, seconds: float) -> None:
        app, events = self._app, pygame.event.get()
        app.stack.set_surface(self._window.get_surface())
        if seconds > _SUSPENDED_SECONDS:
            app.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
            seconds = 0
        # Time first, so that a click is timed at this frame and not at the one before.
        app.update(seconds)
        self._memory.update(seconds)
        for event in events:
            self._handle(event)
        self._follow_fullscreen()
        app.stack.set_surface(self._window.get_surface())
        if app.draw():
            self._window.flip()

    def _wait_minimised(self, seconds: float) -> None:
        """Only listen for the window's return: nothing is drawn, heard or thought about."""
        sound.update(seconds, None, None)
        for event in pygame.event.get():
            self._handle(event)

    def _handle(self, event: pygame.Event) -> None:
        self._pads.handle(event)
        self._memory.handle(event)
        display = self._app.stack.window.canvas.display
        match event.type:
            case pygame.KEYDOWN if event.key == pygame.K_F11:
                self._settings.fullscreen = not self._settings.fullscreen
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._minimised = True
                self._app.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self._minimised = False
                display.invalidate()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                display.invalidate()
            case kind if kind in MOUSE_EVENTS:
                # On a high-density screen the mouse is reported in points of several pixels.
                pixel = pygame.Vector2(event.pos) * display.size[0] / self._window.size[0]
                self._app.handle(pygame.Event(kind, {**event.dict, "pos": pixel}))
            case _:
                self._app.handle(event)

    def _follow_absence(self) -> None:
        if self._away != self._app.is_away():
            self._away = not self._away
            (self._window.hide if self._away else self._window.show)()

    def _follow_fullscreen(self) -> None:
        if self._settings.fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not self._settings.fullscreen:
            self._window.set_windowed()
            if self._settings.maximised:
                self._window.maximize()
        self._fullscreen = self._settings.fullscreen
