"""Saves a match in the background whenever it changes."""

import contextlib
import os
import time
from functools import partial
from pathlib import Path

from game.match.match import AnyMatch
from game.match.record import Record
from game.storage.background_writer import BackgroundWriter

_TOPIC = "game"
_TIME_IN_NAME = "%Y%m%d-%H%M%S"


def time_begun(save: Path) -> float | None:
    """Return the Unix time at which a save was first written, if its name says so."""
    with contextlib.suppress(ValueError, OverflowError):
        return time.mktime(time.strptime("-".join(save.stem.split("-")[1:3]), _TIME_IN_NAME))
    return None


class Autosave:
    """Saves a match at once and after every change, under a lock on its file."""

    def __init__(
        self, writer: BackgroundWriter, folder: Path, match: AnyMatch, lock: "SaveLock | None"
    ) -> None:
        self._writer = writer
        self._match = match
        self._setup_text = ""
        # No part of the name comes from a player.
        name = f"{match.game.name}-{time.strftime(_TIME_IN_NAME)}-{os.urandom(4).hex()}.json"
        self._save_lock = lock or SaveLock(folder / name)
        match.on_change = self.save
        self.save()

    @property
    def path(self) -> Path:
        return self._save_lock.path

    def save(self) -> None:
        self._writer.submit(_TOPIC, self, partial(self._write, self._match.record))

    def flush(self) -> bool:
        """Wait for the disk, retrying a failed save, and return whether the match is saved."""
        self._writer.wait()
        if _TOPIC in self._writer.failures:
            self.save()  # the disk may have room again
            self._writer.wait()
        return _TOPIC not in self._writer.failures

    def close(self) -> None:
        self._match.on_change = None
        self.flush()
        self._writer.failures.pop(_TOPIC, None)
        self._save_lock.release()

    def _write(self, record: Record) -> None:
        self._save_lock.path.parent.mkdir(parents=True, exist_ok=True)
        self._save_lock.take()
        self._setup_text = self._setup_text or record.setup_text()
        record.save(self._save_lock.path, self._setup_text)


class SaveLock:
    """A lock that keeps two running copies off one save. The system frees it after a crash."""

    def __init__(self, path: Path) -> None:
        from filelock import BaseFileLock, FileLock  # slow to load, and the title locks nothing

        self.path = path
        self._lock: BaseFileLock = FileLock(
            path.parent / ".locks" / path.stem, 0, thread_local=False
        )

    def take(self) -> bool:
        """Try to take the lock, and return whether it is held. False if files have no locks."""
        if not self._lock.is_locked:
            with contextlib.suppress(OSError, NotImplementedError):
                self._lock.acquire()
        return self._lock.is_locked

    def release(self) -> None:
        self._lock.release()
