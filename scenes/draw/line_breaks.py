"""Where a line of text may break: at a space, unless it is inside a Korean phrase."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from game.base.text import catalogue

NO_BREAK_SPACE = "\u00a0"

# What stays whole if a line can hold it: a phrase, or else a word, a part of a path, or a letter.
_UNITS = tuple(map(re.compile, ("[^ ]+", f"[^ {NO_BREAK_SPACE}]+", r".[^/\\]*[/\\]?", ".")))
_HANGUL = re.compile("[가-힣]")
# A longer phrase may break after all, or it would leave a narrow box half empty.
_LONGEST_PHRASE = 13  # characters
# Words that belong to the next word: single syllables, unless they end a phrase as counters do,
# and some numerals, adverbs and first halves of terms.
_LEADS = re.compile("(?![장번개님때중뒤])[가-힣]|여섯|일곱|가장|에너지|무게|범람|어려움|빨간|파란")
# Words that belong to the one before: bound nouns, counters, positions and auxiliary verbs.
_FOLLOWS = re.compile(
    r"(님|수|수도|것[이은을]?|때(만|마다)?|중|뒤에?|번째[가는]?|이상\w*|이하\w*|\d+개\w*"
    r"|(아래|위|옆|안|밖)(의|에)|보세요|주세요|줍니다|두세요|합니다|됩니다|않\w+)\W*"
)


def keep_phrases(text: str) -> str:
    """Replace the spaces inside Korean phrases with no-break spaces. The length is unchanged."""
    if not _HANGUL.search(text):
        return text
    first, *others = text.split(" ")
    phrases, before = [first], first
    for word in others:
        if len(phrases[-1]) + len(word) < _LONGEST_PHRASE and _belong_together(before, word):
            phrases[-1] += NO_BREAK_SPACE + word
        else:
            phrases.append(word)
        before = word
    return " ".join(phrases)


def wrap(text: str, fits: Callable[[slice], bool]) -> list[slice]:
    """Return the parts of a text that make lines, given a test of whether a part fits one.

    A phrase or a word is split only if no line can hold it, and a path then after its slashes.
    """
    if fits(whole := slice(0, len(text))):
        return [whole]
    lines: list[slice] = []
    for piece in _pieces(keep_phrases(text), whole, fits):
        if lines and fits(longer := slice(lines[-1].start, piece.stop)):
            lines[-1] = longer
        else:
            lines.append(piece)
    return lines or [slice(0, 0)]


def _pieces(
    text: str, part: slice, fits: Callable[[slice], bool], depth: int = 0
) -> Iterator[slice]:
    """Yield the largest of the `_UNITS` of a part of a text that each fit a line."""
    for unit in _UNITS[depth].finditer(text, part.start, part.stop):
        piece = slice(*unit.span())
        if depth == len(_UNITS) - 1 or fits(piece):
            yield piece
        else:
            yield from _pieces(text, piece, fits, depth + 1)


def _belong_together(before: str, word: str) -> bool:
    if before.endswith((".", ",", "!", "?", ":")):
        return False
    in_label = word.startswith(_two_word_labels().get(before, ()))
    return in_label or bool(_LEADS.fullmatch(before) or _FOLLOWS.fullmatch(word))


@cache
def _two_word_labels() -> dict[str, tuple[str, ...]]:
    """Korean names of buttons and things, such as 몰래 고르기: the second words by the first."""
    labels: dict[str, tuple[str, ...]] = {}
    for template in catalogue("ko").values():
        if label := re.fullmatch("([가-힣]+) ([가-힣]+)", template):
            labels[label[1]] = (*labels.get(label[1], ()), label[2])
    return labels
