"""What the window shows between two scenes: the old frame dims until the new one can fade in."""

import pygame
from pygame import Surface

from scenes.draw.allocator import give_back
from scenes.draw.canvas import Canvas

FADE_SECONDS = 0.22
_DIMMING = (240, 240, 244)  # for each frame of waiting
_MOST_DIMMINGS = 10


class Transition:
    def __init__(self) -> None:
        self.waiting = False
        self._old: Surface | None = None
        self._fades = False
        self._seconds = 0.0
        self._dimmings = 0

    def begin(self, old: Surface | None) -> None:
        """Fade from a frame, or with none, cut."""
        give_back()
        self._old, self._fades, self._seconds, self._dimmings = old, True, 0, 0

    def stand_in(self, old: Surface | None) -> None:
        """After a resize: a frame of the old size, to stretch until the new one is ready."""
        self._old, self._fades = old or self._old, False

    def update(self, seconds: float) -> None:
        if not self.waiting:
            self._seconds += seconds

    def wait(self, canvas: Canvas, window: Surface) -> None:
        """The new frame is not ready yet."""
        self.waiting = True
        if self._old is None:
            return
        if self._fades and self._dimmings < _MOST_DIMMINGS:
            self._dimmings += 1
            self._old.fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)
        fits = self._old.size == window.size
        window.blit(self._old if fits else pygame.transform.scale(self._old, window.size))
        canvas.forget()

    def draw(self, canvas: Canvas) -> None:
        """Over a finished frame."""
        self.waiting = False
        if not self._fades or self._seconds >= FADE_SECONDS:
            self._old = None
        if self._old:
            canvas.put(self._old, 0, 0, round(255 * (1 - self._seconds / FADE_SECONDS)))
