"""Untrusted JSON files, read within limits that no real file comes near."""

import codecs
import contextlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.errors import DataError
from game.reading import read_bytes

MOST_VALUES = 300_000
DEEPEST = 32
_MENDING_TRIES = 8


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


def mended(text: str) -> Iterator[object]:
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
