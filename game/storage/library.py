"""The list of saved games, replayed a few moves a frame so that a long list opens at once."""

import contextlib
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from game.base.errors import DataError, SandglassError
from game.base.files import remove
from game.base.reading import Node
from game.core.protocol import Result
from game.core.seats import Seat
from game.match.match import AnyMatch, Match
from game.match.record import Record
from game.storage.opening import Opened, open_record

_MOVES_A_SECOND = 600


@dataclass(frozen=True)
class Summary:
    game: str
    seats: tuple[Seat, ...]
    result: Result
    round: int


@dataclass(frozen=True)
class SavedGame:
    path: Path
    modified: float
    summary: Summary | None  # of the sound part, if there is one
    error: DataError | None

    @property
    def fault(self) -> str:
        """Worded when it is asked for, since the language may have changed."""
        return str(self.error or "")

    @property
    def finished(self) -> bool:
        return not self.fault and self.summary is not None and bool(self.summary.result.winners)


class SaveLibrary:
    def __init__(self, folder: Path) -> None:
        self.games: list[SavedGame] = []  # those read so far, the latest first
        self._folder = folder
        self._unread: list[tuple[float, Path]] = []
        self._known: dict[tuple[float, Path], SavedGame] = {}
        self._reading: Iterator[SavedGame | None] | None = None

    @property
    def complete(self) -> bool:
        return not self._unread

    def refresh(self) -> None:
        self.games, self._unread, self._reading = [], [], None
        with contextlib.suppress(OSError):
            # macOS leaves a `._` file beside each file on a memory stick.
            for path in self._folder.glob("[!.]*.json"):
                with contextlib.suppress(OSError):  # another copy may have just removed it
                    # Windows cannot turn a time before 1970 into a date.
                    self._unread.append((max(0, path.stat().st_mtime), path))
        self._unread.sort()

    def read_more(self, seconds: float) -> None:
        """List the games that are already known, and replay a frame's worth of the next."""
        moves = math.ceil(seconds * _MOVES_A_SECOND)
        while self._unread:
            if (key := self._unread[-1]) in self._known:
                self.games.append(self._known[self._unread.pop()])
            elif moves:
                self._reading = self._reading or _describe(*key)
                if game := next(filter(None, islice(self._reading, moves)), None):
                    self._known[key], self._reading = game, None
                moves = 0
            else:
                return

    def delete(self, game: SavedGame) -> None:
        remove(game.path)
        self.games.remove(game)


def _describe(modified: float, path: Path) -> Iterator[SavedGame | None]:
    """Yields None after each move, and at last the description."""
    try:
        record = Record.load(path)
        match: AnyMatch = Match(replace(record, moves=(), clocks={}))
        for move in record.moves:
            match.play(match.game.read_move(Node(move, "move")))
            yield None
        opened = Opened(match)
    except (SandglassError, OSError):
        opened = open_record(path)  # which names the fault, and finds the sound part
    summary = None
    if sound := opened.match:
        summary = Summary(sound.game.name, sound.seats, sound.result, sound.round)
    yield SavedGame(path, modified, summary, opened.fault)
