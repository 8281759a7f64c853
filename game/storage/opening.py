"""Opens a record for a player, recovering the valid moves of a damaged one."""

import contextlib
from dataclasses import dataclass, replace
from pathlib import Path

from game.base.errors import DataError, naming_file
from game.base.parsing import read_json_text, recover_truncated
from game.match.match import AnyMatch, BadMoveError, Match
from game.match.record import Record


@dataclass(frozen=True)
class OpenedRecord:
    """The outcome of opening a record. With a fault, the match has the moves before the damage."""

    match: AnyMatch | None
    fault: DataError | None = None


def open_record(path: Path) -> OpenedRecord:
    try:
        with naming_file(path):
            return OpenedRecord(Match(Record.load(path)))
    except DataError as fault:
        return OpenedRecord(_recover(path), fault)


def _recover(path: Path) -> AnyMatch | None:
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
        return Record.from_json(next(recover_truncated(read_json_text(path)), None))
