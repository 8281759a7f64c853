"""The end of a run that several visitors played: a card for each, and a way in for a friend."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.base.text import say
from game.kiosk.result import Result
from scenes.input.devices import Action, ActionEvent
from scenes.kiosk.context import KioskContext
from scenes.kiosk.exits import exit_buttons
from scenes.kiosk.results.pane import ResultPane
from scenes.kiosk.routes import Gather, Leaderboard, Play
from scenes.kiosk.scene import KioskScene
from scenes.kiosk.split import place_panes, seat_devices
from scenes.kit.controls import Button, around, centred_column, centred_row
from scenes.stack.pane import SeatPane


class GroupResults(KioskScene):
    guard_seconds = 1.0

    def __init__(self, context: KioskContext, results: Sequence[Result]) -> None:
        super().__init__(context)
        self.mode = results[0].outcome.mode
        self._best = max(results, key=lambda result: result.outcome.points)
        self.panes = [_SeatResult(self, result, seat) for seat, result in enumerate(results)]

    @property
    def refusal(self) -> str:
        """Why the screen cannot be left now, or "" if it can."""
        return say("kiosk.name.typing") if any(pane.keyboard for pane in self.panes) else ""

    def seat_panes(self) -> Sequence["_SeatResult"]:
        return self.panes

    def arrange(self) -> None:
        self._board = place_panes(self, self.panes)

    def controls(self) -> Iterator[Button]:
        if self._board.height > self._board.width:
            join, scores = centred_column(self._board, 2, 150, 24)
        else:
            join, scores = centred_row(around(self._board.center, (self._board.w, 130)), 2, 400, 24)
        if not self.context.visit.is_used_up:
            gather = partial(self.go, Gather(self.mode))
            yield Button(
                "join", join, gather, say("kiosk.duel.join"), "friends", refusal=self.refusal
            )
            show = partial(self.go, Leaderboard(self._best.score))
            yield Button(
                "scores", scores, show, say("kiosk.duel.scores"), "scores", refusal=self.refusal
            )

    def admit_action(self, event: ActionEvent) -> bool:
        """Let a pad that has no pane step in by any button."""
        if (
            event.action is not Action.BACK
            and not self.refusal
            and not self.context.visit.is_used_up
        ):
            self.go(Gather(self.mode, event.device))
        return False

    def desert(self) -> None:
        for pane in self.panes:
            pane.close_signing()


class _SeatResult(ResultPane, SeatPane):
    def __init__(self, scene: GroupResults, result: Result, seat: int) -> None:
        super().__init__(seat_devices(scene.context.window.seating, seat), scene.canvas)
        self.context, self.result, self.seat = scene.context, result, seat
        self._scene = scene
        self.input.ignore_presses(scene.guard_seconds)

    def exits(self, footer: FRect) -> Iterator[Button]:
        again, label = Play(self._scene.mode, together=True), say("kiosk.board.again")
        for button in exit_buttons(self.context, footer, again, label, not self.asks_for_name):
            yield replace(button, refusal=self._scene.refusal)
