"""The fade from one scene to the next."""

from pygame import Surface

from scenes.draw.canvas import Canvas

FADE_SECONDS = 0.22


class Transition:
    def __init__(self) -> None:
        self._old: Surface | None = None
        self._seconds = 0.0

    def begin(self, old: Surface | None) -> None:
        """Fade from a frame, or with none, cut."""
        self._old, self._seconds = old, 0

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._seconds >= FADE_SECONDS:
            self._old = None

    def draw(self, canvas: Canvas) -> None:
        if self._old:
            canvas.put(self._old, 0, 0, round(255 * (1 - self._seconds / FADE_SECONDS)))
