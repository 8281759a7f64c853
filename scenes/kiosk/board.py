"""The leaderboard of one mode, page by page. Today has a column of its own after the first day."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.base.text import say
from game.kiosk.modes import Mode
from game.kiosk.score import Score
from scenes.draw.canvas import Canvas
from scenes.kiosk.context import KioskContext
from scenes.kiosk.event import draw_event
from scenes.kiosk.exits import exit_buttons
from scenes.kiosk.ranking import Ranking
from scenes.kiosk.routes import Play
from scenes.kiosk.scene import KioskScene
from scenes.kit.controls import Button, Control, centred_column, centred_row, choice, split_top

ROWS = 10
_ARROW = (110, 68)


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
        self._read()

    def update(self, seconds: float) -> None:
        """Follow the other stations, but at most once a second."""
        is_due = int(self.seconds + seconds) > int(self.seconds)
        super().update(seconds)
        if is_due and self._revision != self.store.scores.revision:
            self._read()

    @property
    def _bands(self) -> tuple[FRect, FRect, FRect]:
        """The places of the event, the tabs and the boards."""
        event, rest = split_top(self.page, 130 if self.is_tall else 72, 12)
        tabs, rest = split_top(rest, 80, 16)
        return event.inflate(-300, 0), tabs, rest.move_to(height=rest.height - 116)

    @property
    def areas(self) -> dict[str, FRect]:
        area, count = self._bands[2], len(self.rankings)
        if self.is_tall:
            rects = centred_column(area, count, area.height, 20)
        else:
            rects = centred_row(area, count, 1200 if count == 1 else area.width / 2 - 16, 32)
        return dict(zip(self.rankings, rects, strict=True))

    def controls(self) -> Iterator[Control]:
        bar, count = self._bands[1], len(self._modes)
        tabs = centred_row(bar, count, min(420, (bar.width + 12) / count - 12), 12)
        for mode, rect in zip(self._modes, tabs, strict=True):
            label = say(f"kiosk.mode.{mode}.name")
            yield choice(f"tab-{mode}", rect, label, mode is self.mode, partial(self.show, mode))
        area, turn = self.areas["event"], partial(self.show, self.mode)
        arrow = FRect((area.x + 22, area.y + 12), _ARROW)
        if self.skip:
            yield Button("page-back", arrow, partial(turn, self.skip - ROWS), icon="back")
        if self.rankings["event"].has_more:
            arrow = arrow.move_to(right=area.right - 22)
            yield Button("page-next", arrow, partial(turn, self.skip + ROWS), icon="next")
        yield Button("back", self.page.move_to(size=(130, 76)), self.back, icon="back", aside=True)
        yield from self.exits()

    def exits(self) -> Iterator[Control]:
        again = self._own and self._own.mode is self.mode
        label = say("kiosk.board.again" if again else "kiosk.menu.play")
        return exit_buttons(self.context, self.footer, Play(self.mode), label)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_event(canvas, self._bands[0], self.store.config)
        for span, area in self.areas.items():
            key = f"kiosk.board.{span}" if len(self.areas) > 1 else f"kiosk.mode.{self.mode}.name"
            self.rankings[span].draw(canvas, area, say(key), self.seconds)

    def back(self) -> None:
        self.close()

    def _read(self) -> None:
        # Just after midnight, a visitor's day is still that of their game.
        day = self._own.earned.date() if self._own else self.store.today
        days = {"today": day} if self.store.boards.has_other_days(day) else {}
        self.rankings = {
            span: Ranking(self.store, self.mode, each, ROWS, self._own, self.skip)
            for span, each in {**days, "event": None}.items()
        }
        self._revision = self.store.scores.revision
