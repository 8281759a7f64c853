"""Opens a record for a player, recovering the valid moves of a damaged one."""

import contextlib
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from game.base.errors import DataError, naming_file
from game.base.parsing import read_json_text, recover_truncated
from game.match.match import AnyMatch, BadMoveError, Match
from game.match.record import Record

_SAVES_COMPARED = 20  # the newest of a game's; reading every save would hold up the opening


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


class LaterSave(NamedTuple):
    path: Path
    more_moves: int


def later_save(record: Record, saves: Path) -> LaterSave | None:
    """Return the newest save in which a record's game went on from where the record ends."""
    paths: list[Path] = []
    with contextlib.suppress(OSError):
        paths = sorted(saves.glob(f"{record.game}-*.json"), key=lambda path: -path.stat().st_mtime)
    moves = json.loads(json.dumps(record.moves))  # as a file has them, with lists for tuples
    for path in paths[:_SAVES_COMPARED]:
        with contextlib.suppress(DataError, OSError):
            saved, length = Record.load(path), len(record.moves)
            goes_on = saved.moves[length:] and list(saved.moves[:length]) == moves
            if goes_on and (saved.seed, saved.setup_text()) == (record.seed, record.setup_text()):
                return LaterSave(path, len(saved.moves) - length)
    return None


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
