"""The loop of the commands that answer each line of JSON with a line of JSON."""

import json
from collections.abc import Callable, Iterator
from typing import BinaryIO

from game.base.errors import DataError, SandglassError
from game.base.parsing import parse_json
from game.base.reading import MAX_FILE_MEGABYTES, Json, Parsed

_LONGEST_LINE = MAX_FILE_MEGABYTES << 20


def answer_lines(stream: BinaryIO, answer: Callable[[Parsed], Json]) -> int:
    """Print an answer or an error for each line that is not blank, and return the exit status."""
    status = 0
    for line in _lines(stream):
        if not line.strip():
            continue
        try:
            reply = answer(_read(line))
        except SandglassError as error:
            reply, status = {"error": str(error)}, 1
        print(json.dumps(reply), flush=True)
    return status


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yield the stream's lines, cutting one that is too long just past the limit."""
    while line := stream.readline(_LONGEST_LINE + 1):
        rest = line
        while len(rest) > _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE + 1)
        yield line


def _read(line: bytes) -> Parsed:
    if len(line) > _LONGEST_LINE:
        raise DataError("data.too_large", megabytes=MAX_FILE_MEGABYTES)
    try:
        return Parsed(parse_json(line.decode("utf-8-sig")))
    except UnicodeDecodeError as error:
        raise DataError("data.not_utf8") from error
