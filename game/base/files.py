"""Writes files so that a crash or a full disk never damages the copy that was there."""

import contextlib
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

DAMAGED_SUFFIX = ".damaged"  # of an unreadable file, which is kept when a new one is written
_TEMPORARY_SUFFIX = ".partial"
_LONGEST_TITLE = 40  # characters of up to four bytes, in a name of at most 255
_OWNER_ONLY, _ANYONE = 0o600, 0o666
_IN_USE_ON_WINDOWS = (5, 32)  # ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION
_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def remove_leftovers(*folders: Path) -> None:
    """Remove the temporary files that killed writers left in some folders.

    A writer that is still running loses nothing, since it writes its file again.
    """
    for folder in folders:
        with contextlib.suppress(OSError):
            for leftover in folder.glob(f"*.{'[0-9a-f]' * 8}{_TEMPORARY_SUFFIX}"):
                with contextlib.suppress(OSError):
                    leftover.unlink()


def numbered(stem: str) -> Iterator[str]:
    """Yield a stem as it is, and then with `-2`, `-3` and so on."""
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def file_stem(prefix: str, title: str) -> str:
    """Return a title's words as a file's stem, safe on any system.

    The prefix also keeps a title such as `CON` from naming a device on Windows.
    """
    return " ".join([prefix, *re.findall(r"\w+", title[:_LONGEST_TITLE])])


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """Return the first of a stem's `numbered` paths that nothing has yet."""
    paths = (folder / f"{each}{suffix}" for each in numbered(stem))
    return next(path for path in paths if not os.path.lexists(path))


def move_aside(path: Path, label: str) -> Path:
    """Rename a file to the first free one of `STEM.LABEL-1`, `STEM.LABEL-2` and so on."""
    paths = (path.with_stem(f"{path.stem}.{label}-{number}") for number in count(1))
    aside = next(each for each in paths if not each.exists())
    move(path, aside)
    return aside


def write_atomically(path: Path, content: str | bytes, private: bool = True) -> None:
    """Write bytes or UTF-8 text to a temporary file, flush it, and rename it to `path`."""
    # UTF-8 cannot hold a lone surrogate. Its backslash escape is valid in JSON.
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    mode = _OWNER_ONLY if private else _ANYONE
    try:
        _write_and_rename(path, data, mode)
    except FileNotFoundError:  # another copy of the program took the file for a leftover
        _write_and_rename(path, data, mode)


def _write_and_rename(path: Path, data: bytes, mode: int) -> None:
    # `tempfile` is avoided: on Windows it may try billions of names in a read-only folder.
    temporary = path.parent / f"{path.stem}.{os.urandom(4).hex()}{_TEMPORARY_SUFFIX}"
    try:
        with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(data)
            file.flush()
            _flush_to_disk(file.fileno())
        move(temporary, path)
        _flush_folder(path.parent)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def move(source: Path, target: Path) -> None:
    _retry_while_in_use(partial(source.replace, target))


def remove(path: Path) -> None:
    _retry_while_in_use(partial(path.unlink, missing_ok=True))


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # On macOS `fsync` leaves the data in the drive's cache. Network drives refuse this call.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _flush_folder(folder: Path) -> None:
    """Make a rename survive a power cut, where a folder can be opened: Windows refuses."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush_to_disk(descriptor)
        finally:
            os.close(descriptor)


def _retry_while_in_use(change: Callable[[], object]) -> None:
    """Retry a move or a deletion, which Windows refuses while a virus scanner has the file open."""
    for pause in _RETRY_SECONDS:
        try:
            change()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE_ON_WINDOWS:
                raise
        time.sleep(pause)
    change()
