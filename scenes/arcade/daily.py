"""The daily set: its menu, and one of its puzzles."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import FRect

from game.arcade.daily import daily_set, days_in_a_row
from game.arcade.stars import MOST_STARS, best_attempt
from game.base.text import say
from scenes.arcade import ornaments, panels, tiles
from scenes.arcade.level import LevelInSet, LevelScene, OpenLevel
from scenes.arcade.page import GAP, Page
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, METAL, paragraph, words
from scenes.kit.controls import (
    Button,
    Control,
    Style,
    around,
    centred_row,
    grid,
    side_by_side,
    split_bottom,
)
from scenes.kit.frames import chamber_badge
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS, ENERGY
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm

_TOTALS_HEIGHT = 168


class DailyScene(Page):
    emblem = "calendar"
    help_topic = "arcade.daily"

    def __init__(self, context: Context, day: date) -> None:
        super().__init__(context)
        self.day, self.levels = day, daily_set(day)
        self._attempts = self.history.attempts()
        self._solves = [best_attempt(self._attempts, level.key) for level in self.levels]
        self._days = days_in_a_row(self._attempts, day)
        self._seconds = 0.0

    def heading(self) -> str:
        return say("arcade.daily.name")

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def own_controls(self) -> Iterator[Control]:
        for index, card in enumerate(self._cards()):
            if not self._solves[index]:
                begun = self.levels[index].key in self._attempts
                label = say("button.continue" if begun else "arcade.play")
                style = Style.PRIMARY if index == self._solves.index(None) else Style.PLAIN
                rect = around((card.centerx, card.bottom - 76), (card.width - 72, 84))
                yield Button(
                    f"level-{index}", rect, partial(self._play, index), label, "play", style
                )

    def draw_body(self, canvas: Canvas) -> None:
        day = words(self._date(), 44, GOLD, fit=300 if self.is_tall else 600)
        canvas.draw(day, self.header.midright, "right")
        for level, solve, card in zip(self.levels, self._solves, self._cards(), strict=True):
            canvas.draw(panel(BRASS, card.size, ENERGY if solve else "", True), card.center)
            kind, face = level.puzzle.kind, FRect(card.x, card.y + 8, card.width, card.height - 140)
            emblem, name, stars = (
                chamber_badge(kind, 196),
                say(f"chamber.{kind}"),
                solve.stars if solve else 0,
            )
            tiles.draw_level(canvas, face, emblem, name, level.puzzle.known_grade, stars)
            if solve:
                result = (
                    say("arcade.with_hint") if solve.assisted else ornaments.in_seconds(solve.ms)
                )
                canvas.draw(
                    words(result, 48, fit=card.width - 60), (card.centerx, card.bottom - 80)
                )
        self._draw_totals(canvas)
        note = say("arcade.daily.done" if all(self._solves) else "arcade.daily.note")
        line = paragraph(note, 28, self.footer.width - 320, BRASS.soft, height=self.footer.height)
        canvas.draw(line, self.footer.midright, "right")

    def draw_above(self, canvas: Canvas) -> None:
        if all(self._solves) and not self.settings.reduced_motion:
            ornaments.draw_fireworks(canvas, self.body.inflate(-300, -400), self._seconds)

    def _date(self) -> str:
        return say("arcade.date", year=self.day.year, month=self.day.month, day=self.day.day)

    def _cards(self) -> list[FRect]:
        _, area = split_bottom(self.body, _TOTALS_HEIGHT, GAP)
        rows = 2 if self.is_tall else 1
        return grid(area, len(self.levels) // rows, rows, GAP)

    def _draw_totals(self, canvas: Canvas) -> None:
        solves = [solve for solve in self._solves if solve]
        earned, ms = sum(solve.stars for solve in solves), sum(solve.ms for solve in solves)
        totals = {
            "stars": ornaments.star_count(earned, MOST_STARS * len(self.levels), 60),
            "time": words(ornaments.stopwatch(ms), 68, METAL),
            "row": words(str(self._days), 68, METAL),
        }
        rects = side_by_side(split_bottom(self.body, _TOTALS_HEIGHT)[0], len(totals), GAP)
        for (name, figure), rect in zip(totals.items(), rects, strict=True):
            panels.draw_plaque(canvas, rect, say(f"arcade.daily.{name}"), figure)

    def _play(self, index: int) -> None:
        # The day is kept, so that a set begun before midnight can be finished.
        back = partial(self.go, routes.Daily(self.day))
        title = partial(say, "arcade.daily.name")
        in_set = LevelInSet(
            self.levels[index], title, self._date, index + 1, len(self.levels), back, back
        )
        self.go(OpenLevel(in_set, daily=True))


class DailyLevelScene(LevelScene):
    """A daily puzzle has one try: leaving keeps the time used, and any hint, for the next visit."""

    mode = "daily"

    def start(self) -> None:
        super().start()
        if earlier := self.history.attempts().get(self.level.key):
            self.ms, self.hinted = earlier[-1].ms, earlier[-1].assisted

    def hint(self) -> None:
        if self.stars > 1:
            self.push(Confirm(self.context, BRASS, "daily_hint", super().hint), fade=False)
        else:
            super().hint()

    def ways_on(self, bar: FRect) -> Iterator[Button]:
        (rect,) = centred_row(bar, 1, 420, GAP)
        yield Button("next", rect, self.in_set.go_on, say("button.continue"), "next", Style.PRIMARY)
