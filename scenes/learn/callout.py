"""The cards on which the tutorials and the coach explain a part of the screen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect, Surface

from game.base.text import Phrase
from scenes import theme
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, add_shadow, rotated
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import paragraph
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.draw.rects import around
from scenes.kit.panels import box, disc
from scenes.kit.skin import LAPIS
from scenes.learn.spotlight import draw_spotlight
from scenes.theme import GILT, Gap, TypeSize
from scenes.ui import (
    Backed,
    Column,
    Image,
    LayoutContext,
    Meter,
    Node,
    Paragraph,
    Row,
    Skinned,
    Text,
)

_WIDTHS = (660, 900, 460, 370)  # of a card, in order of preference
_REACH = 38  # from a card to what it explains
_TAIL = 52
_BADGE = 56
_DARKNESS = 0.6


class Card(Backed):
    """A sheet of paper with a heading, a text and a foot."""

    def __init__(self, heading: str, text: Phrase, foot: Node) -> None:
        title = Text(heading, TypeSize.PROMPT, theme.BLUE_INK, Typeface.DISPLAY, grow=1)
        body = Paragraph(text, colour=theme.INK, emphasis=theme.RED_INK)
        super().__init__(Column(Row(Image(_logo_badge()), title), body, foot), padding=Gap.WIDE)

    def background(self, size: Size, context: LayoutContext) -> Picture:
        return _card(size)


class Callout(Node):
    """Dims all but the `lit` areas, and puts a card beside them where it covers least."""

    def __init__(self, card: Card, lit: Sequence[FRect], keep_visible: Sequence[FRect]) -> None:
        super().__init__()
        self.card, self.lit, self._keep_visible = card, lit, keep_visible
        self.children = [card]

    def arrange(self, context: LayoutContext) -> None:
        page, places = self.rect.inflate(-Gap.WIDE, -Gap.WIDE), []
        for width in _WIDTHS:
            size = width, self.card.measure((width, page.height), context)[1]
            places += [rect.clamp(page) for each in self.lit for rect in _beside(each, size)]
            best = min(places, key=self._covered, default=around(page.center, size))
            if not self._covered(best)[0]:
                break
        self.card.place(best, context)

    def paint(self, canvas: Canvas) -> None:
        draw_spotlight(canvas, self.lit, _DARKNESS)
        if tail := next(self._tails(), None):
            canvas.draw(rotated(_tail(), tail[1]), tail[0])

    def _covered(self, frame: FRect) -> tuple[float, float]:
        return _covered_area(self.lit, frame), _covered_area(self._keep_visible, frame)

    def _tails(self) -> Iterator[tuple[tuple[float, float], int]]:
        """Yield the place and angle of a pointer to each lit area directly beside the card."""
        frame, reach = self.card.rect, 2 * (_REACH + Gap.HAIR)
        for rect in (each for each in self.lit if not frame.colliderect(each)):
            if above := frame.inflate(-2 * _TAIL, reach).clip(rect):
                is_up = rect.centery < frame.centery
                yield (above.centerx, frame.top if is_up else frame.bottom), 0 if is_up else 180
            elif level := frame.inflate(reach, -2 * _TAIL).clip(rect):
                is_left = rect.centerx < frame.centerx
                x = frame.left if is_left else frame.right
                yield (x, level.centery), 270 if is_left else 90


def progress_bar(share: float) -> Node:
    """Return a meter in colours that suit a card."""
    return Skinned(replace(LAPIS, button=theme.PAPER_GROOVE), Meter(share), grow=1)


def draw_strip(canvas: Canvas, text: Phrase, prompt: FRect) -> None:
    """Draw a card of a line or two over a table's prompt, so that only one instruction shows."""
    indent = _BADGE + Gap.USUAL
    room = prompt.width - indent - 2 * Gap.WIDE
    body = paragraph(text, TypeSize.BODY, room, theme.INK, True, emphasis=theme.RED_INK)
    height = max(prompt.height, round(canvas.pictures.measure(body)[1])) + Gap.USUAL
    frame = around(prompt.center, (prompt.width + Gap.TIGHT, height)).clamp(canvas.rect)
    canvas.draw(_card(frame.size), frame.center)
    canvas.draw(_logo_badge(), (frame.x + Gap.WIDE, frame.centery), "left")
    canvas.draw(body, (frame.centerx + indent / 2, frame.centery))


def _covered_area(areas: Sequence[FRect], frame: FRect) -> float:
    """Return the total area of `areas` that a card would cover."""
    overlaps = (frame.inflate(Gap.USUAL, Gap.USUAL).clip(rect) for rect in areas)
    return sum(overlap.width * overlap.height for overlap in overlaps)


def _beside(subject: FRect, size: Size) -> Iterator[FRect]:
    middle = around(subject.center, size)
    yield middle.move_to(top=subject.bottom + _REACH)
    yield middle.move_to(bottom=subject.top - _REACH)
    for side in ({"left": subject.right + _REACH}, {"right": subject.left - _REACH}):
        yield middle.move_to(**side)
        yield middle.move_to(**side, top=subject.top)
        yield middle.move_to(**side, bottom=subject.bottom)


@picture
def _card(pictures: PictureCache, size: Size) -> Surface:
    sheet = Sheet(pictures, size)
    sheet.draw_once(box(size, 22, theme.PAPER, GILT[1], 4), sheet.rect.center)
    return add_shadow(pictures, add_grain(sheet.surface, 8), 8)


@picture
def _tail(pictures: PictureCache) -> Surface:
    """A triangle that points up. The middle of the picture goes on the card's edge."""
    return Sheet(pictures, (_TAIL, _TAIL)).shapes(
        svg.fill(svg.polygon(((2, 28), (26, 2), (50, 28))), GILT[1])
    )


def _logo_badge() -> Picture:
    return disc(art("title/logo-hourglass", 38), _BADGE, LAPIS.panel, GILT, 3)
