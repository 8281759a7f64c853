"""Untrusted text, TOML and JSON files, read within limits that no real file comes near."""

import codecs
import contextlib
import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.base.errors import DataError
from game.base.reading import Node, read_bytes

MOST_VALUES = 300_000
DEEPEST = 32
_MENDING_TRIES = 8
_MOST_TOML_CHARACTERS = 100_000
# A word in another alphabet, or a character in UTF-8.
_NOT_WESTERN = re.compile(rb"[\x80-\xff]{3}|[\xc2-\xdf][\x80-\xbf]")


def decode_saved(content: bytes) -> str:
    """Text as Notepad or a spreadsheet saves it: Unicode, or Korean or Western Windows."""
    encodings: list[str] = [json.detect_encoding(content)]
    if encodings == ["utf-8"]:
        if _looks_korean(content):
            encodings.append("cp949")
        if not _NOT_WESTERN.search(content):
            encodings.append("cp1252")
    for encoding in encodings:
        with contextlib.suppress(UnicodeError):
            return content.decode(encoding)
    raise DataError("data.not_unicode")


def _looks_korean(content: bytes) -> bool:
    """Other code pages often decode as Korean too, but to Chinese characters or rare syllables."""
    text = content.decode("euc_kr", errors="ignore")
    chinese = len(re.findall("[\u4e00-\u9fff\uf900-\ufaff]", text))
    return len(text) - len(text.encode("ascii", errors="ignore")) > 2 * chinese


def read_saved_text(path: Path) -> str:
    return decode_saved(read_bytes(path))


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
    except ValueError as error:
        raise DataError("data.unreadable", cause=error) from error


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
