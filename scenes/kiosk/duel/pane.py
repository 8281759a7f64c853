"""One duellist's part of the screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.base.text import Phrase, phrase
from game.kiosk.duel import WINS_NEEDED
from game.puzzles.session import PuzzlePhase
from scenes.arcade import ornaments
from scenes.arcade.panels import fireworks
from scenes.draw.canvas import Canvas
from scenes.draw.motion import progress_between
from scenes.kiosk.duel.rounds import Rounds
from scenes.kiosk.venue import KioskVenue
from scenes.kit.players import portrait, seat_colour
from scenes.kit.skin import BRASS
from scenes.kit.stars import star, star_row
from scenes.puzzles.sand import sand_gauge
from scenes.puzzles.split import name_plate, seat_border
from scenes.puzzles.view import BenchView
from scenes.puzzles.workbench import Surroundings, workbench
from scenes.stack.context import Context
from scenes.stack.dialog import dimming
from scenes.stack.pane import SeatPane
from scenes.stack.pausing import pause_for_all
from scenes.theme import BenchSize, IconSize
from scenes.ui import Button, Child, FormFactor, Image, Layers, Node, Painted

_LOSERS_DIMMING = 0.5
_POPPING_SECONDS = 0.4


class DuelPane(SeatPane):
    """A duellist's bench. Without `pause` it is a picture for the attract loop, with no buttons."""

    skin = BRASS

    def __init__(
        self, context: Context, rounds: Rounds, seat: int, pause: Callable[[], None] | None
    ) -> None:
        super().__init__((), context.window.canvas)
        self.seat = seat
        self._context, self._rounds, self._pause = context, rounds, pause
        self._place = rounds.players[seat].place or 0
        self._follow_round()

    def build(self, form: FormFactor) -> Node:
        rounds, session = self._rounds, self.view.session
        name, face = (
            rounds.players[self.seat].seat.shown_name,
            portrait(self._place, IconSize.LARGE),
        )
        menu = self._pause and Button("menu", "", self._pause, "pause", aside=True)
        around = Surroundings(
            self.prompt(),
            heading=name_plate(face, name, seat_colour(self.canvas, self._place)),
            corner=[menu, Image(star_row(len(rounds.duel.wins[self.seat]), IconSize.LARGE))],
            main=[] if session.solving and self._pause else [Node()],
        )
        if session.solving:
            around.over_board = sand_gauge(lambda: rounds.sand)
        elif session.done:
            around.over_board, around.over_tray = self._verdict()
        else:
            around.briefing = KioskVenue().briefing(form, self.view)
        return Layers(workbench(form, self.view, around), seat_border(self._place))

    def watched(self) -> object:
        return self.view.watched()

    def question(self) -> object:
        return self.view.session

    def update(self, seconds: float) -> None:
        if self.view.session is not self._rounds.sessions[self.seat]:
            self.input.interrupt()
            self.focus.move_to(None)
            self._follow_round()
        self.view.animate(seconds)

    def back(self) -> None:
        if self._pause and not self.view.escape():
            pause_for_all(self, self.input.device, self._pause)

    def prompt(self) -> Phrase:
        rounds, phase = self._rounds, self.view.session.phase
        if phase is PuzzlePhase.SOLVING:
            return self.bench.task()
        if phase is not PuzzlePhase.DONE:
            return phrase("kiosk.duel.aim", count=WINS_NEEDED)
        if rounds.winner is None:
            return phrase("kiosk.duel.nobody")
        return phrase("kiosk.duel.won", name=rounds.players[rounds.winner].seat.shown_name)

    def _follow_round(self) -> None:
        rounds, seat = self._rounds, self.seat
        self.bench, win = rounds.benches[seat], partial(rounds.decide, seat)
        self.view = BenchView(self, self._context, rounds.sessions[seat], win, self.bench)

    def _verdict(self) -> tuple[Child, Child]:
        """Return what lies over the board and over the tray once the round is decided."""
        if self.view.session.solved:
            return fireworks(lambda: self.view.session.phase_seconds, 3), Painted(self._paint_star)
        return dimming(_LOSERS_DIMMING), None

    def _paint_star(self, canvas: Canvas, rect: FRect) -> None:
        grown = progress_between(self.view.session.phase_seconds, 0, _POPPING_SECONDS)
        ornaments.draw_popping(canvas, star(BenchSize.TRAY), rect.center, grown)
