"""The list of stations on the staff panel, with when each was last heard."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.base.text import say
from game.kiosk import health
from game.kiosk.roster import HEARTBEAT_SECONDS, Heard
from game.kiosk.store import KioskStore
from game.kiosk.succession import Role, Station
from scenes import theme
from scenes.draw.fonts import Face
from scenes.theme import Gap, Height, TypeSize
from scenes.ui import Align, Button, Column, Icon, Node, Pager, Paging, Paragraph, Recess, Row, Text

Attempt = Callable[[Callable[[], None]], None]


class StationLine(NamedTuple):
    name: str
    role: Role
    state: str
    fault: str
    remedy: str = ""  # "forget" for a silent station, or "follow" for this one if it disagrees


class StationList:
    def __init__(self, store: KioskStore) -> None:
        self._store = store
        self._paging = Paging()
        self.others: list[Heard] = []
        self.lines: tuple[StationLine, ...] = ()  # this station's first

    def look_again(self) -> None:
        store, me = self._store, self._store.describe()
        self.others = health.listed_stations(store)
        fault = next(health.station_faults(store, None), "")
        remedy = "follow" if health.disagreements(store, me) else ""
        own = StationLine(me.name, me.role, say("kiosk.stations.this"), fault, remedy)
        self.lines = own, *map(self._line, self.others)

    def build(self, attempt: Attempt) -> Node:
        stations = [self._store.describe(), *(each.station for each in self.others)]
        rows = list(enumerate(zip(self.lines, stations, strict=True)))
        has_faults = any(line.fault for line in self.lines)
        cell = 0, Height.LIST_ROW + Gap.WIDE if has_faults else Height.COMPACT
        return Pager(self._paging, rows, lambda row: self._row(row[0], *row[1], attempt), cell)

    def _line(self, heard: Heard) -> StationLine:
        state = say("kiosk.stations.now")
        if heard.seconds_ago > 2 * HEARTBEAT_SECONDS:
            state = say("kiosk.stations.ago", span=health.span_text(heard.seconds_ago))
        fault = next(health.station_faults(self._store, heard), "")
        station = heard.station
        return StationLine(station.name, station.role, state, fault, "forget" * heard.is_silent)

    def _row(self, index: int, line: StationLine, station: Station, attempt: Attempt) -> Node:
        mark, colour = ("close", theme.ALERT) if line.fault else ("confirm", theme.GOOD)
        is_tv = line.role is Role.STANDINGS
        name = say("kiosk.stations.tv", station=line.name) if is_tv else line.name
        about = Column(
            Row(Text(name, face=Face.BOLD, grow=1), Text(line.state, TypeSize.SMALL, theme.GOLD)),
            Paragraph(line.fault, TypeSize.SMALL, theme.BAD) if line.fault else None,
            gap=Gap.HAIR,
            pack=Align.CENTRE,
            grow=1,
        )
        remedy = None
        if line.remedy:
            job = self._follow_event if index == 0 else partial(health.retire, self._store, station)
            label = say(f"kiosk.stations.{line.remedy}")
            remedy = Button(f"{line.remedy}-{index}", label, partial(attempt, job))
        row = Row(Icon(mark, colour=colour), about, remedy)
        return Recess(row, rim="" if index else theme.GOLD, padding=(Gap.USUAL, Gap.TIGHT))

    def _follow_event(self) -> None:
        for key in health.disagreements(self._store, self._store.describe()):
            self._store.settings.follow_event(key)
