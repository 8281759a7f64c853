"""Writing files so that a crash or a full disk never damages the copy that was there."""

import contextlib
import glob
import os
import tempfile
from pathlib import Path

_PARTIAL = ".partial"


def remove_leftovers(path: Path) -> None:
    """Remove what a killed writer left beside a file. Nobody else may be writing that file."""
    with contextlib.suppress(OSError):
        for leftover in path.parent.glob(f"{glob.escape(path.stem)}.*{_PARTIAL}"):
            leftover.unlink()


def write_atomically(path: Path, text: str) -> None:
    handle, name = tempfile.mkstemp(_PARTIAL, path.stem + ".", path.parent)
    try:
        # Half of a surrogate pair has no UTF-8, and its backslash escape is also its JSON.
        with os.fdopen(handle, "w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
