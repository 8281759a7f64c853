"""The end of a run that one visitor played."""

from collections.abc import Mapping
from functools import partial

from game.base.text import say
from game.kiosk.result import RunResult
from scenes.kiosk.context import KioskContext
from scenes.kiosk.exits import exit_row
from scenes.kiosk.results.view import ResultView
from scenes.kiosk.routes import Leaderboard, Play
from scenes.kiosk.scene import KioskScene, night_page
from scenes.stack import routes
from scenes.stack.scene import IdleLimit
from scenes.theme import KioskSize
from scenes.ui import Along, Button, FormFactor, Layers, Node


class ResultScene(KioskScene):
    guard_seconds = 1.0

    def __init__(self, context: KioskContext, result: RunResult) -> None:
        super().__init__(context)
        self.result = result
        self.view = ResultView(self, self, result)

    def watched(self) -> object:
        return super().watched(), self.view.watched()

    def question(self) -> object:
        return self.view.question()

    def build(self, form: FormFactor) -> Node:
        show = partial(self.go, Leaderboard(self.result.score))
        scores = Button("scores", say("kiosk.menu.scores"), show, "scores", height=KioskSize.BUTTON)
        again, label = Play(self.result.outcome.mode), say("kiosk.board.again")
        exits = Layers(exit_row(self.context, again, label, not self.view.asks_for_name), grow=1)
        return night_page(Layers(self.view.build(form, Along(scores, exits)), grow=1))

    def update(self, seconds: float) -> None:
        self.view.update(seconds)

    def idle_limit(self) -> IdleLimit:
        """Wait as long as in a game, since a visitor may be looking for their camera."""
        return IdleLimit.GAME if self.result.score else IdleLimit.MENU

    def claim_codes(self) -> Mapping[str, str]:
        score = self.result.score
        return {score.code: ""} if score and not self.result.is_locked else {}

    def back(self) -> None:
        if not self.view.back():
            self.go(routes.Title())
