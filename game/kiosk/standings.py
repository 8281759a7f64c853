"""Keeps the scores fresh for a screen that only watches, and notices new records."""

import contextlib
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from game.kiosk.config import Config
from game.kiosk.last_games import LastGames
from game.kiosk.modes import ranked_modes
from game.kiosk.names import BLOCKED
from game.kiosk.score import Score
from game.kiosk.store import FOLDER, SCORES, STAFF, KioskStore, local_time
from game.kiosk.succession import Role

_REFRESH_SECONDS = 1.0
_NEWS_MINUTES = 10  # a record that is older when it arrives is catching up, not news


class Standings:
    """Reads the shared folder, or without one the files of a kiosk on the same computer."""

    def __init__(
        self, data: Path, config: Config, clock: Callable[[], datetime] = local_time
    ) -> None:
        self._open = partial(KioskStore, data, config, clock, Role.STANDINGS)
        self._folder = data / FOLDER
        self.store = self._open()
        self.revision = 0  # rises whenever what is shown may have changed
        self.leaders: dict[str, Score] = {}
        self.record: Score | None = None  # the latest best score that was set since the start
        self._stamps = self._file_stamps()
        self._until_refresh = 0.0
        self._read()
        self.record = None

    @property
    def modes(self) -> list[str]:
        """The modes that have scores, or before the first score those that are on offer."""
        return list(self.leaders) or ranked_modes(self.store.config.modes) or [ranked_modes()[0]]

    @property
    def is_stale(self) -> bool:
        """Whether scores may be missing, because the folder has failed."""
        return bool(self.store.sharing and self.store.sharing.is_cut_off)

    def update(self, seconds: float) -> None:
        if self.store.sharing:
            self.store.sharing.update()
        self._until_refresh -= seconds
        if self._until_refresh > 0:
            return
        self._until_refresh = _REFRESH_SECONDS
        if self._stamps != (stamps := self._file_stamps()):
            self.store.close()
            self.store, self._stamps = self._open(), stamps
            self._read()
        elif (self._scores_revision, self._config) != (
            self.store.scores.revision,
            self.store.config,
        ):
            self._read()

    def close(self) -> None:
        self.store.close()

    def _read(self) -> None:
        store, before = self.store, self.leaders
        tops = (score for mode in ranked_modes() for score in store.boards.best(mode, None, 1))
        self.leaders = {score.mode: store.for_display(score) for score in tops}
        for mode, score in self.leaders.items():
            is_news = (store.clock() - score.earned).total_seconds() < 60 * _NEWS_MINUTES
            if is_news and (mode not in before or score.points > before[mode].points):
                self.record = score
        if self.record:  # its name may come later, and it may be removed
            leader = self.leaders.get(self.record.mode)
            self.record = leader if leader and leader.id == self.record.id else None
        self.last_games = LastGames(store)
        self.player_count = store.boards.player_count()
        winners = store.prizes.winners() if store.prizes.are_shown else []
        self.winners = [store.for_display(score) for score in winners]
        self._scores_revision, self._config = store.scores.revision, store.config
        self.revision += 1

    def _file_stamps(self) -> dict[str, tuple[int, int]]:
        """Stamp the files that another process may change. Shared scores come by the folder."""
        stamps = {}
        for name in (STAFF, BLOCKED, *(() if self.store.sharing else (SCORES,))):
            with contextlib.suppress(OSError):
                status = (self._folder / name).stat()
                stamps[name] = status.st_mtime_ns, status.st_size
        return stamps
