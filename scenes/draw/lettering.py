"""Text as pictures. A line is centred on its capitals, so that it lines up with icons beside it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

import pygame
from pygame import Color, Surface

from game.base.text import Phrase, Span
from scenes.draw.effects import multiply
from scenes.draw.fonts import FallbackFont, Typeface, face_for, printable
from scenes.draw.line_breaks import wrap
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.draw.svg import Paint
from scenes.draw.text_overflows import Fault, report, report_if_small
from scenes.theme import CAPTION, GOLD, TEXT

_LINE_HEIGHT = 1.5
_SMALLEST_SHARE = 0.7  # a line shrinks to this share of its size before it is cut short
_LONGEST = 200
_BOLD = {Typeface.BODY: Typeface.BOLD, Typeface.KOREAN: Typeface.KOREAN_BOLD}


@picture
def words(
    pictures: PictureCache,
    text: str,
    size: float,
    paint: Paint = TEXT,
    face: Typeface = Typeface.DISPLAY,
    fit: float = 0,
    spacing: float = 0,
) -> Surface:
    """One line of text. Given `fit`, it shrinks and then is cut short to stay within that width."""
    text = printable(text[:_LONGEST])
    face = face_for(text, face)
    pixels, gap = pictures.letter_pixels(size), round(spacing * pictures.scale)
    if fit:
        room, least = pictures.pixels(fit) - gap * len(text), _least_pixels(pictures, size)
        shown, pixels = _fitted(text, face, pixels, least, room)
        if shown != text:
            report(Fault.CUT, text)
        report_if_small(text, pixels, pictures.scale)
        text = shown
    surface = _white_line(text, face, pixels, gap)
    if isinstance(paint, str):
        multiply(surface, paint)
    else:
        surface.blit(_gradient(paint, surface.size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def caption(text: str, colour: str = CAPTION, fit: float = 0) -> Picture:
    """A small heading in spaced capitals."""
    return words(text.upper(), 22, colour, fit=fit, spacing=2)


@picture
def sentence(
    pictures: PictureCache,
    phrase: Phrase,
    size: float,
    colours: tuple[Paint, Paint] = (TEXT, GOLD),
    face: Typeface = Typeface.DISPLAY,
    fit: float = 0,
) -> Surface:
    """One line from the catalogue, with its emphasis in the second colour, scaled down to `fit`."""
    # Spans share a face, or a Latin name would stand out in a Korean sentence.
    text = _plain(phrase)
    spans = (
        words(span.words, size, colours[span.stressed], face_for(text, face)) for span in phrase
    )
    surface = pictures.fresh(row(*spans, gap=0))
    if fit and surface.width > pictures.pixels(fit):
        share = pictures.pixels(fit) / surface.width
        report_if_small(text, pictures.letter_pixels(size) * share, pictures.scale)
        return pygame.transform.smoothscale_by(surface, share)
    return surface


@picture
def paragraph(
    pictures: PictureCache,
    source: str | Phrase,
    size: float,
    width: float,
    colour: str = TEXT,
    centred: bool = False,
    height: float = 0,
    face: Typeface = Typeface.BODY,
    emphasis: str = GOLD,
) -> Surface:
    """Text wrapped to `width`, with any emphasis in bold. It shrinks to fit a given `height`."""
    text = _plain(source)
    face, longest_word = face_for(text, face), _longest_word(text)
    largest, room = pictures.letter_pixels(size), pictures.pixels(width)
    for pixels in range(largest, min(largest, _least_pixels(pictures, size)) - 1, -1):
        font = FallbackFont(face, pixels)
        lines = _broken(source, font, room)
        too_tall = height and len(lines) * font.height > pictures.pixels(height)
        # The large text setting must not be what breaks a word in two.
        too_wide = pixels > pictures.pixels(size) and font.width(longest_word) > room
        if not too_tall and not too_wide:
            break
    else:
        report(Fault.OVERFLOWED, text)
    report_if_small(text, pixels, pictures.scale)
    breadth = room if len(lines) > 1 else max(1, _width(lines[0], font))
    surface = Surface((breadth, len(lines) * font.height), pygame.SRCALPHA)
    for index, line in enumerate(lines):
        x = (breadth - _width(line, font)) // 2 if centred else 0
        for span in line:
            run = _font_of(span, font).render(span.words, emphasis if span.stressed else colour)
            surface.blit(run, (x, index * font.height), special_flags=pygame.BLEND_RGBA_MAX)
            x += run.width
    return surface


def line_size(
    pictures: PictureCache, source: str | Phrase, size: float, face: Typeface, spacing: float = 0
) -> Size:
    """Return the size of `words` or of a `sentence`, without painting it."""
    pixels = pictures.letter_pixels(size)
    width = _line_width(source, face, pixels, round(spacing * pictures.scale))
    return width / pictures.scale, round(pixels * _LINE_HEIGHT) / pictures.scale


@lru_cache(maxsize=1024)
def _line_width(source: str | Phrase, face: Typeface, pixels: int, gap: int) -> int:
    face = face_for(_plain(source), face)
    font, width = FallbackFont(face, pixels), 0
    for text in (printable(span.words[:_LONGEST]) for span in _as_phrase(source)):
        chunks = text if gap else [text]
        width += sum(font.width(chunk) + gap for chunk in chunks) - gap + _weight(face, pixels)
    return width


def paragraph_size(
    pictures: PictureCache, source: str | Phrase, size: float, width: float, face: Typeface
) -> Size:
    """Return the size of a `paragraph` that need not shrink, without painting it."""
    text = _plain(source)
    font = FallbackFont(face_for(text, face), pictures.letter_pixels(size))
    room = pictures.pixels(width)
    lines = _broken(source, font, room)
    # A broken word asks for all the room, in which smaller letters may keep it whole.
    word_width = min(room, font.width(_longest_word(text)))
    widest = max(word_width, *(_width(line, font) for line in lines))
    return widest / pictures.scale, len(lines) * font.height / pictures.scale


def wrapped_lines(pictures: PictureCache, text: str, size: float, width: float) -> Sequence[str]:
    """Return the lines into which a `paragraph` of body text breaks."""
    font = FallbackFont(face_for(text, Typeface.BODY), pictures.letter_pixels(size))
    return [_plain(line) for line in _broken(text, font, pictures.pixels(width))]


@picture
def row(pictures: PictureCache, *parts: Picture, gap: float = 8) -> Surface:
    """Pictures side by side, centred vertically."""
    surfaces = [pictures.surface(part) for part in parts]
    space = round(gap * pictures.scale)
    width = sum(surface.width + space for surface in surfaces) - space
    height = max((surface.height for surface in surfaces), default=1)
    result = Surface((max(1, width), height), pygame.SRCALPHA)
    x = 0
    for surface in surfaces:
        result.blit(surface, (x, (height - surface.height) // 2))
        x += surface.width + space
    return result


@picture
def at_usual_size(pictures: PictureCache, source: Picture) -> Surface:
    """A picture as it is painted without the large text setting, for a tight place."""
    return pictures.without_large_text().fresh(source)


def _longest_word(text: str) -> str:
    return max(text.split(), key=len, default="")


def _as_phrase(source: str | Phrase) -> Phrase:
    return (Span(source, False),) if isinstance(source, str) else source


def _plain(source: str | Phrase) -> str:
    return printable("".join(span.words for span in _as_phrase(source)))


@lru_cache(maxsize=256)
def _broken(source: str | Phrase, font: FallbackFont, width: int) -> Sequence[Phrase]:
    """Break a text into lines, each with the emphasis that its letters had."""
    text = _plain(source)
    stresses = [span.stressed for span in _as_phrase(source) for _ in span.words]

    def spans(part: slice) -> Phrase:
        runs = groupby(zip(text[part], stresses[part], strict=True), itemgetter(1))
        return tuple(Span("".join(map(itemgetter(0), run)), stressed) for stressed, run in runs)

    return [spans(line) for line in wrap(text, lambda part: _width(spans(part), font) <= width)]


def _width(line: Phrase, font: FallbackFont) -> int:
    return sum(_font_of(span, font).width(span.words) for span in line)


def _font_of(span: Span, font: FallbackFont) -> FallbackFont:
    return FallbackFont(_BOLD.get(font.face, font.face), font.pixels) if span.stressed else font


def _weight(face: Typeface, pixels: int) -> int:
    """Quattrocento is too thin for a game, so it is printed again this many pixels to the side."""
    return max(1, round(pixels / 30)) if face is Typeface.CARVED else 0


def _least_pixels(pictures: PictureCache, size: float) -> int:
    return max(1, int(pictures.pixels(size) * _SMALLEST_SHARE))


def _fitted(text: str, face: Typeface, pixels: int, least: int, width: int) -> tuple[str, int]:
    """Return the text and the font size that fit a width, cutting the text as a last resort."""
    needed = FallbackFont(face, pixels).width(text)
    if needed <= width:
        return text, pixels
    pixels = max(least, int(pixels * width / needed))
    while pixels > least and FallbackFont(face, pixels).width(text) > width:
        pixels -= 1
    while len(text) > 1 and FallbackFont(face, pixels).width(text) > width:
        text = text[:-2].rstrip() + "…"
    return text, pixels


def _white_line(text: str, face: Typeface, pixels: int, gap: int) -> Surface:
    font = FallbackFont(face, pixels)
    glyphs = [font.render(chunk, "white") for chunk in (text if gap else [text])]
    weight = _weight(face, pixels)
    width = sum(glyph.width + gap for glyph in glyphs) - gap + weight
    surface = Surface((max(1, width), round(pixels * _LINE_HEIGHT)), pygame.SRCALPHA)
    surface.fill((255, 255, 255, 0))
    x, y = 0, (surface.height + font.capital_height) // 2 - font.ascent
    for glyph in glyphs:
        for shift in range(weight + 1):
            surface.blit(glyph, (x + shift, y), special_flags=pygame.BLEND_RGBA_MAX)
        x += glyph.width + gap
    return surface


def _gradient(colours: tuple[str, ...], size: tuple[int, int]) -> Surface:
    strip = Surface((1, len(colours)), pygame.SRCALPHA)
    for y, colour in enumerate(colours):
        strip.set_at((0, y), Color(colour))
    return pygame.transform.smoothscale(strip, size)
