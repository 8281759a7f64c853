"""One round of a duel that plays itself, for the attract loop."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.kiosk.visit import Player
from game.match.match import fresh_seed
from scenes.draw.canvas import Canvas
from scenes.draw.scenery import draw_backdrop
from scenes.kiosk.attract_scene import AttractScene
from scenes.kiosk.context import KioskContext
from scenes.kiosk.duel.pane import DuelPane
from scenes.kiosk.duel.rounds import RoundPhase, Rounds
from scenes.kiosk.duel.scene import draw_sand
from scenes.puzzles.split import split_screen
from scenes.stack.pane import PaneSlot
from scenes.ui import FormFactor, Layers, Node, Painted

_SECONDS_A_PIECE = (1.5, 1.9)  # for each duellist
_VERDICT_SECONDS = 2


class DuelDemo(AttractScene):
    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        self.rounds = Rounds([Player(0), Player(1)], fresh_seed(), history=None)
        self._panes = [DuelPane(self, self.rounds, seat) for seat in (0, 1)]
        self._scenery = context.scenery("enigma")

    @property
    def finished(self) -> bool:
        return self.rounds.verdict_seconds >= _VERDICT_SECONDS

    def seat_panes(self) -> Sequence[DuelPane]:
        return self._panes

    def stage(self, form: FormFactor) -> Node:
        slots = [partial(PaneSlot, pane) for pane in self._panes]
        split = split_screen(form, slots, Painted(self._paint_sand), self.settings.flat_table)
        return Layers(Painted(self._paint_backdrop), split)

    def update(self, seconds: float) -> None:
        rounds, before = self.rounds, self.rounds.solving_seconds
        if not self.finished:
            rounds.update(min(seconds, _VERDICT_SECONDS - rounds.verdict_seconds))
        for seat, pace in enumerate(_SECONDS_A_PIECE):
            if (
                rounds.phase is RoundPhase.SOLVING
                and rounds.solving_seconds // pace > before // pace
            ):
                rounds.benches[seat].place_next()
                rounds.check(seat)
        super().update(seconds)

    def _paint_backdrop(self, canvas: Canvas, _room: FRect) -> None:
        draw_backdrop(canvas, self._scenery, ("backdrop",), 0)

    def _paint_sand(self, canvas: Canvas, room: FRect) -> None:
        draw_sand(canvas, room, self.rounds, self.now)
