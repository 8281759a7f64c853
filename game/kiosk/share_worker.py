"""The thread that reads and writes a shared folder, so that no frame waits for it."""

import contextlib
import logging
import queue
import threading
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from game.base.errors import DataError, cause_of
from game.base.reading import read_bytes
from game.kiosk import attachments
from game.kiosk.events import EventFacts
from game.kiosk.own_score_files import OwnScoreFiles
from game.kiosk.scores import ScoreBatch
from game.kiosk.share_folder import FileName, ShareFolder, Stamp
from game.kiosk.share_format import (
    BrokenFileError,
    Bulletin,
    bulletin_text,
    read_batch,
    read_bulletin,
)
from game.kiosk.succession import Opening, Role, Station, station_key

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0
BROKEN_SECONDS = 60  # for which a broken file must stay the same, or it may still be arriving
_READING_SECONDS = 2.0  # after this, a long catching-up makes way for writing and for newer files
_CLOSING_SECONDS = 1.0


class Outgoing(NamedTuple):
    """What a station has to put in the folder. Scores add to those offered before."""

    bulletin: Bulletin | None = None
    batches: Sequence[ScoreBatch] = ()
    attachments: Collection[str] = ()  # the event's, to be fetched or handed out


class ShareStatus(NamedTuple):
    """The outcome of the worker's latest pass over the folder."""

    bulletins: tuple[Bulletin, ...] | None = None  # the other stations', once they have been read
    is_listed: bool = False  # whether the folder could be read, even if writing failed
    unreadable: int = 0  # files that are half-written, damaged or from a later release
    fetched: int = 0  # how many attachments have arrived
    error: str = ""
    offers_done: int = 0  # how many offers the worker has completely dealt with


class ShareWorker:
    """Writes each `Outgoing` to the folder, and queues the scores that it finds in `received`."""

    def __init__(self, folder: ShareFolder, files: attachments.Attachments) -> None:
        self.status = ShareStatus()
        self.last_progress = time.monotonic()
        # A short queue holds the thread back, since its parsing takes time from the frames.
        self.received: queue.Queue[ScoreBatch] = queue.Queue(2)
        self._folder, self._attachments = folder, files
        self._offers: queue.SimpleQueue[Outgoing] = queue.SimpleQueue()
        self._wake, self._stopping, self._leaving = threading.Event(), False, False
        # Only the thread uses these.
        self._offers_taken, self._offer = 0, Outgoing()
        self._posted: Bulletin | None = None
        self._own = OwnScoreFiles(folder, self._note_read)
        self._read: dict[FileName, Stamp] = {}
        self._bulletins: dict[FileName, Bulletin] = {}
        self._first_format: dict[FileName, EventFacts] = {}
        self._unreadable: set[FileName] = set()
        self._own_broken: dict[tuple[FileName, Stamp], float] = {}  # since when each has been so
        # A daemon, since a dead network drive may never let it return.
        self._thread = threading.Thread(target=self._run, name="share", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def offer(self, offer: Outgoing) -> None:
        self._offers.put(offer)
        self._wake.set()

    def close(self, leaving: bool) -> None:
        """Stop after one more round. A station that is `leaving` takes itself off the list."""
        self._leaving, self._stopping = leaving, True
        self._wake.set()
        if not leaving:
            self._thread.join(_CLOSING_SECONDS)

    def _run(self) -> None:
        self._folder.delete_leftovers()
        while True:
            self._wake.clear()
            is_last = self._stopping
            try:
                self._round()
            except Exception as error:  # shown to the staff, as no caller can catch it
                cause = cause_of(error)
                if cause != self.status.error:
                    log.warning("Could not use %s: %s", self._folder.path, error)
                self.status = self.status._replace(error=cause, offers_done=self._offers_taken)
            self.last_progress = time.monotonic()
            if is_last:
                return
            self._wake.wait(POLL_SECONDS)

    def _round(self) -> None:
        self._take_offers()
        try:
            files = self._folder.list_files()
        except OSError:
            self.status = self.status._replace(is_listed=False)
            raise
        self._forget_all_but(files)
        has_read_all = self._read_new(files)
        made_up = self._first_format_stations() if has_read_all else []
        bulletins = (*self._bulletins.values(), *made_up)
        self.status = self.status._replace(
            bulletins=bulletins, is_listed=True, unreadable=len(self._unreadable)
        )
        self._own.write()
        self._exchange_attachments(files)
        self._post_bulletin()
        self._delete_own_broken(files)
        done = self._offers_taken if has_read_all else self.status.offers_done
        self.status = self.status._replace(error="", offers_done=done)

    def _take_offers(self) -> None:
        while not self._offers.empty():
            self._offer = self._offers.get()
            self._offers_taken += 1
            for batch in self._offer.batches:
                self._own.offer(batch)

    def _forget_all_but(self, files: dict[FileName, Stamp]) -> None:
        """Forget the files that have gone or changed. A changed bulletin holds until it is read."""
        if self._posted and self._own_bulletin not in files:
            self._posted = None
        self._read = {file: stamp for file, stamp in self._read.items() if files.get(file) == stamp}
        self._unreadable &= files.keys()
        self._bulletins = {file: each for file, each in self._bulletins.items() if file in files}
        self._first_format = {file: n for file, n in self._first_format.items() if file in files}
        self._own.keep_only(self._read.keys())

    def _read_new(self, files: dict[FileName, Stamp]) -> bool:
        """Read bulletins, own scores and then the newest, and return whether there was time."""

        def can_wait(file: FileName) -> bool:
            return file.holds_scores and not self._folder.is_own(file)

        def urgency(file: FileName) -> tuple[bool, bool, int]:
            return can_wait(file), file in self._unreadable, -files[file].modified

        end = time.monotonic() + _READING_SECONDS
        new = (each for each in files.keys() - self._read.keys() if each.name.endswith(".json"))
        for file in sorted(new, key=urgency):
            is_late = time.monotonic() > end and file not in self._unreadable
            if (is_late or self._stopping) and can_wait(file):
                self._wake.set()
                return False
            self._try_reading(file, files[file])
        return True

    def _try_reading(self, file: FileName, stamp: Stamp) -> None:
        try:
            content = self._folder.read(file)
            if file.is_bulletin:
                self._take_bulletin(file, read_bulletin(content))
            else:
                self._take_scores(file, *read_batch(content))
        except FileNotFoundError:
            self._wake.set()  # its station has just replaced it
        except (DataError, OSError) as error:
            if file not in self._unreadable:
                log.warning("Could not read %s/%s yet: %s", *file, error)
            self._unreadable.add(file)
            if isinstance(error, BrokenFileError) and self._folder.is_own(file):
                self._own_broken.setdefault((file, stamp), time.monotonic())
        else:
            self._note_read(file, stamp)

    def _take_bulletin(self, file: FileName, bulletin: Bulletin) -> None:
        # A bulletin in this station's own file is a command's, or that of a copy of this computer.
        if file != self._own_bulletin or bulletin != self._posted:
            self._bulletins[file] = bulletin

    def _take_scores(self, file: FileName, batch: ScoreBatch, draw: EventFacts | None) -> None:
        if draw:
            self._first_format[file] = draw
        if self._folder.is_own(file):
            self._own.found(file, batch)
        while not self._stopping:
            self.last_progress = time.monotonic()
            with contextlib.suppress(queue.Full):
                self.received.put(batch, timeout=0.1)
                return

    def _note_read(self, file: FileName, stamp: Stamp) -> None:
        self._read[file], self.last_progress = stamp, time.monotonic()
        self._unreadable.discard(file)

    def _first_format_stations(self) -> list[Bulletin]:
        """Make up bulletins for stations with only format 1 files. All are in the latest event."""
        notes = tuple(self._first_format.values())
        event = max((each.ids[0] for each in notes), default=0)
        known = {station_key(file.station) for file in self._bulletins}
        silent = (file for file in self._first_format if station_key(file.station) not in known)
        names = {
            file.station for file in silent if not (self._posted and self._folder.is_own(file))
        }
        opening = Opening(int(event > 0), event)
        return [
            Bulletin(Station(name, 0, Role.COMMAND, opening, 1), notes) for name in sorted(names)
        ]

    @property
    def _own_bulletin(self) -> FileName | None:
        bulletin = self._offer.bulletin
        return self._folder.bulletin_of(bulletin.station) if bulletin else None

    def _post_bulletin(self) -> None:
        bulletin, file = self._offer.bulletin, self._own_bulletin
        if file and self._leaving:
            self._folder.delete(file)
        elif file and bulletin and bulletin != self._posted:
            if not self._posted:
                self._bulletins.pop(file, None)  # which this station left when it last ran
            self._note_read(file, self._folder.write(file, bulletin_text(bulletin)))
            self._posted = bulletin

    def _exchange_attachments(self, files: dict[FileName, Stamp]) -> None:
        for name in self._offer.attachments:
            copies = [file for file in files if file.name == name]
            if here := self._attachments.find(name):
                if not copies:
                    self._folder.write(
                        self._folder.own(name), read_bytes(here, attachments.MOST_MEGABYTES)
                    )
                continue
            for file in (each for each in copies if each not in self._read):
                content, suffix = self._folder.read(file), Path(name).suffix
                self._note_read(file, files[file])
                if attachments.name_for(content, suffix) == name:  # or else it is still arriving
                    self._attachments.add(content, suffix)
                    self.status = self.status._replace(fetched=self.status.fetched + 1)
                    break

    def _delete_own_broken(self, files: dict[FileName, Stamp]) -> None:
        """Delete this station's broken files, whose rows it has written again by now."""
        for (file, stamp), since in list(self._own_broken.items()):
            if files.get(file) != stamp or file in self._read:
                del self._own_broken[file, stamp]
            elif time.monotonic() - since >= BROKEN_SECONDS:
                self._folder.delete(file)
