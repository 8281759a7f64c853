"""The end of a run that several visitors played: a card for each, and a way in for a friend."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.base.text import say
from game.kiosk.result import RunResult
from scenes import theme
from scenes.input.devices import Action, ActionEvent, Device
from scenes.kiosk.context import KioskContext
from scenes.kiosk.exits import exit_row
from scenes.kiosk.results.view import ResultView
from scenes.kiosk.routes import Gather, NextVisitor, Play
from scenes.kiosk.scene import KioskScene
from scenes.kiosk.split import seat_devices
from scenes.menus.title_art import paint_night
from scenes.puzzles.split import split_screen
from scenes.stack.pane import PaneSlot, SeatPane
from scenes.stack.routes import Route, Title
from scenes.stack.scene import IdleLimit
from scenes.theme import Gap, KioskSize, TypeSize, Width
from scenes.ui import Align, Aligned, Button, FormFactor, Layers, Node, Painted, Paragraph, Row


class GroupResults(KioskScene):
    """Everybody's cards, which stay until all who have a claim code have chosen to go on."""

    guard_seconds = 1.0

    def __init__(self, context: KioskContext, results: Sequence[RunResult]) -> None:
        super().__init__(context)
        self.mode = results[0].outcome.mode
        self.panes = [SeatResult(self, result, seat) for seat, result in enumerate(results)]
        self._joining: Gather | None = None  # once a friend has asked to join

    def seat_panes(self) -> Sequence["SeatResult"]:
        return self.panes

    def build(self, form: FormFactor) -> Node:
        join = Button(
            "join",
            say("kiosk.duel.join"),
            self._join,
            chosen=bool(self._joining),
            height=KioskSize.BAR,
        )
        between = Aligned(None if self.context.visit.is_used_up else join)
        slots = [partial(PaneSlot, pane) for pane in self.panes]
        split = split_screen(form, slots, between, self.settings.flat_table)
        return Layers(Painted(paint_night), split)

    def update(self, seconds: float) -> None:
        wishes = [pane.wish for pane in self.panes if pane.wish]
        if (wishes or self._joining) and not any(pane.needs_card for pane in self.panes):
            self._go_on(wishes)

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.GAME

    def claim_codes(self) -> Mapping[str, str]:
        results = (pane.result for pane in self.panes if not pane.wish)
        return {
            result.score.code: result.player.seat.shown_name
            for result in results
            if result.score and not result.is_locked
        }

    def admit_action(self, event: ActionEvent) -> bool:
        """Let a pad that has no pane step in by any button."""
        if event.action is not Action.BACK and not self.context.visit.is_used_up:
            self._join(event.device)
        return False

    def _join(self, device: Device | None = None) -> None:
        self._joining = Gather(self.mode, device)
        if any(pane.needs_card for pane in self.panes):
            self.refuse(say("kiosk.duel.wait_to_join"))

    def _go_on(self, wishes: Sequence[Route]) -> None:
        """Follow a wish that all share. Otherwise those who want more take their places again."""
        route: Route
        if self._joining:
            route = self._joining
        elif len(set(wishes)) == 1:
            route = wishes[0]
        else:
            route = Gather(self.mode) if Play(self.mode, together=True) in wishes else Title()
        for pane in self.panes:
            pane.go_on()
        self.go(route)


class SeatResult(SeatPane):
    def __init__(self, scene: GroupResults, result: RunResult, seat: int) -> None:
        super().__init__(seat_devices(scene.context.window.seating, seat), scene.canvas)
        self.result, self.seat = result, seat
        self.view = ResultView(self, scene, result)
        self.wish: Route | None = None  # where its player wants to go
        self._context = scene.context
        self._untouched_seconds = 0.0

    @property
    def needs_card(self) -> bool:
        """Whether its player may still want the card: they have not gone on, nor gone away."""
        is_present = self._untouched_seconds < self._context.store.config.idle.game
        has_code = self.result.score is not None and not self.result.is_locked
        return self.view.is_signing or (has_code and is_present and not self.wish)

    def watched(self) -> object:
        return self.view.watched(), self.wish, self._context.visit.is_used_up

    def question(self) -> object:
        return self.view.question(), self.wish

    def build(self, form: FormFactor) -> Node:
        again, label = Play(self.result.outcome.mode, together=True), say("kiosk.board.again")
        exits = exit_row(self._context, again, label, not self.view.asks_for_name, self._choose)
        if self.wish:
            waiting = say("kiosk.duel.waiting")
            exits = Row(
                Paragraph(waiting, TypeSize.PROMPT, theme.GOLD, align=Align.CENTRE, grow=1),
                Button("stay", say("button.back"), self.back, "back", least_width=Width.BUTTON),
                height=KioskSize.BUTTON,
            )
        return Layers(self.view.build(form, exits), padding=Gap.WIDE)

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        self._untouched_seconds += seconds
        if self.view.is_signing and self._untouched_seconds >= self._context.store.config.idle.game:
            self.view.back()

    def after_input(self) -> None:
        self._untouched_seconds = 0

    def back(self) -> None:
        if not self.view.back():
            self.wish = None

    def go_on(self) -> None:
        """Forget a player who leaves. The wish is spent, since a question may lead back here."""
        if self.wish == NextVisitor():
            self.result.player.forget_name()
        self.wish = None

    def _choose(self, route: Route) -> None:
        self.wish = route
