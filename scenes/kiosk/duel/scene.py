"""The duel's split screen."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.enigma.race_clock import WARNING_SECONDS
from game.kiosk.duel import ROUND_SECONDS
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import words
from scenes.draw.scenery import draw_backdrop
from scenes.kiosk.duel.pane import DuelPane
from scenes.kiosk.duel.rounds import RoundPhase, Rounds
from scenes.kiosk.routes import EndRun, Pause
from scenes.kiosk.split import place_panes, seat_devices
from scenes.kit.controls import around
from scenes.kit.skin import BRASS
from scenes.puzzles import hourglass
from scenes.sound import Ambience, Music
from scenes.stack.context import Context
from scenes.stack.scene import IdleLimit, Scene


class DuelScene(Scene):
    skin = BRASS
    music = Music.CHASE

    def __init__(self, context: Context, rounds: Rounds) -> None:
        super().__init__(context)
        self.rounds = rounds
        self.panes = [DuelPane(self, rounds, seat) for seat in range(len(rounds.players))]
        self._scenery = context.scenery("enigma")
        for pane in self.panes:
            pane.input.devices = seat_devices(context.window.seating, pane.seat)

    def seat_panes(self) -> Sequence[DuelPane]:
        return self.panes

    def arrange(self) -> None:
        self._board = place_panes(self, self.panes)

    def update(self, seconds: float) -> None:
        self.rounds.update(seconds)
        if self.rounds.is_finished:
            self.go(EndRun())

    def back(self) -> None:
        self.go(Pause())

    def ambience(self) -> Ambience | None:
        if self.rounds.phase is not RoundPhase.SOLVING:
            return None
        return Ambience.LAST_SECONDS if _is_urgent(self.rounds) else Ambience.SAND

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.PUZZLE

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self._scenery, ("backdrop",), 0)
        draw_sand(canvas, self._board, self.rounds, self.now)


def draw_sand(canvas: Canvas, board: FRect, rounds: Rounds, now: float) -> None:
    """Draw the round's hourglass between the panes, with its last seconds as a number."""
    room = around(board.center, (min(board.width, 300), min(board.height, 460)))
    left = None if rounds.phase is RoundPhase.INTRO else rounds.seconds_left / ROUND_SECONDS
    hourglass.draw_hourglass_in(canvas, room, left, rounds.solving_seconds, _is_urgent(rounds), now)
    if _is_urgent(rounds):
        canvas.draw(shadowed(words(str(math.ceil(rounds.seconds_left)), 110), 6), room.center)


def _is_urgent(rounds: Rounds) -> bool:
    return rounds.phase is RoundPhase.SOLVING and rounds.seconds_left <= WARNING_SECONDS
