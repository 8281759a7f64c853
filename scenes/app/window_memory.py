"""Keeps the window's size, and whether it is maximised, in the settings for the next run."""

import pygame

from game.storage.settings import Settings

# The new size and the maximising are reported apart and in any order, so wait for both.
_SETTLING_SECONDS = 0.5
_LONGEST_STEP = 0.1  # the slow frame after a resize must not use that time up


class WindowMemory:
    """Remembers the window's size from before it was maximised.

    The size also tells when maximising ends, since SDL reports "restored" after minimising too.
    """

    def __init__(self, window: pygame.Window, settings: Settings) -> None:
        self._window = window
        self._settings = settings
        # No event tells of a window that opens maximised.
        self._was_just_maximised = settings.maximised
        self._seconds_left = _SETTLING_SECONDS if settings.maximised else 0
        self._maximised_size: tuple[int, int] | None = None

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED):
            self._seconds_left = _SETTLING_SECONDS
            self._was_just_maximised |= event.type == pygame.WINDOWMAXIMIZED

    def update(self, seconds: float) -> None:
        if self._seconds_left > 0:
            self._seconds_left -= min(seconds, _LONGEST_STEP)
            if self._seconds_left <= 0:
                self._remember()

    def _remember(self) -> None:
        size, settings = self._window.size, self._settings
        if settings.fullscreen:
            self._was_just_maximised = settings.maximised  # as it will be after fullscreen
            return
        if self._was_just_maximised:
            self._maximised_size, self._was_just_maximised = size, False
        settings.maximised = size == self._maximised_size
        if not settings.maximised:
            settings.window = size
