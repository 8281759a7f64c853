"""Puts all that players have stored into one zip file, and restores it on any computer."""

import io
import json
import os
import shutil
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from game.base.errors import DataError, naming_file
from game.base.files import free_path, move, remove, write_atomically

SUFFIX = ".zip"
KEPT = "backups"  # the folder for what a restore replaces
_FORMAT = 1
_MANIFEST = "sandglass-backup.json"
# A kiosk's files stay out: they name a station, and no two computers may be the same one.
_CONTENTS = (
    *("saves", "players", "levels", "settings.json", "gamecontrollerdb.txt"),
    *("players.sqlite*", "history.sqlite*"),
)
_MOST_FILES, _MOST_BYTES, _LONGEST_MANIFEST = 200_000, 1024**3, 1000
# The stages of a restore, as folders in the data folder. Each is renamed to the next when done.
_UNPACKING, _WAITING, _MOVING_IN = "restore-unpacking", "restore-waiting", "restore-moving-in"


def back_up(data: Path, folder: Path, stem: str = "Sandglass") -> Path:
    """Write a backup in a folder, under a name that no file has, and return its path."""
    with naming_file(folder):
        files = [file for item in _items(data) for file in _files_of(item)]
        _check_size(len(files), sum(file.stat().st_size for file in files))
        folder.mkdir(parents=True, exist_ok=True)
        path = free_path(folder, f"{stem}-{time.strftime('%Y-%m-%d')}", SUFFIX)
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
            zipped.writestr(_MANIFEST, json.dumps({"format": _FORMAT}))
            for file in files:
                zipped.write(file, file.relative_to(data))
        write_atomically(path, content.getvalue())
    return path


def check_backup(path: Path) -> None:
    """Raise unless a file is a backup that this release can restore."""
    with _opened(path) as archive:
        _members(archive)


def prepare_restore(data: Path, backup: Path) -> None:
    """Unpack a backup beside the data, which is unchanged until `finish_restore`."""
    unpacking = data / _UNPACKING
    with _opened(backup) as archive:
        members = _members(archive)
        try:
            shutil.rmtree(unpacking, ignore_errors=True)
            unpacking.mkdir(parents=True)
            for member in members:
                saved = time.mktime((*member.date_time, 0, 0, -1))
                os.utime(archive.extract(member, unpacking), (saved, saved))
            move(unpacking, data / _WAITING)
        finally:
            shutil.rmtree(unpacking, ignore_errors=True)


def finish_restore(data: Path) -> Path | None:
    """Put an unpacked backup in place, and return the backup of what it replaced.

    Call it before anything in the folder is opened. After a kill it goes on where it was.
    """
    waiting, moving_in, kept = data / _WAITING, data / _MOVING_IN, None
    with naming_file(data):
        if os.path.isdir(waiting):  # noqa: PTH112 - `Path` raises for a name that is too long
            try:
                kept = back_up(data, data / KEPT, "before-restore")
            except DataError:
                shutil.rmtree(waiting)
                raise
            for item in list(_items(data)):
                is_folder = item.is_dir() and not item.is_symlink()
                shutil.rmtree(item) if is_folder else remove(item)
            move(waiting, moving_in)
        if os.path.isdir(moving_in):  # noqa: PTH112
            for item in list(moving_in.iterdir()):
                move(item, data / item.name)
            moving_in.rmdir()
    return kept


def _items(data: Path) -> Iterator[Path]:
    return (item for pattern in _CONTENTS for item in sorted(data.glob(pattern)))


def _files_of(item: Path) -> list[Path]:
    files = sorted(item.rglob("*")) if item.is_dir() else [item]
    return [file for file in files if file.is_file() and file.parent.name != ".locks"]


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    with naming_file(path):
        try:
            with zipfile.ZipFile(path) as archive:
                yield archive
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
            raise DataError("backup.damaged") from error


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Return the files to restore, or raise if this is no backup that this release can read."""
    if _MANIFEST not in archive.namelist():
        raise DataError("backup.not_one")
    with archive.open(_MANIFEST) as manifest:
        stated = json.loads(manifest.read(_LONGEST_MANIFEST))
    if not isinstance(stated, dict) or stated.get("format") != _FORMAT:
        raise DataError("backup.newer")
    members = [each for each in archive.infolist() if _is_content(each) and not each.is_dir()]
    _check_size(len(members), sum(member.file_size for member in members))
    return members


def _is_content(member: zipfile.ZipInfo) -> bool:
    top = PurePosixPath(member.filename.partition("/")[0])
    return any(top.match(pattern) for pattern in _CONTENTS)


def _check_size(files: int, size: int) -> None:
    if files > _MOST_FILES or size > _MOST_BYTES:
        raise DataError("backup.too_large", most=_MOST_FILES)
