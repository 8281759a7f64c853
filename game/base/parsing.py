"""Decodes and parses untrusted text, TOML and JSON, within limits on size and nesting."""

import codecs
import contextlib
import json
import locale
import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import tomli

from game.base.errors import DataError
from game.base.reading import Parsed, read_bytes
from game.base.text import current_language
from game.base.toml_mistakes import explain_toml_error

MOST_VALUES = 300_000
MOST_NESTING = 32
_RECOVERY_TRIES = 8
_MOST_TOML_CHARACTERS = 100_000
# The encodings to try, in order, for a file that has no byte-order mark. Unlike cp949, euc_kr does
# not take `Mira’s` for Korean, and it lacks only rare syllables. The language settles the rest.
_ENCODINGS = ("utf-8", "euc_kr", "cp1252", "cp949")
_ENCODINGS_IN_KOREAN = ("utf-8", "euc_kr", "cp949", "cp1252")

# The library would log a warning beside the error that `decode_text` raises.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode_text(content: bytes) -> str:
    """Decode a file as Notepad or a spreadsheet saves it, on Korean or Western Windows."""
    from bs4 import UnicodeDammit  # imported late, since most commands read no such file

    encodings = _ENCODINGS_IN_KOREAN if _is_korean() else _ENCODINGS
    decoded = UnicodeDammit(content, user_encodings=encodings)
    text = decoded.unicode_markup or ""
    # A binary file, or UTF-16 without its mark, decodes to text that is full of NULs.
    if text and (decoded.contains_replacement_characters or text.count("\0") > len(text) / 4):
        raise DataError("data.not_utf8")
    return text


def _is_korean() -> bool:
    """Return whether the program speaks Korean, or the computer does and so saves files in it."""
    system = locale.setlocale(locale.LC_CTYPE)  # such as ko_KR.UTF-8, or Korean_Korea.949
    return current_language() == "ko" or system.startswith(("ko_", "ko-", "Korean"))


def read_saved_text(path: Path) -> str:
    return decode_text(read_bytes(path))


def read_toml(path: Path) -> Parsed:
    """Parse a TOML file that a person typed. A syntax error says what to write instead."""
    text = re.sub(r"\r\n?", "\n", read_saved_text(path))
    if len(text) > _MOST_TOML_CHARACTERS:
        raise DataError("data.too_many_characters", most=_MOST_TOML_CHARACTERS)
    # The time and memory that `tomli` takes grow with the square of a dotted key's length.
    if re.search(rf"""(?:\.[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*){{{MOST_NESTING}}}""", text):
        raise DataError("data.too_deep", most=MOST_NESTING)
    try:
        return Parsed(tomli.loads(text))
    except RecursionError:
        raise DataError("data.too_deep", most=MOST_NESTING) from None
    except tomli.TOMLDecodeError as error:
        key, values = explain_toml_error(text, error)
        raise DataError(key, **values) from error
    except ValueError as error:
        raise DataError("data.long_number") from error


def read_json(path: Path) -> Parsed:
    return Parsed(parse_json(read_json_text(path)))


def read_json_text(path: Path) -> str:
    """Read a JSON file in UTF-8 or UTF-16, the encodings that the `json` module recognises."""
    content = read_bytes(path)
    try:
        # A file that was cut may end in the middle of a character, which is left out.
        decoder = codecs.getincrementaldecoder(json.detect_encoding(content))()
        return decoder.decode(content)
    except UnicodeError as error:
        raise DataError("data.not_unicode") from error


def parse_json(text: str) -> object:
    """Parse JSON, refusing a document with too many values or too deep a nesting."""
    if not text.strip():
        raise DataError("data.empty")
    # The values are counted before parsing, since parsing them is what takes the memory.
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise DataError("data.too_many_values", most=MOST_VALUES)
    try:
        value = json.loads(text)
    except RecursionError:
        raise DataError("data.too_deep", most=MOST_NESTING) from None
    except json.JSONDecodeError as error:
        raise DataError("data.not_json", cause=error) from error
    except ValueError as error:
        raise DataError("data.long_number") from error
    level = [value]
    for _ in range(MOST_NESTING):
        level = [child for each in level for child in _children(each)]
    if level:
        raise DataError("data.too_deep", most=MOST_NESTING)
    return value


def recover_truncated(text: str) -> Iterator[object]:
    """Yield repairs of a cut-off JSON object whose last value is a list of objects.

    Each repair ends the list after a complete object. The longest comes first.
    """
    end = len(text)
    for _ in range(_RECOVERY_TRIES):
        end = text.rfind("}", 0, end)
        if end < 0:
            return
        with contextlib.suppress(DataError):
            yield parse_json(text[: end + 1] + "]}")


def _children(value: object) -> Iterable[object]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
