"""A cache of what each saved game holds, so that a save is replayed once and not in every run.

The file is two lines of JSON: a header with the format and a checksum, then a row for each save.
An index that is missing, damaged or of another format counts as empty, and is written again.
"""

import contextlib
import json
import logging
import zlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.base.files import write_atomically
from game.core.looks import Colour
from game.core.protocol import Result
from game.core.seats import LEVEL_BY_WORD, Seat, SeatKind
from game.match.casting import with_stand_ins
from game.storage.background_writer import BackgroundWriter

log = logging.getLogger(__name__)

FORMAT = 2
_READABLE = (1, FORMAT)  # format 1 lacks the players' ids and `rated_id`

# One version of one file: its time of modification, name, size and time of status change. The
# last tells a replaced file from the original when the copy keeps its date. Times are in ns.
FileStamp = tuple[int, str, int, int]


@dataclass(frozen=True)
class Summary:
    """What the list of saves shows about a game."""

    game: str
    seats: tuple[Seat, ...]
    result: Result
    round: int
    rated_id: str = ""  # the record's id, if giving the game up would be a rated loss


class SaveIndex:
    """Summaries by file stamp. A summary stays as text until it is shown, so loading is quick."""

    def __init__(self, path: Path, writer: BackgroundWriter) -> None:
        self._path = path
        self._writer = writer
        self._rows = _load(path)
        self._withheld: set[FileStamp] = set()
        self.unwritten = 0  # changes since the last `write`

    def is_finished(self, stamp: FileStamp) -> bool | None:
        """Return whether the game in a file is over, or None if the file is not in the index."""
        row = self._rows.get(stamp)
        return row[0] if row else None

    def summary(self, stamp: FileStamp) -> Summary:
        game, seats, scores, winners, *progress = json.loads(self._rows[stamp][1])
        players = with_stand_ins(game, [_seat(*row) for row in seats])
        return Summary(game, players, Result(tuple(scores), tuple(winners)), *progress)

    def add(self, stamp: FileStamp, summary: Summary) -> None:
        seats = [(seat.name, seat.level, seat.colour, seat.profile) for seat in summary.seats]
        result, progress = summary.result, (summary.round, summary.rated_id)
        text = json.dumps([summary.game, seats, result.scores, result.winners, *progress])
        self._rows[stamp] = bool(result.winners), text
        self.unwritten += 1

    def withhold(self, stamp: FileStamp) -> None:
        """Keep a file's summary off the disk, so that the next run reads the file again."""
        self._withheld.add(stamp)

    def keep_only(self, stamps: set[FileStamp]) -> None:
        """Forget the files that have been changed or deleted."""
        for stamp in self._rows.keys() - stamps:
            del self._rows[stamp]
            self.unwritten += 1

    def write(self) -> None:
        """Store the index in the background, if it has changed."""
        if self.unwritten:
            rows = self._rows.copy()
            for stamp in self._withheld:
                rows.pop(stamp, None)
            self._writer.submit("index", self, partial(_store, self._path, rows))
            self.unwritten = 0


def _seat(name: str, level: str, colour: str | None = None, profile: int | None = None) -> Seat:
    seat = Seat(name, SeatKind.HUMAN, Colour(colour) if colour else None, profile=profile)
    return seat.played_by(LEVEL_BY_WORD[level])


def _load(path: Path) -> dict[FileStamp, tuple[bool, str]]:
    with contextlib.suppress(OSError, ValueError, TypeError):
        header, body = path.read_bytes().split(b"\n", 1)
        if header in (_header(body, version).encode() for version in _READABLE):
            return {
                (modified, name, size, changed): (finished, summary)
                for modified, name, size, changed, finished, summary in json.loads(body)
            }
    return {}


def _store(path: Path, rows: dict[FileStamp, tuple[bool, str]]) -> None:
    body = json.dumps([(*stamp, *row) for stamp, row in rows.items()]) + "\n"
    try:
        write_atomically(path, f"{_header(body.encode())}\n{body}")
    except OSError as error:  # nothing is lost but time, so the player is not warned
        log.warning("Could not write %s: %s", path, error)


def _header(body: bytes, version: int = FORMAT) -> str:
    return json.dumps({"format": version, "crc32": zlib.crc32(body)})
