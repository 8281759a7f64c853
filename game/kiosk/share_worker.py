"""The thread that reads and writes a shared folder, so that no frame waits for it."""

import contextlib
import logging
import queue
import threading
import time
from itertools import islice
from typing import NamedTuple

from game.base.errors import DataError
from game.kiosk.score import ScoreRow
from game.kiosk.scores import Draw
from game.kiosk.share_folder import MOST_ROWS, Batch, BrokenFileError, FileName, ShareFolder, Stamp

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0
BROKEN_SECONDS = 60  # for which a broken file must stay the same, or it may still be arriving
_READING_SECONDS = 2.0  # after this, a long catching-up makes way for writing and for newer files
_CLOSING_SECONDS = 1.0


class ShareStatus(NamedTuple):
    """How the last round went."""

    stations: tuple[str, ...] = ()  # the others that have files in the folder
    unreadable: int = 0  # files that are half-written, damaged or from a later release
    error: str = ""
    offers_done: int = 0  # how many offers it had taken, if it left nothing to do


class ShareWorker:
    """Keeps this station's files equal to what it is offered, and hands out what it reads.

    What the folder lacks is found from the files that are there, and never remembered. A kill, a
    full disk and a swapped memory stick therefore all heal in the same way.
    """

    def __init__(self, folder: ShareFolder) -> None:
        self.status = ShareStatus()
        self.last_progress = time.monotonic()
        # A short queue holds the thread back, since its parsing takes time from the frames.
        self.received: queue.Queue[Batch] = queue.Queue(2)
        self._folder = folder
        self._offers: queue.SimpleQueue[Batch] = queue.SimpleQueue()
        self._wake, self._stopping = threading.Event(), False
        # Only the thread uses these.
        self._offers_taken, self._began, self._draw = 0, 0, Draw()
        self._own_rows: dict[int, ScoreRow] = {}
        self._unshared: dict[int, ScoreRow] = {}
        self._read: dict[FileName, Stamp] = {}
        self._unreadable: set[FileName] = set()
        self._own_broken: dict[tuple[FileName, Stamp], float] = {}  # since when each has been so
        self._own_files: dict[FileName, Batch] = {}
        # A daemon, since a dead network drive may never let it return.
        self._thread = threading.Thread(target=self._run, name="share", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def offer(self, batch: Batch) -> None:
        """Have rows written. With another `began`, they replace all that were offered before."""
        self._offers.put(batch)
        self._wake.set()

    def close(self, wait: bool) -> None:
        """Stop after one more round, which writes the last changes if the folder is quick."""
        self._stopping = True
        self._wake.set()
        if wait:
            self._thread.join(_CLOSING_SECONDS)

    def _run(self) -> None:
        with contextlib.suppress(OSError):
            self._folder.delete_leftovers()
        while True:
            self._wake.clear()
            is_last = self._stopping
            try:
                self._round()
            except Exception as error:  # shown to the staff, as no caller can catch it
                cause = getattr(error, "strerror", None) or repr(error)
                if cause != self.status.error:
                    log.warning("Could not use %s: %s", self._folder.path, error)
                self.status = self.status._replace(error=cause, offers_done=self._offers_taken)
            self.last_progress = time.monotonic()
            if is_last:
                return
            self._wake.wait(POLL_SECONDS)

    def _round(self) -> None:
        self._take_offers()
        files = self._folder.list_files()
        self._forget_all_but(files)
        has_read_all = self._read_new(files)
        others = sorted({file.station for file in files if not self._is_own(file)})
        self.status = self.status._replace(stations=tuple(others), unreadable=len(self._unreadable))
        self._write()
        self._delete_own_broken(files)
        done = self._offers_taken if has_read_all else self.status.offers_done
        self.status = self.status._replace(error="", offers_done=done)

    def _take_offers(self) -> None:
        while not self._offers.empty():
            began, self._draw, rows = self._offers.get()
            self._offers_taken += 1
            offered = {row.id: row for row in rows}
            if began == self._began:
                self._own_rows |= offered
                self._unshared |= offered
            else:
                self._began, self._own_rows = began, offered
                self._find_unshared()

    def _forget_all_but(self, files: dict[FileName, Stamp]) -> None:
        """Forget the files that have gone or changed. What this station's held is written again."""
        self._read = {file: stamp for file, stamp in self._read.items() if files.get(file) == stamp}
        self._unreadable &= files.keys()
        if lost := self._own_files.keys() - self._read.keys():
            for file in lost:
                del self._own_files[file]
            self._find_unshared()

    def _read_new(self, files: dict[FileName, Stamp]) -> bool:
        """Read this station's files and then the newest, and return whether there was time."""

        def urgency(file: FileName) -> tuple[bool, bool, int]:
            return not self._is_own(file), file in self._unreadable, -files[file].modified

        end = time.monotonic() + _READING_SECONDS
        for file in sorted(files.keys() - self._read.keys(), key=urgency):
            is_late = time.monotonic() > end and file not in self._unreadable
            if (is_late or self._stopping) and not self._is_own(file):
                self._wake.set()
                return False
            self._read_file(file, files[file])
        return True

    def _read_file(self, file: FileName, stamp: Stamp) -> None:
        try:
            batch = self._folder.read(file)
        except FileNotFoundError:
            self._wake.set()  # its station has just replaced it
            return
        except (DataError, OSError) as error:
            if file not in self._unreadable:
                log.warning("Could not read %s/%s yet: %s", *file, error)
            self._unreadable.add(file)
            if isinstance(error, BrokenFileError) and self._is_own(file):
                self._own_broken.setdefault((file, stamp), time.monotonic())
            return
        self._note(file, stamp, batch)
        while not self._stopping:
            self.last_progress = time.monotonic()
            with contextlib.suppress(queue.Full):
                self.received.put(batch, timeout=0.1)
                return

    def _write(self) -> None:
        """Write what the folder lacks. The smallest file is filled up, so that there are few."""
        while self._unshared or not any(b.draw >= self._draw for b in self._current().values()):
            rows = dict(islice(self._unshared.items(), MOST_ROWS))
            current = self._current()
            fitting = (file for file in current if len(current[file].rows) + len(rows) <= MOST_ROWS)
            draw = self._draw
            if replaced := min(fitting, key=lambda file: len(current[file].rows), default=None):
                old = current[replaced]
                rows |= {row.id: row for row in old.rows if row.replaces(rows.get(row.id))}
                draw = max(draw, old.draw)
            batch = Batch(self._began, draw, tuple(rows.values()))
            self._note(*self._folder.write(batch), batch)
            if replaced:
                self._folder.delete(replaced)
                del self._own_files[replaced]
            self.last_progress = time.monotonic()

    def _delete_own_broken(self, files: dict[FileName, Stamp]) -> None:
        """Delete this station's broken files, whose rows it has written again by now."""
        for (file, stamp), since in list(self._own_broken.items()):
            if files.get(file) != stamp:
                del self._own_broken[file, stamp]
            elif time.monotonic() - since >= BROKEN_SECONDS:
                self._folder.delete(file)

    def _note(self, file: FileName, stamp: Stamp, batch: Batch) -> None:
        self._read[file] = stamp
        self._unreadable.discard(file)
        if self._is_own(file):
            self._own_files[file] = batch
            self._mark_shared(batch)

    def _find_unshared(self) -> None:
        self._unshared = dict(self._own_rows)
        for batch in self._own_files.values():
            self._mark_shared(batch)

    def _mark_shared(self, batch: Batch) -> None:
        for row in batch.rows if batch.began == self._began else ():
            if row.id in self._unshared and not self._unshared[row.id].replaces(row):
                del self._unshared[row.id]

    def _current(self) -> dict[FileName, Batch]:
        return {file: each for file, each in self._own_files.items() if each.began == self._began}

    def _is_own(self, file: FileName) -> bool:
        # Some drives ignore case, and list the folder as it was first spelt.
        return file.station.casefold() == self._folder.station.casefold()
