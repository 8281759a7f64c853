"""The calendar of daily sets: one month, with a mark on each day that has been played."""

from calendar import SUNDAY, Calendar
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial

from pygame import FRect, Vector2

from game.arcade.daily import FIRST_DAY, daily_solves
from game.arcade.stars import Attempts
from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, METAL, TEXT, words
from scenes.kit.controls import Button, Control, Tip, around, grid, side_by_side
from scenes.kit.frames import pips
from scenes.kit.panels import panel, recess
from scenes.kit.skin import BRASS, ENERGY

_WEEK = 7
_HEAD, _WEEKDAYS = 96, 40  # heights


class MonthPanel:
    def __init__(
        self, attempts: Attempts, chosen: date, today: date, choose: Callable[[date], None]
    ) -> None:
        self.month = chosen.replace(day=1)
        self._attempts = attempts
        self._chosen, self._today = chosen, today
        self._choose = choose

    def controls(self, rect: FRect) -> Iterator[Control]:
        before, after = self.month - timedelta(1), (self.month + timedelta(31)).replace(day=1)
        for way, x, day in (("back", rect.x + 60, before), ("next", rect.right - 60, after)):
            if self._is_open(day):
                place, turn = around((x, rect.y + 54), (72, 64)), partial(self._turn_to, day)
                yield Button(f"month-{way}", place, turn, icon=way, aside=True)
        for day, cell in self._cells(rect).items():
            if self._is_open(day):
                yield Control(f"day-{day.day}", cell, partial(self._choose, day))

    def tips(self, rect: FRect) -> Iterator[Tip]:
        yield Tip(FRect(rect.x, rect.y + _HEAD, rect.width, _WEEKDAYS), say("calendar.marks"))

    def draw(self, canvas: Canvas, rect: FRect, pointer: Vector2) -> None:
        canvas.draw(panel(BRASS, rect.size, ornate=True), rect.center)
        month = say(f"calendar.month.{self.month.month}")
        title = say("calendar.title", month=month, year=self.month.year)
        canvas.draw(words(title, 36, METAL, fit=rect.width - 220), (rect.centerx, rect.y + 52))
        columns = side_by_side(_days_area(rect), _WEEK, 4)
        for weekday, column in enumerate(columns):
            label = words(say(f"calendar.weekday.{weekday}"), 22, BRASS.soft, fit=column.width)
            canvas.draw(label, (column.centerx, column.y - _WEEKDAYS / 2))
        for day, cell in self._cells(rect).items():
            self._draw_day(canvas, cell, day, cell.collidepoint(pointer))

    def _draw_day(self, canvas: Canvas, cell: FRect, day: date, pointed_at: bool) -> None:
        """Draw a day's number, and a pip for each of its puzzles once one is solved."""
        if self._is_open(day):
            rim = ENERGY if day == self._chosen else GOLD if pointed_at else ""
            canvas.draw(recess(BRASS, cell.size, rim), cell.center)
        on_time, late = (daily_solves(self._attempts, day, late) for late in (False, True))
        marks = tuple(GOLD if on_time[kind] else ENERGY if late[kind] else "" for kind in late)
        ink = GOLD if day == self._today else TEXT if self._is_open(day) else "#58747f"
        canvas.draw(words(str(day.day), 30, ink), (cell.centerx, cell.centery - 10 * any(marks)))
        if any(marks):
            canvas.draw(pips((56, 12), marks), (cell.centerx, cell.centery + 19))

    def _is_open(self, day: date) -> bool:
        return min(FIRST_DAY, self._today) <= day <= self._today

    def _turn_to(self, day: date) -> None:
        self.month = day.replace(day=1)

    def _cells(self, rect: FRect) -> dict[date, FRect]:
        days = list(Calendar(SUNDAY).itermonthdates(self.month.year, self.month.month))
        cells = zip(days, grid(_days_area(rect), _WEEK, len(days) // _WEEK, 4), strict=True)
        return {day: cell for day, cell in cells if day.month == self.month.month}


def _days_area(rect: FRect) -> FRect:
    above = _HEAD + _WEEKDAYS
    return FRect(rect.x + 20, rect.y + above, rect.width - 40, rect.height - above - 20)
