"""Untrusted text, TOML and JSON files, read within limits that no real file comes near."""

import codecs
import contextlib
import json
import logging
import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.base.errors import DataError
from game.base.reading import Node, read_bytes
from game.base.toml_mistakes import explain_toml_error

MOST_VALUES = 300_000
DEEPEST = 32
_MENDING_TRIES = 8
_MOST_TOML_CHARACTERS = 100_000
# In the order in which they are tried. A byte-order mark, as UTF-16 has, comes before them all.
_ENCODINGS = ("utf-8", "cp949", "cp1252")

# The library would log a warning beside the error that `decode_text` raises.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode_text(content: bytes) -> str:
    """Decode a file as Notepad or a spreadsheet saves it, on Korean or Western Windows."""
    from bs4 import UnicodeDammit  # imported late, since most commands read no such file

    decoded = UnicodeDammit(content, user_encodings=_ENCODINGS)
    text = decoded.unicode_markup or ""
    if text and (decoded.contains_replacement_characters or text.count("\0") > len(text) / 4):
        raise DataError("data.not_utf8")
    return text


def read_saved_text(path: Path) -> str:
    return decode_text(read_bytes(path))


def read_toml(path: Path) -> Node:
    text = re.sub(r"\r\n?", "\n", read_saved_text(path))
    if len(text) > _MOST_TOML_CHARACTERS:
        raise DataError("data.too_many_characters", most=_MOST_TOML_CHARACTERS)
    # The time and memory that `tomllib` takes grow with the square of a dotted key's length.
    if re.search(rf"""(?:\.[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*){{{DEEPEST}}}""", text):
        raise DataError("data.too_deep", most=DEEPEST)
    try:
        return Node(tomllib.loads(text))
    except RecursionError:
        raise DataError("data.too_deep", most=DEEPEST) from None
    except tomllib.TOMLDecodeError as error:
        key, values = explain_toml_error(text, error)
        raise DataError(key, **values) from error
    except ValueError as error:
        raise DataError("data.long_number") from error


def read_json_text(path: Path) -> str:
    content = read_bytes(path)
    try:
        # A file that was cut may end in the middle of a character, which is left out.
        decoder = codecs.getincrementaldecoder(json.detect_encoding(content))()
        return decoder.decode(content)
    except UnicodeError as error:
        raise DataError("data.not_unicode") from error


def parse_json(text: str) -> object:
    if not text.strip():
        raise DataError("data.empty")
    # Counted before parsing, since it is the values that take the memory.
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise DataError("data.too_many_values", most=MOST_VALUES)
    try:
        value = json.loads(text)
    except RecursionError:
        raise DataError("data.too_deep", most=DEEPEST) from None
    except json.JSONDecodeError as error:
        raise DataError("data.not_json", cause=error) from error
    except ValueError as error:
        raise DataError("data.long_number") from error
    level = [value]
    for _ in range(DEEPEST):
        level = [child for each in level for child in _children(each)]
    if level:
        raise DataError("data.too_deep", most=DEEPEST)
    return value


def recover_truncated(text: str) -> Iterator[object]:
    """What a document that ends in a list of objects was, up to its last whole one."""
    end = len(text)
    for _ in range(_MENDING_TRIES):
        end = text.rfind("}", 0, end)
        if end < 0:
            return
        with contextlib.suppress(DataError):
            yield parse_json(text[: end + 1] + "]}")


def _children(value: object) -> Iterable[object]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
