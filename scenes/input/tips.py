"""Tooltips: shown on a tap, after a moment's hover, or when the focus is on their subject."""

import math

from pygame import FRect, Surface, Vector2

from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_shadow
from scenes.draw.lettering import paragraph
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.draw.rects import around
from scenes.input.target import InputTarget
from scenes.kit.controls import Tip
from scenes.kit.panels import box
from scenes.theme import INK, PAPER, PAPER_RIM

HOVER_SECONDS = 0.6
_PINNED_SECONDS, _SECONDS_A_LETTER = 2.5, 0.05
_WIDEST = 560
_GAP = 16


class Tips:
    def __init__(self) -> None:
        self.shown: Tip | None = None
        self._point = Vector2(-1, -1)
        self._still = 0.0
        self._pinned = 0.0

    def pin(self, pane: InputTarget, point: Vector2) -> None:
        """Show the tip at a tapped point for a while, since a finger cannot hover."""
        self._point = point
        self._pin(_tip_at(pane, point))

    def pin_next(self, pane: InputTarget) -> None:
        """Show each tip in turn, for keys and pads, which cannot point at a symbol."""
        tips = list(pane.tips())
        index = tips.index(self.shown) + 1 if self.shown in tips else 0
        self._pin(tips[index] if index < len(tips) else None)

    def clear(self) -> None:
        """Hide the tip, and show no other until the pointer moves."""
        self.shown, self._pinned, self._still = None, 0, -math.inf

    def rest_at(self, point: Vector2) -> None:
        """Show no tip for a point that the player did not move to."""
        self.clear()
        self._point = point

    def update(self, seconds: float, pane: InputTarget, point: Vector2 | None) -> None:
        """Follow the hovering `point`. The pane is asked for its tips only when one is due."""
        self._pinned -= seconds
        if point is not None and point != self._point:
            if not (self.shown and self.shown.rect.collidepoint(point)):
                self._pinned = self._still = 0
            self._point = point
        self._still = 0 if point is None else self._still + seconds
        if not (self.shown and self._pinned > 0 and self.shown in pane.tips()):
            self.shown = _tip_at(pane, self._point) if self._still >= HOVER_SECONDS else None

    def _pin(self, tip: Tip | None) -> None:
        self.shown = tip
        self._pinned = _PINNED_SECONDS + _SECONDS_A_LETTER * len(tip.text) if tip else 0

    def draw(self, canvas: Canvas) -> None:
        if self.shown:
            bubble, place = laid_out(self.shown, canvas)
            canvas.draw(bubble, place.center)


def laid_out(tip: Tip, canvas: Canvas) -> tuple[Picture, FRect]:
    """Return a tip's bubble and its place: in its room, or else above or beneath its subject."""
    bubble = _bubble(tip.text, tip.room.size if tip.room else None)
    place = around((tip.room or tip.rect).center, canvas.pictures.measure(bubble))
    if not tip.room:
        place.bottom = tip.rect.top + _GAP / 2
        if place.top < canvas.rect.top:
            place.top = tip.rect.bottom - _GAP / 2
    return bubble, place.clamp(canvas.rect.inflate(2 * _GAP, 2 * _GAP))  # its shadow may stick out


def _tip_at(pane: InputTarget, point: Vector2) -> Tip | None:
    under = [tip for tip in pane.tips() if tip.rect.collidepoint(point)]
    return min(under, key=lambda tip: tip.rect.width * tip.rect.height, default=None)


@picture
def _bubble(pictures: PictureCache, text: str, room: Size | None) -> Surface:
    """A bubble that suits its text, or else is as wide as its room, with text that fits there."""
    widest, tallest = room or (_WIDEST, 0)
    message = paragraph(text, 26, widest - 2.5 * _GAP, INK, height=tallest)
    width, height = pictures.measure(message)
    sheet = Sheet(pictures, (widest if room else width + 2.5 * _GAP, height + _GAP))
    sheet.draw(box(sheet.rect.size, 14, PAPER, PAPER_RIM), sheet.rect.center)
    sheet.draw(message, sheet.rect.center)
    return add_shadow(pictures, sheet.surface, 5)
