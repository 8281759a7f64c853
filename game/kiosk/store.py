"""The kiosk's state that is kept between visitors: its configuration and its files."""

import logging
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cached_property
from itertools import islice
from pathlib import Path
from random import Random

from game.base.errors import DataError
from game.kiosk import exchange
from game.kiosk.boards import Boards
from game.kiosk.config import Config
from game.kiosk.names import BlockList
from game.kiosk.score import Score
from game.kiosk.scores import Draw, Scores
from game.kiosk.share_folder import MOST_WINNERS
from game.kiosk.sharing import Sharing
from game.kiosk.staff import PinLock, StaffFile

log = logging.getLogger(__name__)

FOLDER = "kiosk"  # inside the data folder
SCORES = "scores.sqlite"
STAFF = "staff.json"
BLOCKED = "blocked.txt"


def local_time() -> datetime:
    return datetime.now().astimezone()


class KioskStore:
    def __init__(
        self, data: Path, config: Config, clock: Callable[[], datetime] = local_time
    ) -> None:
        self.folder = data / FOLDER
        self.clock = clock
        self.staff = StaffFile(self.folder / STAFF, config)
        self.scores = Scores(self.folder / SCORES)
        self.inbox = self.folder / "merge"
        self.sharing: Sharing | None = None
        self.read_block_list()
        self._start_sharing()

    @property
    def config(self) -> Config:
        """The organiser's configuration, with the staff's changes."""
        return self.staff.config

    @cached_property
    def lock(self) -> PinLock:
        return PinLock(self.config.pin or self.staff.generated_pin(), self.staff)

    @property
    def boards(self) -> Boards:
        return Boards(self.scores, self.config.cutoff)

    @property
    def today(self) -> date:
        return self.clock().date()

    def update(self, seconds: float) -> None:
        self.lock.update(seconds)
        if self.sharing:
            self.sharing.update()

    def change_setting(self, key: str, value: object) -> None:
        before = self.config.share, self.config.station
        self.staff.change(key, value)
        if before != (self.config.share, self.config.station):
            self._start_sharing()

    def read_block_list(self) -> None:
        self.block_list = BlockList.load(self.folder / BLOCKED)

    def for_display(self, score: Score) -> Score:
        """Return a score for display, without its name if that is blocked."""
        return score._replace(name="") if self.block_list.blocks(score.name) else score

    def draw_winners(self, count: int, seed: int | None = None) -> list[Score]:
        """Draw different players with one chance each, or all of them if there are fewer."""
        players = self.boards.named_players()
        # Shuffled whole, so that a seed gives the same first winners for any count.
        Random(seed).shuffle(players)
        allowed = (score for score in players if not self.block_list.blocks(score.name))
        winners = list(islice(allowed, count))
        self.announce(winners)
        return winners

    def announce(self, winners: Sequence[Score]) -> None:
        """Put winners on the standings screens, or with none, take the draw off them."""
        at = max(int(self.clock().timestamp()), self.scores.draw.at + 1)
        self.scores.announce(Draw(at, tuple(score.id for score in winners[:MOST_WINNERS])))

    def winners(self) -> list[Score]:
        return self.scores.with_ids(self.scores.draw.winners)

    def start_event(self) -> None:
        self.scores.start_event(self.clock(), self.config.share)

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
        if self.sharing:
            self.sharing.close()
        self.scores.close()

    def _start_sharing(self) -> None:
        if self.sharing:
            self.sharing.close(wait=False)
        folder = self.config.share
        self.sharing = Sharing(self.scores, folder, self.config.station_name) if folder else None
