"""The calendar of daily sets: one month, with a mark on each day that has been played."""

from calendar import SUNDAY, Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Unpack

from game.arcade.daily import FIRST_DAY, daily_solves
from game.arcade.stars import Attempts
from game.base.text import say
from scenes import theme
from scenes.kit.frames import pips
from scenes.kit.skin import BRASS
from scenes.theme import ArcadeSize, Gap, Height, TypeSize
from scenes.ui import (
    Align,
    Button,
    Cluster,
    Column,
    Grid,
    Headline,
    Image,
    Node,
    Options,
    Panel,
    Pressable,
    Recess,
    Row,
    Text,
)

_WEEK = 7


class MonthPanel:
    def __init__(
        self, attempts: Attempts, chosen: date, today: date, choose: Callable[[date], None]
    ) -> None:
        self.month = chosen.replace(day=1)
        self._attempts = attempts
        self._chosen, self._today = chosen, today
        self._choose = choose

    def build(self, **options: Unpack[Options]) -> Node:
        month = say(f"calendar.month.{self.month.month}")
        title = say("calendar.title", month=month, year=self.month.year)
        before, after = self.month - timedelta(1), (self.month + timedelta(31)).replace(day=1)
        weekdays = (
            Text(say(f"calendar.weekday.{day}"), TypeSize.CAPTION, BRASS.soft, align=Align.CENTRE)
            for day in range(_WEEK)
        )
        days = Calendar(SUNDAY).itermonthdates(self.month.year, self.month.month)
        column = Column(
            Row(
                self._turner("back", before),
                Headline(title, TypeSize.PROMPT, grow=1),
                self._turner("next", after),
            ),
            Grid(*weekdays, columns=_WEEK, gap=Gap.HAIR, tip=say("calendar.marks")),
            Grid(*map(self._day, days), columns=_WEEK, gap=Gap.HAIR, grow=1),
            gap=Gap.TIGHT,
        )
        return Panel(column, ornate=True, **options)

    def _turner(self, way: str, day: date) -> Node:
        side = Height.COMPACT
        if not self._is_open(day):
            return Node(width=side, height=side)
        turn = partial(setattr, self, "month", day.replace(day=1))
        return Button(f"month-{way}", "", turn, way, aside=True, width=side, height=side)

    def _day(self, day: date) -> Node:
        """Return a day's number, and a pip for each of its puzzles once one is solved."""
        if day.month != self.month.month:
            return Node()
        if not self._is_open(day):
            return Text(str(day.day), colour=theme.MUTED, align=Align.CENTRE)
        on_time, late = (daily_solves(self._attempts, day, late) for late in (False, True))
        marks = tuple(theme.GOLD if on_time[k] else theme.ENERGY if late[k] else "" for k in late)
        ink = theme.GOLD if day == self._today else theme.TEXT
        face = Cluster(
            Text(str(day.day), colour=ink, align=Align.CENTRE),
            Image(pips(ArcadeSize.DAY_MARKS, marks)) if any(marks) else None,
        )
        cell = Recess(face, rim=theme.ENERGY if day == self._chosen else "", padding=0)
        return Pressable(f"day-{day.day}", partial(self._choose, day), cell)

    def _is_open(self, day: date) -> bool:
        return min(FIRST_DAY, self._today) <= day <= self._today
