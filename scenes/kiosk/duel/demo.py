"""One round of a duel that plays itself, for the attract loop."""

from collections.abc import Sequence

from game.kiosk.visit import Player
from game.match.match import fresh_seed
from scenes.kiosk.attract_scene import AttractScene
from scenes.kiosk.context import KioskContext
from scenes.kiosk.duel.pane import DuelPane
from scenes.kiosk.duel.rounds import Rounds
from scenes.kiosk.duel.scene import duel_stage
from scenes.ui import FormFactor, Node

_SECONDS_A_PIECE = (1.5, 1.9)  # for each duellist
_VERDICT_SECONDS = 2


class DuelDemo(AttractScene):
    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        self.rounds = Rounds([Player(0), Player(1)], fresh_seed(), history=None)
        self._panes = [DuelPane(context, self.rounds, seat, None) for seat in (0, 1)]

    @property
    def finished(self) -> bool:
        return self.rounds.verdict_seconds >= _VERDICT_SECONDS

    def stage(self, form: FormFactor) -> Node:
        return duel_stage(form, self.context, self.rounds, self._panes)

    def seat_panes(self) -> Sequence[DuelPane]:
        return self._panes

    def update(self, seconds: float) -> None:
        rounds, before = self.rounds, self.rounds.solving_seconds
        if not self.finished:
            rounds.update(min(seconds, _VERDICT_SECONDS - rounds.verdict_seconds))
        for pane, pace in zip(self._panes, _SECONDS_A_PIECE, strict=True):
            if pane.view.session.solving and rounds.solving_seconds // pace > before // pace:
                pane.bench.place_next()
                pane.view.check()
        super().update(seconds)
