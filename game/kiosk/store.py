"""The kiosk's state that is kept between visitors: its events, its settings and its files."""

import contextlib
import logging
import secrets
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game.base.files import file_stem, remove_leftovers, write_atomically
from game.base.paths import LEVELS
from game.kiosk import exchange, succession
from game.kiosk.boards import Boards
from game.kiosk.config import Config
from game.kiosk.event_settings import KEYS, EventSettings
from game.kiosk.events import written_id
from game.kiosk.names import BlockList
from game.kiosk.prizes import Prizes
from game.kiosk.score import Score
from game.kiosk.scores import Scores
from game.kiosk.sharing import Sharing
from game.kiosk.staff import PinLock, StaffFile
from game.kiosk.succession import Role, Station

log = logging.getLogger(__name__)

FOLDER = "kiosk"  # inside the data folder
SCORES = "scores.sqlite"
STAFF = "staff.json"
_EDIT_MARK = "edited"  # a file that gets new random text when a kiosk should read its scores again


def local_time() -> datetime:
    return datetime.now().astimezone()


class EventSummary(NamedTuple):
    id: int
    name: str
    scores: int
    first: datetime | None  # when its earliest score was earned
    last: datetime | None


class KioskStore:
    def __init__(
        self,
        data: Path,
        config: Config,
        clock: Callable[[], datetime] = local_time,
        role: Role = Role.KIOSK,
        levels: Path = LEVELS,
    ) -> None:
        self.folder = data / FOLDER
        remove_leftovers(self.folder, self.folder / "exports", self.folder / "files")
        self.clock, self.role = clock, role
        self.has_quit = False  # set before closing, if the station was ended on purpose
        self.staff = StaffFile(self.folder / STAFF, config)
        self._edit_mark = self._read_edit_mark()
        self.scores = Scores(self.folder / SCORES)
        self.settings = EventSettings(self.scores.events, self.staff, levels, role)
        self.sharing: Sharing | None = None
        if role is not Role.KIOSK and self.scores.file.set_aside and self.scores.file.flush():
            self._mark_edited()  # a running kiosk still has the scores, and refills the new file
        self._start_sharing()

    @property
    def config(self) -> Config:
        """The organiser's configuration, with the event's settings and the staff's changes."""
        return self.settings.config

    @property
    def block_list(self) -> BlockList:
        return self.settings.block_list

    @cached_property
    def lock(self) -> PinLock:
        return PinLock(self.config.pin or self.staff.generated_pin(), self.staff)

    @property
    def boards(self) -> Boards:
        return self.boards_of(self.scores.event)

    @property
    def prizes(self) -> Prizes:
        return Prizes(self.scores)

    @property
    def exports(self) -> Path:
        """The folder for exports, which is created if that can be done."""
        with contextlib.suppress(OSError):
            (self.folder / "exports").mkdir(parents=True, exist_ok=True)
        return self.folder / "exports"

    @property
    def today(self) -> date:
        return self.clock().date()

    def boards_of(self, event: int) -> Boards:
        return Boards(self.scores, event, self.settings.config_of(event).cutoff)

    def describe(self) -> Station:
        """Return what this station tells the others of itself."""
        events = self.scores.events
        return Station(
            self.staff.config.station_name,
            events.station_id + (self.role is Role.STANDINGS),  # it may run beside its kiosk
            self.role,
            events.opening,
            self.scores.made_here(),
            int(self.clock().timestamp()),
            self.settings.own,
            self.has_quit,
        )

    def update(self, seconds: float) -> None:
        self.lock.update(seconds)
        if self.sharing:
            self.sharing.update()

    @property
    def is_outdated(self) -> bool:
        """Whether another process has changed the scores' file since it was read."""
        return self._edit_mark != self._read_edit_mark()

    def read_again(self) -> None:
        self._edit_mark = self._read_edit_mark()
        self.scores.events.read_again()
        if self.sharing:
            self.sharing.offer_all()

    def change_setting(self, key: str, value: object) -> None:
        """Change a setting of the event or of this station. A wrong value raises `DataError`."""
        if key in KEYS:
            self.settings.change(key, value)
            self.scores.file.flush()
            return
        before = self.config.share, self.config.station
        self.staff.change(key, value)
        self.settings.refresh()
        if before != (self.config.share, self.config.station):
            self._start_sharing()

    def for_display(self, score: Score) -> Score:
        """Return a score for display, without its name if that is blocked."""
        return score._replace(name="") if self.block_list.blocks(score.name) else score

    def entrants(self) -> list[Score]:
        """Return the best score of each player who has a chance in the draw."""
        return [s for s in self.boards.named_players() if not self.block_list.blocks(s.name)]

    def events(self) -> list[EventSummary]:
        """Return the current event and those that have scores, the oldest first."""
        summaries = map(self.summary, self.scores.events.in_order())
        return [each for each in summaries if each.scores or each.id == self.scores.event]

    def summary(self, event: int) -> EventSummary:
        event = self.scores.events.resolve(event)
        times = [score.earned for score in self.scores.first_and_last(event)]
        first, last = times or (None, None)
        name = self.settings.config_of(event).event
        return EventSummary(event, name, self.scores.total(event), first, last)

    def start_event(self) -> None:
        """Start empty boards with the same settings, on every station of the current event."""
        old = self.scores.event
        self._open(succession.new_id(), ended=[old])
        self.settings.carry_over(old, self.clock())
        self.scores.file.flush()

    def reopen(self, event: int) -> None:
        """Make an event the current one, also on the stations that are in another."""
        rivals = self.sharing.rivals if self.sharing else []
        self._open(event, ended=[self.scores.event, *(each.opening.event for each in rivals)])
        self.scores.file.flush()

    def reopen_with_current(self, event: int) -> None:
        """Reopen an event, and bring along the scores of the one that was current."""
        current = self.scores.event
        self.reopen(event)
        self.combine(current)

    def combine(self, event: int) -> None:
        """Make another event part of the current one, whose settings stand."""
        settings = self.settings.of_event
        self.scores.events.combine([self.scores.event, event])
        self.scores.events.set_facts(settings)
        self.scores.file.flush()

    def export(self, event: int | None = None, folder: Path | None = None) -> Path:
        """Export an event, by default the current one into `exports/`, and return the file."""
        event = self.scores.event if event is None else event
        stamp = f"event-{written_id(event)}-{self.clock():%Y%m%d-%H%M%S}"
        path = (folder or self.exports) / f"{file_stem(stamp, self.summary(event).name)}.csv"
        exchange.export([self.boards_of(event)], path)
        return path

    def merge(self, paths: Sequence[Path]) -> exchange.MergeResult:
        """Merge exports, and log the scores that conflict."""
        result = exchange.merge(self.scores, paths)
        for conflict in result.conflicts:
            log.warning("%s", conflict)
        return result

    def close(self) -> None:
        if self.sharing:
            self.sharing.close()
        self.scores.close()
        if self.role is Role.COMMAND and self.scores.file.revision:
            self._mark_edited()

    def _mark_edited(self) -> None:
        with contextlib.suppress(OSError):
            write_atomically(self.folder / _EDIT_MARK, secrets.token_hex(8))

    def _read_edit_mark(self) -> bytes:
        with contextlib.suppress(OSError):
            return (self.folder / _EDIT_MARK).read_bytes()
        return b""

    def _open(self, event: int, ended: Sequence[int]) -> None:
        events = self.scores.events
        seen = self.sharing.in_reach if self.sharing else []
        ids = [key for each in ended for key in events.ids_of(each)]
        target = events.ids_of(event)
        openings = [each.opening for each in seen if each.opening.event in (*ids, *target)]
        # A station that cannot see the others must not end their event.
        mine = events.opening._replace(follows=tuple(set(events.opening.follows) - set(ids)))
        if seen:
            seen = [*seen, self.describe()]
        events.enter(succession.next_opening(target, ids if seen else [], [mine, *openings], seen))

    def _start_sharing(self) -> None:
        if self.sharing:
            self.sharing.close(leaving=True)
        self.sharing = None
        if folder := self.config.share:
            self.sharing = Sharing(self.scores, self.settings, folder, self.describe)
