"""The leaderboards of one mode, for today and for the whole event."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.base.text import say
from game.kiosk.modes import Mode
from game.kiosk.score import Score
from scenes.draw.canvas import Canvas
from scenes.kiosk.context import KioskContext
from scenes.kiosk.ranking import Ranking
from scenes.kiosk.routes import (
    NextVisitor,
    Play,
)
from scenes.kiosk.scene import KioskScene
from scenes.kit.controls import Button, Control, Style, centred_row, choice, side_by_side, stacked
from scenes.stack import routes

ROWS = 10


class BoardScene(KioskScene):
    def __init__(
        self, context: KioskContext, modes: Sequence[Mode], own: Score | None = None
    ) -> None:
        super().__init__(context)
        self._modes = modes
        self._own = own
        self.show(own.mode if own else modes[0])

    def show(self, mode: Mode, skip: int = 0) -> None:
        self.mode, self.skip, self.seconds = mode, skip, 0
        # Just after midnight, a visitor's day is still that of their game.
        day = self._own.earned.date() if self._own else self.store.today
        self.rankings = {
            "today": Ranking(self.store, mode, day, ROWS, self._own, skip),
            "event": Ranking(self.store, mode, None, ROWS, self._own, skip),
        }

    @property
    def areas(self) -> dict[str, FRect]:
        both = FRect(self.page.x, self.page.y + 112, self.page.width, self.page.height - 234)
        halves = stacked(both, 2, 20) if self.is_tall else side_by_side(both, 2, 32)
        return dict(zip(self.rankings, halves, strict=True))

    def controls(self) -> Iterator[Control]:
        bar, count = self.page.move_to(height=92), len(self._modes)
        tabs = centred_row(bar, count, min(420, (bar.width + 16) / count - 16), 16)
        for mode, rect in zip(self._modes, tabs, strict=True):
            label = say(f"kiosk.mode.{mode}.name")
            yield choice(f"tab-{mode}", rect, label, mode is self.mode, partial(self.show, mode))
        yield from self.exits()

    def exits(self) -> Iterator[Control]:
        done, games, play = side_by_side(self.footer, 3, 32)
        yield Button(
            "done", done, partial(self.go, NextVisitor()), say("kiosk.board.done"), "confirm"
        )
        yield Button("games", games, self.back, say("kiosk.board.games"), "home")
        again = self._own and self._own.mode is self.mode
        label = say("kiosk.board.again" if again else "kiosk.menu.play")
        yield Button("again", play, partial(self.go, Play(self.mode)), label, "play", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for span, area in self.areas.items():
            self.rankings[span].draw(canvas, area, say(f"kiosk.board.{span}"), self.seconds)

    def back(self) -> None:
        self.go(routes.Title())
