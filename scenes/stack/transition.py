"""The fade from one scene to the next."""

from pygame import Surface

from scenes.draw.canvas import Canvas

FADE_SECONDS = 0.22


class Transition:
    def __init__(self) -> None:
        self._old: Surface | None = None
        self._seconds = FADE_SECONDS

    def begin(self, fades: bool) -> None:
        """Fade from the frame that is on screen, or else cut."""
        self._old, self._seconds = None, 0 if fades else FADE_SECONDS

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._seconds >= FADE_SECONDS:
            self._old = None

    def draw(self, canvas: Canvas, last_frame: Surface) -> None:
        """Draw the old frame. It is copied only now, when the new scene has finished painting."""
        if self._seconds < FADE_SECONDS:
            self._old = self._old or last_frame.copy()
            canvas.put(self._old, 0, 0, round(255 * (1 - self._seconds / FADE_SECONDS)))
