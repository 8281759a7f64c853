"""The list of stations on the staff panel, with when each was last heard."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.base.text import say
from game.kiosk import health
from game.kiosk.roster import HEARTBEAT_SECONDS, HeardStation
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kiosk.context import KioskContext
from scenes.kiosk.staff.scene import RunJob
from scenes.kit.skin import LAPIS
from scenes.stack.dialog import Dialog, message
from scenes.stack.scene import Push
from scenes.theme import Gap, Height, TypeSize
from scenes.ui import (
    Button,
    Child,
    Column,
    FormFactor,
    Icon,
    Node,
    Pager,
    Paging,
    PanelButton,
    Recess,
    Row,
    Text,
)


class StationLine(NamedTuple):
    number: int  # 0 for this station, and then by the order of the others
    name: str
    state: str
    faults: tuple[str, ...]
    remedy: str = ""  # "forget" for a silent station, or "follow" for this one if it disagrees
    has_quit: bool = False


class StationList:
    def __init__(self, context: KioskContext, attempt: RunJob) -> None:
        self._context, self._store, self._attempt = context, context.store, attempt
        self._paging = Paging()
        self.others: list[HeardStation] = []
        self.lines: tuple[StationLine, ...] = ()  # those with faults first, then this station's

    @property
    def closed(self) -> list[str]:
        """The names of the stations that were ended on purpose."""
        return [line.name for line in self.lines if line.has_quit]

    def look_again(self) -> None:
        store, me = self._store, self._store.describe()
        self.others = health.listed_stations(store)
        faults = tuple(health.station_faults(store, None))
        remedy = "follow" if health.disagreements(store, me) else ""
        own = StationLine(0, me.name, say("kiosk.stations.this"), faults, remedy)
        lines = own, *(self._line(number, each) for number, each in enumerate(self.others, 1))
        self.lines = tuple(sorted(lines, key=lambda line: not line.faults))

    def build(self) -> Node:
        return Pager(self._paging, self.lines, self._row, (0, Height.COMPACT))

    def _line(self, number: int, heard: HeardStation) -> StationLine:
        state, has_quit = say("kiosk.stations.now"), heard.station.has_quit
        if has_quit:
            state = say("kiosk.stations.closed")
        elif heard.seconds_ago > 2 * HEARTBEAT_SECONDS:
            state = say("kiosk.stations.ago", span=health.span_text(heard.seconds_ago))
        name = health.station_title(heard.station)
        faults = tuple(health.station_faults(self._store, heard))
        return StationLine(number, name, state, faults, "forget" * heard.is_silent, has_quit)

    def _row(self, line: StationLine) -> Node:
        """Return one line, which is a button if there is more to say or to do."""
        mark = Icon("close", colour=theme.ALERT) if line.faults else None
        mark = mark or (Icon("lock") if line.has_quit else Icon("confirm", colour=theme.GOOD))
        name = Text(line.name, face=Typeface.BOLD, grow=1)
        state = Text(line.state, TypeSize.SMALL, theme.GOLD)
        padding = Gap.USUAL, Gap.TIGHT
        if not line.faults and not line.remedy:
            rim = "" if line.number else theme.GOLD
            return Recess(Row(mark, name, state), rim=rim, padding=padding)
        row = Row(mark, name, state, Icon("next"))
        return PanelButton(
            f"station-{line.number}", partial(self._show, line), row, padding=padding
        )

    def _show(self, line: StationLine) -> None:
        heard = self.others[line.number - 1] if line.number else None
        job = partial(health.retire, self._store, heard.station) if heard else self._follow_event
        dialog = StationDialog(self._context, heard, line.remedy, partial(self._attempt, job))
        self._context.go(Push(dialog))

    def _follow_event(self) -> None:
        for key in health.disagreements(self._store, self._store.describe()):
            self._store.settings.follow_event(key)


class StationDialog(Dialog):
    """Says what is wrong with a station, and offers the remedy if there is one."""

    def __init__(
        self,
        context: KioskContext,
        heard: HeardStation | None,
        remedy: str,
        apply: Callable[[], None],
    ) -> None:
        """Without `heard`, it is about this station."""
        super().__init__(context, LAPIS)
        self._store, self._heard, self._remedy = context.store, heard, remedy
        self._apply = partial(self.close_then, apply)

    def heading(self) -> str:
        return say("kiosk.staff.stations")

    def content(self, form: FormFactor) -> Node:
        if self._heard and self._heard.station.has_quit:
            name = health.station_title(self._heard.station)
            return message(say("kiosk.share.closed", stations=name))
        return Column(*map(message, health.station_faults(self._store, self._heard)))

    def buttons(self) -> Sequence[Child]:
        name = self._remedy
        remedy = Button(name, say(f"kiosk.stations.{name}"), self._apply) if name else None
        return remedy, *super().buttons()
