"""Visitors' names: how long they may be, and which ones the organiser has blocked."""

import contextlib
import logging
import re
import shutil
import unicodedata
from pathlib import Path

from game.base.errors import DataError
from game.base.parsing import read_saved_text
from game.base.paths import ASSETS

log = logging.getLogger(__name__)

LONGEST_NAME = 10
_SHIPPED_LIST = ASSETS / "kiosk" / "blocked.txt"
_QUOTES = '"“”„«'  # word processors curl the ones that are typed
_LOOKALIKES = str.maketrans("0134578@$!", "oieastbasi")


class BlockList:
    """Text that no name may contain and, from lines in quotes, words that no name may be."""

    def __init__(self, text: str) -> None:
        lines = [line.strip() for line in text.splitlines() if not line.strip().startswith("#")]
        self._parts = [
            _pattern(line) for line in lines if _letters(line) and line[0] not in _QUOTES
        ]
        self._words = [_pattern(line) for line in lines if _letters(line) and line[0] in _QUOTES]

    @classmethod
    def load(cls, path: Path) -> "BlockList":
        """Read the organiser's list, creating it from the shipped one if it is missing."""
        with contextlib.suppress(OSError):
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(_SHIPPED_LIST, path)
        try:
            return cls(read_saved_text(path))
        except (DataError, OSError) as error:
            log.warning("Using the shipped block list, since %s failed: %s", path, error)
            return cls(read_saved_text(_SHIPPED_LIST))

    def blocks(self, name: str) -> bool:
        """Whether a name is blocked, with its digits kept, read as letters, or left out."""
        for spelling in {name, name.translate(_LOOKALIKES), re.sub(r"\d", "", name)}:
            whole = _letters(spelling)
            words = {whole, *map(_letters, re.split(r"[\W_]+", spelling))}
            if any(part.search(whole) for part in self._parts):
                return True
            if any(pattern.fullmatch(word) for pattern in self._words for word in words):
                return True
        return False


def _letters(text: str) -> str:
    """Return only the letters and digits of a text, in lower case and in their plain forms."""
    # Normalised one by one, so that separate Hangul jamo do not join into a syllable.
    plain = "".join(
        unicodedata.normalize("NFKC", letter) for letter in unicodedata.normalize("NFC", text)
    )
    return "".join(filter(str.isalnum, plain.casefold()))


def _pattern(line: str) -> re.Pattern[str]:
    """Return a pattern for a line's letters, each of which may be repeated."""
    return re.compile("".join(f"{re.escape(letter)}+" for letter in _letters(line)))
