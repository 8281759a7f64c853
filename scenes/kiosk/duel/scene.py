"""The duel's split screen."""

from collections.abc import Sequence
from functools import partial

from game.puzzles.session import PuzzlePhase
from scenes.input.devices import Device
from scenes.kiosk.duel.pane import DuelPane
from scenes.kiosk.duel.rounds import Rounds
from scenes.kiosk.routes import EndRun, PauseVisit
from scenes.kiosk.split import seat_devices
from scenes.kit.skin import BRASS
from scenes.puzzles.hourglass import GlassState
from scenes.puzzles.sand import hourglass
from scenes.puzzles.split import split_screen
from scenes.sound import Ambience, Music
from scenes.stack.context import Context
from scenes.stack.pane import PaneSlot
from scenes.stack.scene import IdleLimit, Scene
from scenes.ui import FormFactor, Layers, Node, Painted, backdrop_of


class DuelScene(Scene):
    skin = BRASS
    music = Music.CHASE
    back_to = PauseVisit()

    def __init__(self, context: Context, rounds: Rounds) -> None:
        super().__init__(context)
        self.rounds = rounds
        seats = range(len(rounds.players))
        self.panes = [DuelPane(context, rounds, seat, self.back) for seat in seats]
        for pane in self.panes:
            pane.input.devices = seat_devices(context.window.seating, pane.seat)

    def build(self, form: FormFactor) -> Node:
        return duel_stage(form, self.context, self.rounds, self.panes)

    def seat_panes(self) -> Sequence[DuelPane]:
        return self.panes

    def players_with(self, device: Device) -> list[str]:
        seats = self.context.window.seating.holders(device)
        return [self.rounds.players[seat].seat.shown_name for seat in seats]

    def update(self, seconds: float) -> None:
        self.rounds.update(seconds)
        if self.rounds.is_finished:
            self.go(EndRun())

    def stop(self) -> None:
        self.rounds.pause()

    def ambience(self) -> Ambience | None:
        if self.rounds.phase is not PuzzlePhase.SOLVING:
            return None
        return Ambience.LAST_SECONDS if self.rounds.sand.is_urgent else Ambience.SAND

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.PUZZLE


def duel_stage(
    form: FormFactor, context: Context, rounds: Rounds, panes: Sequence[DuelPane]
) -> Node:
    """Return the duellists' panes, around the round's hourglass."""
    scenery = context.scenery("enigma")

    def glass() -> GlassState:
        sand = rounds.sand
        return GlassState(sand.share, context.window.now, rounds.solving_seconds, sand.is_urgent)

    slots = [partial(PaneSlot, pane) for pane in panes]
    return Layers(
        Painted(backdrop_of(scenery), still=True),
        split_screen(form, slots, hourglass(glass), context.settings.flat_table),
    )
