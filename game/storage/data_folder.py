"""The data folder, and everything that is kept in it."""

from pathlib import Path

from game.base.files import remove_leftovers
from game.base.text import say
from game.match.match import AnyMatch
from game.storage import backup
from game.storage.autosave import Autosave, SaveLock
from game.storage.background_writer import BackgroundWriter
from game.storage.library import SaveLibrary
from game.storage.players import Players
from game.storage.settings import Settings


class DataFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.saves = folder / "saves"
        remove_leftovers(folder, self.saves)
        self.writer = BackgroundWriter()
        self.settings = Settings(folder / "settings.json", self.writer)
        self.players = Players(folder, self.writer)
        self.library = SaveLibrary(self.saves, folder / "saves-index.jsonl", self.writer)
        self._autosave: Autosave | None = None

    def is_saved(self) -> bool:
        """Return whether the current match, if any, is on disk. A failed save is retried."""
        self.settings.retry_failed_writes()
        return self._autosave is None or self._autosave.flush()

    def is_saving_to(self, path: Path) -> bool:
        return self._autosave is not None and self._autosave.path == path

    @property
    def warning(self) -> str:
        failures = sorted(self.writer.failures.copy().items())
        return say(f"unsaved.{failures[0][0]}", cause=failures[0][1]) if failures else ""

    def back_up(self, folder: Path) -> Path:
        """Write a backup of everything up to this moment in a folder, and return its path."""
        self.is_saved()
        self.writer.wait()
        return backup.back_up(self.folder, folder)

    def start_autosave(self, match: AnyMatch, lock: SaveLock | None = None) -> None:
        """Save this match from now on, in the locked file if one is given, or else in a new one."""
        self.stop_autosave()
        self._autosave = Autosave(self.writer, self.saves, match, lock)

    def stop_autosave(self) -> None:
        if self._autosave:
            self._autosave.close()
        self._autosave = None

    def close(self) -> None:
        self.stop_autosave()
        self.settings.retry_failed_writes()
        self.library.close()
        self.players.close()
        self.writer.close()
