"""Writing files so that a crash or a full disk never damages the copy that was there."""

import contextlib
import glob
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

_PARTIAL = ".partial"
_OWNER_ONLY = 0o600
_IN_USE_ON_WINDOWS = (5, 32)  # ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION
_PAUSES_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def remove_leftovers(path: Path) -> None:
    """Remove what a killed writer left beside a file. Nobody else may be writing that file."""
    with contextlib.suppress(OSError):
        for leftover in path.parent.glob(f"{glob.escape(path.stem)}.*{_PARTIAL}"):
            leftover.unlink()


def write_atomically(path: Path, text: str) -> None:
    # Not `tempfile`, which on Windows may try billions of names in a folder that is forbidden.
    draft = path.parent / f"{path.stem}.{os.urandom(4).hex()}{_PARTIAL}"
    try:
        with open(draft, "xb", opener=partial(os.open, mode=_OWNER_ONLY)) as file:
            # Half of a surrogate pair has no UTF-8, and its backslash escape is also its JSON.
            file.write(text.encode(errors="backslashreplace"))
            file.flush()
            _flush_to_disk(file.fileno())
        move(draft, path)
        _flush_folder(path.parent)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def move(source: Path, target: Path) -> None:
    _patiently(partial(source.replace, target))


def remove(path: Path) -> None:
    _patiently(partial(path.unlink, missing_ok=True))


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


def _patiently(change: Callable[[], object]) -> None:
    """Windows will not move or delete a file while anything, a virus scanner say, has it open."""
    for pause in _PAUSES_SECONDS:
        try:
            change()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE_ON_WINDOWS:
                raise
        time.sleep(pause)
    change()
