"""The lists of unfinished and finished games in the saves folder."""

import contextlib
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from game.base.errors import DataError, SandglassError
from game.base.files import remove
from game.base.reading import Parsed
from game.match.match import AnyMatch, Match
from game.match.record import Record
from game.storage.background_writer import BackgroundWriter
from game.storage.opening import OpenedRecord, open_record
from game.storage.save_index import FileStamp, SaveIndex, Summary

_WORK_SECONDS = 0.01  # of replaying, in one frame
_WRITE_EVERY = 100  # files read, so that a killed program loses little of a long first reading


@dataclass(frozen=True)
class SavedGame:
    """One file in the saves folder. A damaged one has an error and no summary."""

    path: Path
    modified: float
    summary: Summary | None
    error: DataError | None
    is_settled: bool = False  # unfinished, but given up or finished in another save

    @property
    def fault(self) -> str:
        """The error's message in the current language, or an empty string."""
        return str(self.error or "")

    @property
    def finished(self) -> bool:
        return self.summary is not None and bool(self.summary.result.winners)


class SaveLibrary:
    """Lists the saves, newest first. Damaged files are listed with the unfinished games.

    `refresh` compares each file's size and times with the index, and `read_more` replays the files
    that are new or changed. A game is listed only once every newer file has been read, so between
    refreshes the lists grow only at their ends and nothing on screen moves.
    """

    def __init__(
        self,
        folder: Path,
        index_path: Path,
        writer: BackgroundWriter,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.latest: SavedGame | None = None  # the newest game that is still open
        # Called with each finished game that is new to the index. After False, again next run.
        self.on_finished: Callable[[AnyMatch], bool] = lambda match: True
        # Called with a game that is about to be deleted. If it returns False, the file stays.
        self.on_deleting: Callable[[AnyMatch], bool] = lambda match: True
        self.is_settled: Callable[[Summary], bool] = lambda summary: False
        self._folder, self._index_path, self._writer = folder, index_path, writer
        self._clock = clock
        self._files: set[FileStamp] = set()
        self._unlisted: list[FileStamp] = []  # the newest last
        self._listed: dict[bool, list[FileStamp]] = {False: [], True: []}  # by whether finished
        # Errors stay out of the index: a file may be only locked, or from a later release.
        self._errors: dict[FileStamp, DataError | None] = {}
        self._replay: Iterator[OpenedRecord | None] | None = None

    @property
    def complete(self) -> bool:
        """Whether every file has been listed."""
        return not self._unlisted

    @property
    def latest_is_known(self) -> bool:
        """Whether `latest` is final, so that reading more files cannot change it."""
        return self.latest is not None or self.complete

    @property
    def progress(self) -> tuple[int, int]:
        """How many files have been listed, and how many there are."""
        return len(self._files) - len(self._unlisted), len(self._files)

    def count(self, finished: bool) -> int:
        return len(self._listed[finished])

    def page(self, finished: bool, start: int, length: int) -> list[SavedGame]:
        """Return a stretch of the finished or the unfinished games."""
        return [self._game(stamp) for stamp in self._listed[finished][start : start + length]]

    def refresh(self) -> None:
        """Look at the folder again, and list at once what the index already knows."""
        if (files := _scan(self._folder)) != self._files:
            self._index.keep_only(files)
            self._files, self._unlisted = files, sorted(files)
            self._listed, self.latest, self._replay = {False: [], True: []}, None, None
            self._list_known()

    def read_more(self) -> None:
        """Replay unread files for a part of one frame."""
        deadline = self._clock() + _WORK_SECONDS
        while self._unlisted and self._clock() < deadline:
            stamp = self._unlisted[-1]
            self._replay = self._replay or _replay(self._folder / stamp[1])
            if opened := next(self._replay):
                self._remember(stamp, opened)
                self._replay = None
                self._list_known()

    def delete(self, game: SavedGame) -> None:
        match = open_record(game.path).match
        if match is None or self.on_deleting(match):
            remove(game.path)
        self.refresh()

    def close(self) -> None:
        """Store what has been read so far."""
        if self._files:
            self._index.write()

    @cached_property
    def _index(self) -> SaveIndex:
        return SaveIndex(self._index_path, self._writer)

    def _list_known(self) -> None:
        """Move files to the lists, newest first, up to one that has not been read."""
        index, unlisted = self._index, self._unlisted
        while unlisted:
            finished = index.is_finished(stamp := unlisted[-1])
            if finished is None and stamp not in self._errors:
                break
            self._listed[bool(finished)].append(unlisted.pop())
            if finished is False and self.latest is None:
                game = self._game(stamp)
                self.latest = None if game.is_settled else game
        if self.complete or index.unwritten >= _WRITE_EVERY:
            index.write()

    def _remember(self, stamp: FileStamp, opened: OpenedRecord) -> None:
        if (match := opened.match) and not opened.fault:
            rated_id = match.record.id if match.record.rated and match.under_way else ""
            summary = Summary(match.game.name, match.seats, match.result, match.round, rated_id)
            self._index.add(stamp, summary)
            if match.over and not self.on_finished(match):
                self._index.withhold(stamp)
        else:
            self._errors[stamp] = opened.fault

    def _game(self, stamp: FileStamp) -> SavedGame:
        modified_ns, name, _, _ = stamp
        error = self._errors.get(stamp)
        summary = None if error else self._index.summary(stamp)
        is_settled = summary is not None and self.is_settled(summary)
        # Windows cannot turn a time before 1970 into a date.
        return SavedGame(self._folder / name, max(0, modified_ns / 1e9), summary, error, is_settled)


def _scan(folder: Path) -> set[FileStamp]:
    """Stamp every save. The folder's own date would not show a file that was edited in place."""
    stamps = set()
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            # macOS leaves a `._` file beside each file on a memory stick.
            if (name := entry.name).lower().endswith(".json") and not name.startswith("."):
                try:
                    status = entry.stat()
                except OSError:  # another running copy may have just removed it
                    continue
                stamps.add((status.st_mtime_ns, name, status.st_size, status.st_ctime_ns))
    return stamps


def _replay(path: Path) -> Iterator[OpenedRecord | None]:
    """Open a record in small steps: yield None after each move, and at last the outcome."""
    try:
        record = Record.load(path)
        match: AnyMatch = Match(replace(record, moves=(), clocks={}))
        for move in record.moves:
            match.play(match.game.read_move(Parsed(move, "move")))
            yield None
        opened = OpenedRecord(match)
    except (SandglassError, OSError):
        opened = open_record(path)  # for an error that names the file and the move
    yield opened
