"""The cards on which the tutorials and the coach explain a part of the screen."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect, Surface

from game.base.text import Phrase
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, add_shadow, rotated
from scenes.draw.fonts import Face
from scenes.draw.lettering import words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.controls import around
from scenes.kit.panels import box
from scenes.kit.skin import GILT, INK, LAPIS
from scenes.learn.prose import prose
from scenes.learn.spotlight import draw_spotlight

FOOT = 92  # the room for a card's buttons
PADDING = 30
_WIDTHS = (660, 900, 460, 370)  # in order of preference
_HEAD = 62
_GAP = 38
_PAPER = ("#fffaea", "#f6e6bd")
_INKS = (INK, "#8a2410")
_DARKNESS = 0.6


@dataclass(frozen=True)
class Callout:
    """A card with a heading and a text, beside the `lit` areas that it explains."""

    heading: str
    text: Phrase
    lit: tuple[FRect, ...]
    keep_visible: tuple[FRect, ...] = ()  # areas that are not lit, but should stay uncovered
    progress: float | None = None  # how much of a tutorial is done, from 0 to 1

    def frame(self, canvas: Canvas) -> FRect:
        """Return the card's rectangle: beside a lit area, covering as little as it can."""
        if not self.lit:
            return around(canvas.rect.center, self._size(canvas, _WIDTHS[0]))
        page = canvas.rect.inflate(-24, -24)
        places = []
        for width in _WIDTHS:
            size = self._size(canvas, width)
            places += [rect.clamp(page) for each in self.lit for rect in _beside(each, size)]
            best = min(
                places,
                key=lambda at: (_covered_area(self.lit, at), _covered_area(self.keep_visible, at)),
            )
            if not _covered_area(self.lit, best):
                break
        return best

    def draw(self, canvas: Canvas) -> None:
        frame = self.frame(canvas)
        draw_spotlight(canvas, self.lit, _DARKNESS)
        canvas.draw(_card(frame.size), frame.center)
        self._draw_tail(canvas, frame)
        x, y = frame.x + PADDING, frame.y + PADDING - 6
        canvas.draw(_logo_badge(), (x + 24, y + 26))
        heading = words(self.heading, 36, "#16225c", Face.DISPLAY, frame.width - 120)
        canvas.draw(heading, (x + 64, y + 26), "left")
        canvas.draw(self._body(frame.width), (x, y + _HEAD), "topleft")
        if self.progress is not None:
            _draw_progress(canvas, frame, self.progress)

    def _body(self, width: float) -> Picture:
        return prose(self.text, 29, width - 2 * PADDING, _INKS)

    def _size(self, canvas: Canvas, width: float) -> Size:
        text = round(canvas.pictures.measure(self._body(width))[1])
        return width, _HEAD + text + FOOT + 2 * PADDING - 12

    def _draw_tail(self, canvas: Canvas, frame: FRect) -> None:
        """Draw a pointer to the first lit area that is directly beside the card."""
        reach = 2 * (_GAP + 4)
        for rect in self.lit:
            above = frame.inflate(-110, reach).clip(rect)
            level = frame.inflate(reach, -90).clip(rect)
            if frame.colliderect(rect) or not (above or level):
                continue
            if above:
                up = rect.centery < frame.centery
                point, angle = (above.centerx, frame.top if up else frame.bottom), 0 if up else 180
            else:
                left = rect.centerx < frame.centerx
                point = frame.left if left else frame.right, level.centery
                angle = 270 if left else 90
            canvas.draw(rotated(_tail(), angle), point)
            return


def draw_strip(canvas: Canvas, text: Phrase, prompt: FRect) -> None:
    """Draw a card of a line or two over a table's prompt, so that only one instruction shows."""
    body = prose(text, 30, prompt.width - 120, _INKS, centred=True)
    height = max(prompt.height + 12, round(canvas.pictures.measure(body)[1]) + 22)
    frame = around(prompt.center, (prompt.width + 8, height)).clamp(canvas.rect.inflate(0, -8))
    canvas.draw(_card(frame.size), frame.center)
    canvas.draw(_logo_badge(), (frame.x + 52, frame.centery))
    canvas.draw(body, (frame.centerx + 36, frame.centery))


def _draw_progress(canvas: Canvas, frame: FRect, share: float) -> None:
    track = FRect(frame.x + PADDING, frame.bottom - 68, min(240, frame.width - 310), 14)
    canvas.draw(box(track.size, 7, "#e2cf9e"), track.center)
    canvas.draw(box((14 + (track.w - 14) * share, 14), 7, LAPIS.button), track.midleft, "left")


def _covered_area(areas: tuple[FRect, ...], frame: FRect) -> float:
    """Return the total area of `areas` that a card would cover."""
    overlaps = (frame.inflate(16, 16).clip(rect) for rect in areas)
    return sum(overlap.width * overlap.height for overlap in overlaps)


def _beside(subject: FRect, size: Size) -> Iterator[FRect]:
    middle = around(subject.center, size)
    yield middle.move_to(top=subject.bottom + _GAP)
    yield middle.move_to(bottom=subject.top - _GAP)
    for side in ({"left": subject.right + _GAP}, {"right": subject.left - _GAP}):
        yield middle.move_to(**side)
        yield middle.move_to(**side, top=subject.top)
        yield middle.move_to(**side, bottom=subject.bottom)


@picture
def _card(pictures: PictureCache, size: Size) -> Surface:
    sheet = Sheet(pictures, size)
    sheet.draw_once(box(size, 22, _PAPER, GILT[1], 4), sheet.rect.center)
    return add_shadow(pictures, add_grain(sheet.surface, 8), 8)


@picture
def _tail(pictures: PictureCache) -> Surface:
    """A triangle that points up. The middle of the picture goes on the card's edge."""
    return Sheet(pictures, (52, 52)).shapes(
        svg.fill(svg.polygon(((2, 28), (26, 2), (50, 28))), GILT[1])
    )


@picture
def _logo_badge(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, (56, 56))
    sheet.draw(box((56, 56), 28, LAPIS.panel, GILT, 3), sheet.rect.center)
    sheet.draw(art("title/logo-hourglass", 38), sheet.rect.center)
    return sheet.surface
