"""Messages that float over any scene: why something cannot be done, or is not being saved."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import paragraph, row, words
from scenes.draw.pictures import Picture
from scenes.draw.rects import around
from scenes.kit.panels import pill
from scenes.theme import ALERT, ALERT_GROUND, BAD, WHITE

_SECONDS = 2.2
_SECONDS_A_LETTER = 0.03
_FADE_SECONDS = 0.25


def draw_warning(canvas: Canvas, text: str) -> None:
    """Draw a lasting warning at the top edge, if there is any text."""
    if text:
        message, extra = _message(canvas, text, 22)
        bubble = pill(message, ALERT_GROUND, ALERT, 36 + extra)
        canvas.draw(bubble, (canvas.rect.centerx, 19 + extra / 2))


def _message(canvas: Canvas, text: str, size: float) -> tuple[Picture, float]:
    """Return the text, wrapped if the canvas is too narrow, and the height that this adds."""
    line, room = words(text, size, WHITE, Typeface.BOLD), canvas.rect.width - 200
    width, height = canvas.pictures.measure(line)
    if width <= room:
        return line, 0
    lines = paragraph(text, size, room, WHITE, True, face=Typeface.BOLD)
    return lines, canvas.pictures.measure(lines)[1] - height


class Notice:
    """A short message near the pointer, which fades by itself."""

    def __init__(self) -> None:
        self.text = ""
        self.size = 28
        self._near = Vector2()
        self._clear_of: Sequence[FRect] = ()
        self._left = 0.0

    def show(self, text: str, near: Vector2, clear_of: Sequence[FRect] = ()) -> None:
        """Show a text above a point, but off the rectangles that must stay readable."""
        self.text, self._near, self._clear_of = text, near, clear_of
        self._left = _SECONDS + _SECONDS_A_LETTER * len(text)

    def clear(self) -> None:
        self.text = ""

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.clear()

    def draw(self, canvas: Canvas) -> None:
        if self.text:
            bubble, place = self.laid_out(canvas)
            canvas.draw(bubble, place.center, alpha=self._left / _FADE_SECONDS)

    def laid_out(self, canvas: Canvas) -> tuple[Picture, FRect]:
        message, extra = _message(canvas, self.text, self.size)
        content = row(icon("close", 26, BAD), message, gap=12)
        bubble = pill(content, ALERT_GROUND, ALERT, self.size + 32 + extra)
        place = around(self._near - (0, 76 + extra / 2), canvas.pictures.measure(bubble))
        place = place.clamp(canvas.rect.inflate(-24, -24))
        middle = canvas.rect.centery
        for rect in sorted(self._clear_of, key=lambda each: -abs(each.centery - middle)):
            if place.colliderect(rect):  # it gives way towards the middle of the screen
                place.y = rect.bottom if rect.centery < middle else rect.top - place.height
        return bubble, place
