"""The list of saved games, read one file a frame so that a long list opens at once."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from game.protocol import Result
from game.seats import Seat
from game.storage.opening import open_record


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
    fault: str

    @property
    def finished(self) -> bool:
        return not self.fault and self.summary is not None and bool(self.summary.result.winners)


class Library:
    def __init__(self, folder: Path) -> None:
        self.games: list[SavedGame] = []  # those read so far, the latest first
        self._folder = folder
        self._unread: list[tuple[float, Path]] = []
        self._known: dict[tuple[float, Path], SavedGame] = {}

    @property
    def complete(self) -> bool:
        return not self._unread

    def refresh(self) -> None:
        self.games, self._unread = [], []
        with contextlib.suppress(OSError):
            for path in self._folder.glob("*.json"):
                with contextlib.suppress(OSError):  # another copy may have just removed it
                    self._unread.append((path.stat().st_mtime, path))
        self._unread.sort()

    def read_more(self) -> None:
        """List the games that are already known, and one more."""
        while self._unread:
            key = self._unread.pop()
            new = key not in self._known
            if new:
                self._known[key] = _describe(*key)
            self.games.append(self._known[key])
            if new:
                return

    def delete(self, game: SavedGame) -> None:
        game.path.unlink(missing_ok=True)
        self.games.remove(game)


def _describe(modified: float, path: Path) -> SavedGame:
    opened, summary = open_record(path), None
    if match := opened.match:
        summary = Summary(match.game.name, match.seats, match.result, match.round)
    return SavedGame(path, modified, summary, str(opened.fault or ""))
