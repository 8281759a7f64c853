"""One puzzle of today's set."""

from collections.abc import Iterator
from datetime import date, datetime

from pygame import FRect

from game.arcade.daily import as_late, is_late
from game.base.text import say
from game.storage.history import Attempt
from scenes.arcade.level import LevelInSet, LevelScene
from scenes.kit.controls import Button
from scenes.stack.context import Context


class DailyLevelScene(LevelScene):
    """A daily puzzle has one try: leaving keeps the time used, and any hint, for the next visit."""

    mode = "daily"

    def __init__(self, context: Context, in_set: LevelInSet, day: date) -> None:
        self._day = day
        super().__init__(context, in_set)

    def start(self) -> None:
        self._attempts = self.history.attempts()
        *_, self._stored = self._attempts.get(self.level.key, [Attempt(0, 0, False)])
        self.ms = self._stored.ms
        self.set_out(self.level.puzzle, self._stored.assisted)

    def record_attempt(self, stars: int) -> None:
        """Only a hint marks a daily attempt, since the mark brings the hint back on a return."""
        if (attempt := Attempt(stars, round(self.ms), self.hinted)) != self._stored:
            self.history.record_attempt(self.level.key, attempt)
            self._stored = attempt

    def stop(self) -> None:
        if self.solving:
            self.record_attempt(0)

    def note_hint(self) -> None:
        self.record_attempt(0)

    def solved(self) -> None:
        if is_late(self._day, datetime.today()):
            self.level = as_late(self.level, self._day)
        super().solved()

    def ways_on(self, bar: FRect) -> Iterator[Button]:
        yield self.main_button("next", self.in_set.go_on, say("button.continue"), "next")
