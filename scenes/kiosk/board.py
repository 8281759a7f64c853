"""The leaderboard of one mode, page by page. Today has a column of its own after the first day."""

import math
from collections.abc import Sequence
from functools import partial

from game.base.text import say
from game.kiosk.score import Score
from scenes.kiosk.context import KioskContext
from scenes.kiosk.event import event_banner
from scenes.kiosk.exits import exit_row
from scenes.kiosk.ranking import Pick, Ranking, mode_name
from scenes.kiosk.routes import Play
from scenes.kiosk.scene import KioskScene, bold_heading, night_page
from scenes.stack.scene import Pop
from scenes.theme import Height, TypeSize, Width
from scenes.ui import Along, Button, Choices, FormFactor, Layers, Node, Row, page_bar

ROWS = 10
_TALL_TABS = 3  # abreast


class BoardScene(KioskScene):
    back_to = Pop()

    def __init__(
        self,
        context: KioskContext,
        modes: Sequence[str],
        own: Score | None = None,
        pick: Pick | None = None,
    ) -> None:
        super().__init__(context)
        self._modes, self._own, self._pick = modes, own, pick
        self.show(own.mode if own else modes[0])

    def show(self, mode: str, page: int = 0) -> None:
        self.mode, self.page = mode, page
        self._read()

    def look_again(self) -> None:
        if self._revision != self.store.scores.revision:
            self._read()

    def watched(self) -> object:
        return super().watched(), self._revision

    def build(self, form: FormFactor) -> Node:
        back = Button("back", "", self.back, "back", aside=True, width=Width.TOOL)
        banner = Layers(event_banner(self.store.config, Height.BUTTON), grow=1)
        labels = {mode: mode_name(mode) for mode in self._modes}
        abreast = _TALL_TABS if form.is_tall else 0
        width = Width.SIDEBAR * len(labels)
        boards = (
            each.build(self._heading(span), self._pick) for span, each in self.rankings.items()
        )
        return night_page(
            Row(back, banner, Node(width=Width.TOOL)),
            Choices("tab", labels, self.mode, self.show, abreast, most_width=width),
            Along(*boards, grow=1),
            self.foot(),
        )

    def foot(self) -> Node:
        again = self._own and self._own.mode == self.mode
        label = say("kiosk.board.again" if again else "kiosk.menu.play")
        return exit_row(self.context, Play(self.mode), label)

    def _heading(self, span: str) -> Node:
        """Return a board's title. That of the whole event stands between the page buttons."""
        key = f"kiosk.board.{span}" if len(self.rankings) > 1 else f"kiosk.mode.{self.mode}.name"
        title = bold_heading(say(key), TypeSize.FIGURE, grow=1)
        pages = self._pages if span == "event" else 1
        return page_bar(title, self.page, pages, partial(self.show, self.mode))

    def _read(self) -> None:
        # Just after midnight, a visitor's day is still that of their game.
        day = self._own.earned.date() if self._own else self.store.today
        days = {"today": day} if self.store.boards.has_other_days(day) else {}
        self.rankings = {
            span: Ranking(self.store, self.mode, each, ROWS, self._own, self.page * ROWS)
            for span, each in {**days, "event": None}.items()
        }
        self._pages = max(self.page + 1, math.ceil(self.store.boards.size(self.mode, None) / ROWS))
        self._revision = self.store.scores.revision
