"""Opens a record for a player, recovering the valid moves of a damaged one."""

import contextlib
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from game.base.errors import DataError, naming_file
from game.base.parsing import read_json_text, recover_truncated
from game.match.match import AnyMatch, BadMoveError, Match
from game.match.record import Record
from game.storage.autosave import SaveLock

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
    more_moves: int  # 0 if the save stands just where the record does


def later_save(record: Record, saves: Path) -> LaterSave | None:
    """Return the save that has taken a record's game furthest from where the record ends."""
    moves = json.loads(json.dumps(record.moves))  # as a file has them, with lists for tuples
    found = (
        LaterSave(path, len(saved.moves) - len(moves))
        for path, saved in _saves_of(record, saves)
        if list(saved.moves[: len(moves)]) == moves
    )
    return max(found, key=lambda each: each.more_moves, default=None)


def note_help_in_saves(record: Record, saves: Path) -> None:
    """Mark every save of a game as helped, since playing on in a copy shows what is to come."""
    everybody = tuple(range(len(record.seats)))
    for path, saved in _saves_of(record, saves):
        if saved.helped != everybody and (lock := SaveLock(path)).take():
            with contextlib.suppress(OSError):
                status = path.stat()
                replace(saved, helped=everybody).save(path)
                os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))  # its place in the list
            lock.release()


def _saves_of(record: Record, saves: Path) -> Iterator[tuple[Path, Record]]:
    """Yield the recent saves of a record's game, the newest first."""
    paths: list[Path] = []
    with contextlib.suppress(OSError):
        paths = sorted(saves.glob(f"{record.game}-*.json"), key=lambda path: -path.stat().st_mtime)
    for path in paths[:_SAVES_COMPARED]:
        with contextlib.suppress(DataError, OSError):
            saved = Record.load(path)
            is_same_deal = (saved.seed, saved.setup) == (record.seed, record.setup)
            if saved.id == record.id if record.id else is_same_deal:
                yield path, saved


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
