"""Opens a record for a player, keeping whatever is sound in a damaged one."""

import contextlib
from dataclasses import dataclass, replace
from pathlib import Path

from game.errors import DataError, blaming
from game.match import AnyMatch, BadMoveError, Match
from game.parsing import mended, read_json_text
from game.record import Record


@dataclass(frozen=True)
class Opened:
    """With both a match and a fault, the match is the moves before the damage."""

    match: AnyMatch | None
    fault: DataError | None = None


def open_record(path: Path) -> Opened:
    try:
        with blaming(path):
            return Opened(Match(Record.load(path)))
    except DataError as fault:
        return Opened(_salvage(path), fault)


def _salvage(path: Path) -> AnyMatch | None:
    with contextlib.suppress(DataError, OSError):
        record = _readable_part(path)
        try:
            match: AnyMatch = Match(record)
        except BadMoveError as error:
            match = Match(replace(record, moves=record.moves[: error.index], clocks={}))
        if match.length:
            return match
    return None


def _readable_part(path: Path) -> Record:
    try:
        return Record.load(path)
    except DataError as error:
        if error.key != "data.not_json":
            raise
        return Record.from_json(next(mended(read_json_text(path)), None))
