"""Wrapped text from the catalogue that keeps its emphasis."""

import re
from itertools import accumulate

from pygame import Surface

from game.base.text import Phrase
from scenes.draw.effects import rotated
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, row, words
from scenes.draw.line_breaks import NO_BREAK_SPACE, keep_phrases
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.draw.text_overflows import Fault, report
from scenes.kit.panels import box
from scenes.kit.skin import GILT

_LEADING = 0.94  # of a line's own height
_SMALLEST = 18
_INDENT = 36


@picture
def prose(
    pictures: PictureCache,
    text: Phrase,
    size: float,
    width: float,
    colours: tuple[str, str] = (TEXT, GOLD),
    centred: bool = False,
) -> Surface:
    """Wrapped text with emphasis. It breaks only at spaces, and not inside a Korean phrase."""
    lines: list[list[Picture]] = [[]]
    used = 0.0
    for word in _words_of(text, size, colours):
        length = pictures.measure(word)[0]
        if lines[-1] and used + length > width:
            lines.append([])
            used = 0
        lines[-1].append(word)
        used += length
    height = pictures.measure(words("H", size, face=Face.BODY))[1]
    sheet = Sheet(pictures, (width, height * (1 + _LEADING * (len(lines) - 1))))
    for index, line in enumerate(lines):
        sprite, y = row(*line, gap=0), height * (0.5 + _LEADING * index)
        sheet.draw_once(sprite, (width / 2 if centred else pictures.measure(sprite)[0] / 2, y))
    return sheet.surface


@picture
def bullets(pictures: PictureCache, text: Phrase, room: Size, largest: int = 32) -> Surface:
    """A bulleted list with an item for each line of the text, as large as `room` allows."""
    for size in range(largest, _SMALLEST - 1, -1):
        points = [prose(line, size, room[0] - _INDENT) for line in _lines_of(text)]
        tops = list(accumulate((pictures.measure(p)[1] + size * 0.7 for p in points), initial=0.0))
        if tops[-1] - size * 0.7 <= room[1]:
            break
    else:
        report(Fault.OVERFLOWED, "".join(span.words for span in text))
    sheet = Sheet(pictures, (room[0], tops[-1] - size * 0.7))
    for point, top in zip(points, tops, strict=False):
        sheet.draw(rotated(box((13, 13), 2, GILT), 45), (10, top + size * 0.8))
        sheet.draw(point, (_INDENT, top), "topleft")
    return sheet.surface


def _lines_of(text: Phrase) -> list[Phrase]:
    lines: list[Phrase] = [()]
    for span in text:
        first, *others = (span._replace(words=part) for part in span.words.split("\n"))
        lines[-1] += (first,)
        lines += [(other,) for other in others]
    return lines


def _words_of(text: Phrase, size: float, colours: tuple[str, str]) -> list[Picture]:
    """Return a picture of each unbreakable piece with its space. Emphasis may change inside one."""
    found: list[list[Picture]] = [[]]
    rest = keep_phrases("".join(span.words for span in text))
    for span in text:
        face = Face.BOLD if span.stressed else Face.BODY
        own, rest = rest[: len(span.words)], rest[len(span.words) :]
        for part in re.findall(r"[^ ]+ *| +", own):
            shown = part.replace(NO_BREAK_SPACE, " ")
            found[-1].append(words(shown, size, colours[span.stressed], face))
            if part.endswith(" "):
                found.append([])
    return [row(*parts, gap=0) for parts in found if parts]
