"""The files in a shared folder. Each station has a folder there, and writes in no other.

A file has one writer, so no tool that copies the folder meets a conflict. Every call here may
block for as long as the drive likes.
"""

import contextlib
import os
import re
import secrets
from pathlib import Path
from typing import NamedTuple

from game.base.files import remove, remove_leftovers, write_atomically
from game.base.reading import read_bytes
from game.kiosk import attachments
from game.kiosk.succession import Station, station_key

_SCORES = re.compile(r"scores-[0-9a-f]{16}\.json")
_BULLETIN = re.compile(r"station-[0-9a-f]{1,16}\.json")
_MOST_JSON_MEGABYTES = 4


class Stamp(NamedTuple):
    """Changes while a file is still being copied, or when it is damaged."""

    modified: int
    size: int

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_mtime_ns, status.st_size)


class FileName(NamedTuple):
    station: str  # as the drive spells it
    name: str

    @property
    def holds_scores(self) -> bool:
        return bool(_SCORES.fullmatch(self.name))

    @property
    def is_bulletin(self) -> bool:
        return bool(_BULLETIN.fullmatch(self.name))


class ShareFolder:
    def __init__(self, path: Path, station: str) -> None:
        self.path = path
        self._spelling = station  # of this station's folder, as the drive lists it

    def is_own(self, file: FileName) -> bool:
        return station_key(file.station) == station_key(self._spelling)

    def own(self, name: str) -> FileName:
        return FileName(self._spelling, name)

    def new_scores_file(self) -> FileName:
        return self.own(f"scores-{secrets.token_hex(8)}.json")

    def bulletin_of(self, station: Station) -> FileName:
        return self.own(f"station-{station.id:x}.json")

    def list_files(self) -> dict[FileName, Stamp]:
        """List every station's files. The folder is never created: it may be a drive's place."""
        files: dict[FileName, Stamp] = {}
        # Hidden folders are skipped: a syncing tool keeps its old versions in one.
        for station in sorted(each for each in self.path.iterdir() if each.name[0] != "."):
            # It may be a folder of the system's, or have gone meanwhile.
            with contextlib.suppress(PermissionError, FileNotFoundError):
                if station.is_dir():
                    files |= self._files_of(station.name)
                    if self.is_own(FileName(station.name, "")):
                        self._spelling = station.name
        return files

    def read(self, file: FileName) -> bytes:
        is_json = file.name.endswith(".json")
        most = _MOST_JSON_MEGABYTES if is_json else attachments.MOST_MEGABYTES
        return read_bytes(self.path.joinpath(*file), most)

    def write(self, file: FileName, content: str | bytes) -> Stamp:
        path = self.path.joinpath(*file)
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, content, private=False)
        return Stamp.of(path.stat())

    def delete(self, file: FileName) -> None:
        remove(self.path.joinpath(*file))

    def delete_leftovers(self) -> None:
        """Delete the temporary files that this station left when it was killed."""
        remove_leftovers(self.path / self._spelling)

    def _files_of(self, station: str) -> dict[FileName, Stamp]:
        files, patterns = {}, (_SCORES, _BULLETIN, attachments.NAME)
        with os.scandir(self.path / station) as entries:
            for entry in entries:
                with contextlib.suppress(FileNotFoundError):
                    if any(each.fullmatch(entry.name) for each in patterns) and entry.is_file():
                        files[FileName(station, entry.name)] = Stamp.of(entry.stat())
        return files
