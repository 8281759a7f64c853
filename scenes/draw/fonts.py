"""The game's fonts, and the fallback from one to the next for a letter that a font lacks."""

from collections.abc import Iterator
from enum import Enum
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype
from pygame import Surface
from pygame.typing import ColorLike

from game.base.paths import ASSETS

# pygame-gui ships the Noto fonts with their licence. Finding it avoids its slow import.
_GUI = find_spec("pygame_gui")
_NOTO = Path((_GUI and _GUI.origin) or "").parent / "data"


class Typeface(Enum):
    DISPLAY = ASSETS / "fonts" / "Play-Bold.ttf"
    CARVED = ASSETS / "fonts" / "Quattrocento-Regular.otf"
    BODY = _NOTO / "NotoSans-Regular.ttf"
    BOLD = _NOTO / "NotoSans-Bold.ttf"
    KOREAN = _NOTO / "NotoSansKR-Regular.ttf"
    KOREAN_BOLD = _NOTO / "NotoSansKR-Bold.ttf"

    __hash__ = object.__hash__  # an enum's own is slow, and every text's recipe holds a face


_REGULAR_FALLBACKS = (Typeface.BODY, Typeface.KOREAN)
_BOLD_FALLBACKS = (Typeface.BOLD, Typeface.KOREAN_BOLD)


class FallbackFont(NamedTuple):
    """A face at a size in pixels. Each letter that it lacks comes from a fallback face."""

    face: Typeface
    pixels: int

    @property
    def ascent(self) -> int:
        return _metrics(self).ascent

    @property
    def height(self) -> int:
        return _metrics(self).height

    @property
    def capital_height(self) -> int:
        return _metrics(self).capital_height

    def width(self, text: str) -> int:
        return _width(self, text)

    def render(self, text: str, colour: ColorLike) -> Surface:
        """Return one line of text, `height` pixels high, with its baseline at `ascent`."""
        surface = Surface((self.width(text), self.height), pygame.SRCALPHA)
        x, baseline = 0, self.ascent
        for font, run in self._runs(text):
            if width := font.size(run)[0]:  # SDL refuses to render text of no width
                place = x, baseline - font.get_ascent()
                surface.blit(font.render(run, True, colour), place, None, pygame.BLEND_RGBA_MAX)
                x += width
        return surface

    def _runs(self, text: str) -> Iterator[tuple[pygame.Font, str]]:
        """Split a text into stretches that each have one font."""
        for face, letters in groupby(text, lambda letter: _face_with(letter, self.face)):
            yield _font(face or self.face, self.pixels), "".join(letters)


@lru_cache(maxsize=1024)
def face_for(text: str, wanted: Typeface) -> Typeface:
    """Return the first of `wanted` and its fallbacks that has all of a text, or else the last.

    A line looks best in one face, so this comes before the fallback letter by letter.
    """
    faces = _with_fallbacks(wanted)
    return next((f for f in faces if all(_has(f, letter) for letter in text)), faces[-1])


def can_show(letter: str) -> bool:
    """Whether a character is printable, and every face or one of its fallbacks has it."""
    return letter.isprintable() and all(
        _face_with(letter, face) for face in (Typeface.BODY, Typeface.BOLD)
    )


def printable(text: str) -> str:
    """Replace line breaks and other control characters with spaces. A no-break space stays."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() or each == "\u00a0" else " " for each in text)


class _Metrics(NamedTuple):
    ascent: int
    height: int
    capital_height: int


@lru_cache(maxsize=256)
def _metrics(font: FallbackFont) -> _Metrics:
    """Measure a size once, since resizing a font makes it forget its glyphs."""
    sized = _font(font.face, font.pixels)
    (capital,) = sized.metrics("H")
    height = max(sized.get_linesize(), sized.size("gjpy")[1])  # tails may hang below the line
    return _Metrics(sized.get_ascent(), height, capital[3] if capital else font.pixels)


@lru_cache(maxsize=1024)
def _width(font: FallbackFont, text: str) -> int:
    """Measure a text once: wrapping asks often, and a resized font has forgotten its glyphs."""
    return sum(each.size(run)[0] for each, run in font._runs(text))


def _with_fallbacks(face: Typeface) -> tuple[Typeface, ...]:
    return face, *(_REGULAR_FALLBACKS if face in _REGULAR_FALLBACKS else _BOLD_FALLBACKS)


@lru_cache(maxsize=8192)
def _face_with(letter: str, wanted: Typeface) -> Typeface | None:
    return next((face for face in _with_fallbacks(wanted) if _has(face, letter)), None)


@lru_cache(maxsize=8192)
def _has(face: Typeface, letter: str) -> bool:
    """Return whether a face has a letter. All have ASCII, and a first look at a script is slow."""
    return " " <= letter <= "~" or _glyph_table(face).get_metrics(letter)[0] is not None


@cache
def _glyph_table(face: Typeface) -> pygame.freetype.Font:
    """Open a face with `freetype`, which unlike `pygame.Font` reports a missing glyph."""
    pygame.freetype.init()
    return pygame.freetype.Font(face.value, 20)


def _font(face: Typeface, pixels: int) -> pygame.Font:
    """Return the face's shared font, resized. A font object for each size would waste memory."""
    shared = _load(face)
    if shared.point_size != pixels:
        shared.point_size = pixels
    return shared


@cache
def _load(face: Typeface) -> pygame.Font:
    return pygame.Font(face.value, 20)
