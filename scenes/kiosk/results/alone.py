"""The end of a run that one visitor played."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from game.kiosk.result import Result
from scenes.draw.canvas import Canvas
from scenes.kiosk.context import KioskContext
from scenes.kiosk.exits import exit_buttons
from scenes.kiosk.results.pane import ResultPane
from scenes.kiosk.routes import Leaderboard, Play
from scenes.kiosk.scene import KioskScene
from scenes.kit.controls import Button, split_left
from scenes.stack import routes


class ResultScene(ResultPane, KioskScene):
    context: KioskContext
    guard_seconds = 1.0

    def __init__(self, context: KioskContext, result: Result) -> None:
        super().__init__(context)
        self.result = result

    def exits(self, footer: FRect) -> Iterator[Button]:
        scores, rest = split_left(footer, 350, 24)
        if self.is_tall:
            scores, rest = footer.move(0, footer.height + 24), footer
        show = partial(self.go, Leaderboard(self.result.score))
        yield Button("scores", scores, show, say("kiosk.menu.scores"), "scores")
        again, label = Play(self.result.outcome.mode), say("kiosk.board.again")
        yield from exit_buttons(self.context, rest, again, label, not self.asks_for_name)

    def desert(self) -> None:
        self.close_signing()

    def back(self) -> None:
        if self.keyboard:
            super().back()
        else:
            self.go(routes.Title())

    def draw(self, canvas: Canvas) -> None:
        KioskScene.draw(self, canvas)
        super().draw(canvas)
