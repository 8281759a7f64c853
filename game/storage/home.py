"""The data folder, and everything that is kept in it."""

from pathlib import Path

from game.match import AnyMatch
from game.storage.autosave import Autosave, Claim
from game.storage.history import History
from game.storage.library import Library
from game.storage.scribe import Scribe
from game.storage.settings import Settings
from game.text import say


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.saves = folder / "saves"
        self.scribe = Scribe()
        self.settings = Settings(folder / "settings.json", self.scribe)
        self.history = History(folder / "history.sqlite", self.scribe)
        self.library = Library(self.saves)
        self._autosave: Autosave | None = None

    def is_saved(self) -> bool:
        """Whether the match, if there is one, is all on disk. A failed save is tried once more."""
        return self._autosave is None or self._autosave.flush()

    @property
    def warning(self) -> str:
        failures = sorted(self.scribe.failures.copy().items())
        return say(f"unsaved.{failures[0][0]}", cause=failures[0][1]) if failures else ""

    def keep(self, match: AnyMatch, claim: Claim | None = None) -> None:
        """Save this match from now on: in the claimed file, or else in a new one."""
        self.let_go()
        self._autosave = Autosave(self.scribe, self.saves, match, claim)

    def let_go(self) -> None:
        if self._autosave:
            self._autosave.close()
        self._autosave = None

    def close(self) -> None:
        self.let_go()
        self.history.database.close()
        self.scribe.close()
