"""Tooltips: shown on a tap, after a moment's hover, or when the focus is on their subject."""

import math

from pygame import FRect, Surface, Vector2

from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_shadow
from scenes.draw.lettering import paragraph
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.draw.rects import around
from scenes.input.target import InputTarget
from scenes.kit.controls import Tip
from scenes.kit.panels import box
from scenes.theme import INK, PAPER, PAPER_RIM

HOVER_SECONDS = 0.6
_PINNED_SECONDS, _SECONDS_A_LETTER = 2.5, 0.05
_WIDEST = 520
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
            bubble = _bubble(self.shown.text)
            size = canvas.pictures.measure(bubble)
            centre = self.shown.centre or _beside(self.shown.rect, size, canvas.rect).center
            canvas.draw(bubble, around(centre, size).clamp(canvas.rect).center)


def _tip_at(pane: InputTarget, point: Vector2) -> Tip | None:
    under = [tip for tip in pane.tips() if tip.rect.collidepoint(point)]
    return min(under, key=lambda tip: tip.rect.width * tip.rect.height, default=None)


def _beside(subject: FRect, size: tuple[float, float], screen: FRect) -> FRect:
    place = around(subject.center, size)
    place.bottom = subject.top + _GAP / 2
    if place.top < screen.top:
        place.top = subject.bottom - _GAP / 2
    return place.clamp(screen)


@picture
def _bubble(pictures: PictureCache, text: str) -> Surface:
    message = paragraph(text, 26, _WIDEST, INK)
    width, height = pictures.measure(message)
    sheet = Sheet(pictures, (width + 2.5 * _GAP, height + 1.5 * _GAP))
    sheet.draw(box(sheet.rect.size, 14, PAPER, PAPER_RIM), sheet.rect.center)
    sheet.draw(message, sheet.rect.center)
    return add_shadow(pictures, sheet.surface, 5)
