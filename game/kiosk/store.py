"""The kiosk's state that is kept between visitors: its configuration and its files."""

import logging
from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path

from game.base.errors import DataError
from game.kiosk import exchange
from game.kiosk.config import Config
from game.kiosk.names import BlockList
from game.kiosk.scores import Score, Scores
from game.kiosk.staff import PinLock, StaffFile

log = logging.getLogger(__name__)

FOLDER = "kiosk"  # inside the data folder
SCORES = "scores.sqlite"
STAFF = "staff.json"


def local_time() -> datetime:
    return datetime.now().astimezone()


class KioskStore:
    def __init__(
        self, data: Path, config: Config, clock: Callable[[], datetime] = local_time
    ) -> None:
        self.folder = data / FOLDER
        self.config = config
        self.clock = clock
        self.staff = StaffFile(self.folder / STAFF, config)
        self.lock = PinLock(config.pin or self.staff.generated_pin(), self.staff)
        self.scores = Scores(self.folder / SCORES)
        self.inbox = self.folder / "merge"
        self.read_block_list()

    @property
    def today(self) -> date:
        return self.clock().date()

    def read_block_list(self) -> None:
        self.block_list = BlockList.load(self.folder / "blocked.txt")

    def for_display(self, score: Score) -> Score:
        """Return a score for display, without its name if that is blocked."""
        return score._replace(name="") if self.block_list.blocks(score.name) else score

    def export(self) -> Path:
        """Export the current event into `exports/`, and return the file's path."""
        stamp = self.clock().strftime("%Y%m%d-%H%M%S")
        path = self.folder / "exports" / f"event-{self.scores.event}-{stamp}.csv"
        exchange.export(self.scores, path)
        return path

    def merge(self) -> exchange.MergeResult:
        """Merge every CSV file in `merge/`, and log the scores that conflict."""
        self.inbox.mkdir(parents=True, exist_ok=True)
        # Hidden files are skipped: macOS leaves one beside each file on a memory stick.
        paths = sorted(self.inbox.glob("[!.]*.[cC][sS][vV]"))
        if not paths:
            raise DataError("kiosk.merge.none", folder=self.inbox)
        result = exchange.merge(self.scores, paths)
        for conflict in result.conflicts:
            log.warning("%s", conflict)
        return result

    def close(self) -> None:
        self.scores.close()
