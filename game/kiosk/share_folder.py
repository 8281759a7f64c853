"""The files in a shared folder. Each station has a folder there, and writes in no other.

A file is never changed, only replaced by one with a new name, so no tool that copies the folder
meets a conflict. Every call here may block for as long as the drive likes.
"""

import contextlib
import json
import os
import re
import secrets
from pathlib import Path
from typing import NamedTuple

from game.base.errors import DataError
from game.base.files import remove, write_atomically
from game.base.parsing import parse_json
from game.base.reading import LARGEST_INTEGER, Node, read_bytes
from game.kiosk.modes import RANKED
from game.kiosk.names import LONGEST_NAME
from game.kiosk.score import MOST_POINTS, ScoreRow
from game.kiosk.scores import Draw

FORMAT = 1
MOST_ROWS = 250  # in a file, so that taking one in is a small part of a frame
MOST_WINNERS = 1000
_FILE_NAME = re.compile(r"scores-[0-9a-f]{16}\.json")
_LATEST_TIME = 32_000_000_000  # before the year 3000, which Windows cannot convert
_LONGEST_ZONE = 86_399


class BrokenFileError(DataError):
    """A file is not whole, unlike one that a later release wrote."""


class Batch(NamedTuple):
    """What one file holds."""

    began: int  # which of the folder's events it belongs to; see `Scores.began`
    draw: Draw
    rows: tuple[ScoreRow, ...]


class Stamp(NamedTuple):
    """Changes while a file is still being copied, or when it is damaged."""

    modified: int
    size: int

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_mtime_ns, status.st_size)


class FileName(NamedTuple):
    station: str
    name: str


class ShareFolder:
    def __init__(self, path: Path, station: str) -> None:
        self.path = path
        self.station = station

    def list_files(self) -> dict[FileName, Stamp]:
        """List every station's files. The folder is never created: it may be a drive's place."""
        files: dict[FileName, Stamp] = {}
        # Hidden folders are skipped: a syncing tool keeps its old versions in one.
        for station in (each for each in self.path.iterdir() if each.name[0] != "."):
            # It may be a folder of the system's, or have gone meanwhile.
            with contextlib.suppress(PermissionError, FileNotFoundError):
                if station.is_dir():
                    files |= self._files_of(station.name)
        return files

    def read(self, file: FileName) -> Batch:
        """Read a file. One that is half-written or damaged raises `DataError`."""
        content = read_bytes(self.path.joinpath(*file), megabytes=1)
        try:
            root = Node(parse_json(content.decode()))
        except (UnicodeError, DataError) as error:
            raise BrokenFileError("data.not_json", cause=error) from error
        root["format"].integer(FORMAT, FORMAT)
        winners = root["draw"]["winners"].items(most=MOST_WINNERS)
        draw = Draw(_time(root["draw"]["at"]), tuple(map(_id, winners)))
        rows = tuple(map(_row, root["scores"].items(most=MOST_ROWS)))
        return Batch(_time(root["began"]), draw, rows)

    def write(self, batch: Batch) -> tuple[FileName, Stamp]:
        file = FileName(self.station, f"scores-{secrets.token_hex(8)}.json")
        path = self.path.joinpath(*file)
        path.parent.mkdir(exist_ok=True)
        content = {"format": FORMAT, "began": batch.began, "draw": batch.draw._asdict()}
        text = json.dumps(content | {"scores": batch.rows}, ensure_ascii=False)
        write_atomically(path, text + "\n", private=False)
        return file, Stamp.of(path.stat())

    def delete(self, file: FileName) -> None:
        remove(self.path.joinpath(*file))

    def delete_leftovers(self) -> None:
        """Delete the temporary files that this station left when it was killed."""
        for path in (self.path / self.station).glob("scores-*.partial"):
            with contextlib.suppress(OSError):
                path.unlink()

    def _files_of(self, station: str) -> dict[FileName, Stamp]:
        files = {}
        with os.scandir(self.path / station) as entries:
            for entry in entries:
                with contextlib.suppress(FileNotFoundError):
                    if _FILE_NAME.fullmatch(entry.name) and entry.is_file():
                        files[FileName(station, entry.name)] = Stamp.of(entry.stat())
        return files


def _id(node: Node) -> int:
    return node.integer(0, LARGEST_INTEGER - 1)


def _time(node: Node) -> int:
    return node.integer(0, _LATEST_TIME)


def _row(node: Node) -> ScoreRow:
    key, mode, points, name, at, zone, renamed, removed = node.exactly(len(ScoreRow._fields))
    if len(name.text()) > LONGEST_NAME or re.search("[\0-\x1f\ud800-\udfff]", name.text()):
        raise name.fault("data.not_text")
    return ScoreRow(
        _id(key),
        mode.choice(RANKED),
        points.integer(0, MOST_POINTS),
        name.text(),
        _time(at),
        zone.integer(-_LONGEST_ZONE, _LONGEST_ZONE),
        _time(renamed),
        removed.integer(0, 1),
    )
