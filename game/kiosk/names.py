"""Visitors' names: how long they may be, and which ones the organiser has blocked."""

import contextlib
import hashlib
import logging
import re
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, count, groupby
from pathlib import Path

from game.base.errors import DataError
from game.base.parsing import read_saved_text
from game.base.paths import ASSETS

log = logging.getLogger(__name__)

BLOCKED = "blocked.txt"  # the organiser's list, in the kiosk's folder
LONGEST_NAME = 10
ALLOW = "+"  # begins a line that lets one name pass
_SHIPPED_LIST = ASSETS / "kiosk" / BLOCKED
# Of the rules that the first release copied into data folders.
_FIRST_LIST_DIGEST = "37c2d166d2f9aab2"
_QUOTES = '"“”„«'  # word processors curl the ones that are typed
_NUMBER = re.compile(r"(?<=\S)( +\d\d?|(?<=\D)\d)$")  # as in "Mina 12" or "Mina2"
_LOOKALIKES = str.maketrans("0134578@$!", "oieastbasi")


class BlockList:
    """Each line is text that no name may contain, a quoted whole word, or `+` and an exception."""

    def __init__(self, lines: Sequence[str]) -> None:
        rules = [line for line in lines if _letters(line)]
        self._allowed = {_letters(line) for line in rules if line[0] == ALLOW}
        self._parts = [_part(line) for line in rules if line[0] not in ALLOW + _QUOTES]
        self._words = [_word(line) for line in rules if line[0] in _QUOTES]

    def blocks(self, name: str) -> bool:
        """Whether a name is blocked, with its digits kept, read as letters, or left out."""
        if _letters(name) in self._allowed:
            return False
        spellings = {name, name.translate(_LOOKALIKES), re.sub(r"\d", "", name)}
        return any(map(self._blocks_spelling, spellings))

    def _blocks_spelling(self, spelling: str) -> bool:
        words = [_letters(word) for word in re.split(r"[\W_]+", spelling)]
        words = [word for word in words if word not in self._allowed]
        whole = "".join(words)
        # Text that is spread over several words must start one, so that Chris Lutz may play.
        starts = [0, *accumulate(map(len, words))]
        return (
            any(part.search(word) for part in self._parts for word in words)
            or any(part.match(whole, start) for part in self._parts for start in starts)
            or any(each.fullmatch(word) for each in self._words for word in (whole, *words))
        )


def numbered_names(name: str) -> Iterator[str]:
    """Yield a name with 2, 3 and so on after it, in place of any such number that it has."""
    stem = _NUMBER.sub("", name)
    for ending in (f" {number}" for number in count(2)):
        yield stem[: LONGEST_NAME - len(ending)].rstrip() + ending


@cache
def shipped_list() -> list[str]:
    return _rules(_SHIPPED_LIST.read_text(encoding="utf-8"))


def own_list(path: Path) -> list[str] | None:
    """Return the organiser's rules if they differ from the shipped ones.

    If there is no list, or only the first release's, the shipped one is copied there to be edited.
    """
    try:
        rules = _rules(read_saved_text(path)) if path.exists() else None
    except (DataError, OSError) as error:
        log.warning("Not using the block list %s: %s", path, error)
        return None
    if rules is not None and _digest(rules) != _FIRST_LIST_DIGEST:
        return None if rules == shipped_list() else rules
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(_SHIPPED_LIST, path)
    return None


def _rules(text: str) -> list[str]:
    return [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]


def _digest(rules: Sequence[str]) -> str:
    return hashlib.sha256("\n".join(rules).encode()).hexdigest()[:16]


def _letters(text: str) -> str:
    """Return only the letters and digits of a text, in lower case and in their plain forms."""
    # Normalised one by one, so that separate Hangul jamo do not join into a syllable.
    plain = "".join(
        unicodedata.normalize("NFKC", letter) for letter in unicodedata.normalize("NFC", text)
    )
    return "".join(filter(str.isalnum, plain.casefold()))


def _part(line: str) -> re.Pattern[str]:
    """Return a pattern for a line's letters, each of which may be repeated."""
    return re.compile("".join(f"{re.escape(letter)}+" for letter in _letters(line)))


def _word(line: str) -> re.Pattern[str]:
    """Return a pattern for a word. A letter may be tripled, but doubling it is another word."""
    runs = ((re.escape(letter), len(list(run))) for letter, run in groupby(_letters(line)))
    return re.compile("".join(f"(?:{each}{{{n}}}|{each}{{3,}})" for each, n in runs))
