"""Messages that float over any scene: why something cannot be done, or is not being saved."""

from pygame import Vector2

from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import row, words
from scenes.kit.controls import around
from scenes.kit.panels import pill
from scenes.kit.skin import ALERT

_SECONDS = 2.2
_SECONDS_A_LETTER = 0.03
_FADE_SECONDS = 0.25


def draw_warning(canvas: Canvas, text: str) -> None:
    """Draw a lasting warning at the top edge, if there is any text."""
    if text:
        message = words(text, 22, "#ffffff", Face.BOLD, canvas.rect.width - 200)
        canvas.draw(pill(message, "#7c1e1c", ALERT, 36), (canvas.rect.centerx, 19))


class Notice:
    """A short message near the pointer, which fades by itself."""

    def __init__(self) -> None:
        self.text = ""
        self._near = Vector2()
        self._left = 0.0

    def show(self, text: str, near: Vector2) -> None:
        self.text, self._near = text, near
        self._left = _SECONDS + _SECONDS_A_LETTER * len(text)

    def clear(self) -> None:
        self.text = ""

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.clear()

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        message = words(self.text, 28, "#ffffff", Face.BOLD, canvas.rect.width - 200)
        bubble = pill(row(icon("close", 26, "#ffd0c8"), message, gap=12), "#7c1e1c", ALERT, 60)
        place = around((self._near.x, self._near.y - 76), canvas.pictures.measure(bubble))
        centre = place.clamp(canvas.rect.inflate(-24, -24)).center
        canvas.draw(bubble, centre, alpha=self._left / _FADE_SECONDS)
