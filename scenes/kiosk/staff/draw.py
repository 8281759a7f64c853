"""The screen on which staff draw the prize winners."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.base.errors import DataError
from game.base.text import say
from game.kiosk.score import Score
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, paragraph, words
from scenes.kiosk.context import KioskContext
from scenes.kiosk.staff.scene import StaffScene
from scenes.kiosk.winners import WINNERS_A_PAGE, draw_winners
from scenes.kit.controls import Button, Control, Style, around, side_by_side, split_bottom
from scenes.kit.panels import panel
from scenes.stack.dialogs import Confirm


class DrawScene(StaffScene):
    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        self.winners: list[Score] = self.store.prizes.winners()
        self.count = min(WINNERS_A_PAGE, len(self.winners) or 3)

    @property
    def _counter(self) -> FRect:
        return around((self.page.centerx, self.page.y + 150), (760, 92))

    def controls(self) -> Iterator[Control]:
        less = self._counter.move_to(width=150)
        more = less.move_to(right=self._counter.right)
        yield Button("fewer", less, partial(self._change_count, -1), icon="minus")
        yield Button("more", more, partial(self._change_count, 1), icon="plus")
        close, clear, draw = side_by_side(self.footer, 3, 24)
        yield Button("close", close, self.back, say("button.back"), "back")
        if self.winners:
            ask = partial(self._ask, "clear_draw", self._clear)
            yield Button("clear", clear, ask, say("confirm.clear_draw.yes"), "bin")
        go = (
            partial(self._ask, "draw_again", self._draw)
            if self.winners
            else partial(self.attempt, self._draw)
        )
        yield Button("draw", draw, go, say("kiosk.draw.go"), "scores", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_heading(canvas, say("kiosk.draw.heading"), 60)
        count = words(say("kiosk.draw.count", count=self.count), 48, GOLD, fit=420)
        canvas.draw(count, self._counter.center)
        top = self._counter.bottom + 20
        rest = FRect(self.page.x, top, self.page.width, self.footer.y - 14 - top)
        strip, area = split_bottom(rest, 130 if self.is_tall else 84, 14)
        canvas.draw(panel(self.skin, area.size), area.center)
        if self.winners:
            draw_winners(canvas, area.inflate(-48, -40), self.winners[:WINNERS_A_PAGE])
        else:
            canvas.draw(paragraph(say("kiosk.draw.about"), 36, 860, centred=True), area.center)
        self.draw_report(canvas, strip)

    def _change_count(self, step: int) -> None:
        self.count = max(1, min(WINNERS_A_PAGE, self.count + step))

    def _ask(self, topic: str, job: Callable[[], None]) -> None:
        self.push(Confirm(self.context, self.skin, topic, partial(self.attempt, job)))

    def _draw(self) -> None:
        self.store.prizes.start_afresh()
        self.winners = self.store.prizes.draw(self.store.entrants(), self.count)
        if len(self.winners) < self.count:
            raise DataError("kiosk.draw.too_few", count=len(self.winners))

    def _clear(self) -> None:
        self.store.prizes.start_afresh()
        self.winners = []
