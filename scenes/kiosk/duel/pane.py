"""One duellist's part of the screen."""

from collections.abc import Iterator

from game.base.text import Phrase, phrase
from game.kiosk.duel import WINS_NEEDED
from scenes.arcade import ornaments
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import words
from scenes.draw.motion import progress_between
from scenes.draw.scenery import draw_inset
from scenes.enigma.race.layout import PaneLayout
from scenes.kiosk.duel.rounds import RoundPhase, Rounds
from scenes.kit import frames
from scenes.kit.controls import Button, Widget
from scenes.kit.panels import dim_overlay, panel
from scenes.kit.players import portrait, seat_colour
from scenes.kit.skin import BRASS
from scenes.puzzles.bench_pane import BenchPane
from scenes.stack.pane import SeatPane
from scenes.stack.scene import Scene
from scenes.table.turn_signal import draw_border


class DuelPane(BenchPane, SeatPane):
    skin = BRASS

    def __init__(self, scene: Scene, rounds: Rounds, seat: int) -> None:
        super().__init__((), scene.canvas)
        self.seat = seat
        self.layout = PaneLayout(self.screen)
        self._scene, self._rounds = scene, rounds
        self._scenery = scene.context.scenery("enigma")
        self._place = rounds.players[seat].place or 0
        self._take_bench()

    @property
    def solving(self) -> bool:
        return self._rounds.phase is RoundPhase.SOLVING

    @property
    def _puzzle_shows(self) -> bool:
        """A pause hides the puzzle, or it would give time to think."""
        return self._rounds.phase is not RoundPhase.INTRO and self._scene.is_top

    def arrange(self) -> None:
        self.layout = PaneLayout(self.screen)
        self.bench.arrange(self.layout.tray, frames.inside_frame(self.layout.bench))

    def update(self, seconds: float) -> None:
        if self.bench is not self._rounds.benches[self.seat]:
            self._take_bench()
            self.input.interrupt()
            self.focus.move_to(None)
            self.arrange()
        self.update_bench(seconds, self._scene.settings)

    def after_input(self) -> None:
        self._rounds.check(self.seat)

    def controls(self) -> Iterator[Widget]:
        if self.input.devices:
            yield Button("menu", self.layout.menu, self._scene.back, icon="pause", aside=True)
            if self.solving:
                yield from self.bench.buttons(self.layout.tools)

    def back(self) -> None:
        if not (self.solving and self.bench.escape()):
            self._scene.back()

    def prompt(self) -> Phrase:
        rounds = self._rounds
        if rounds.phase is RoundPhase.INTRO:
            return phrase("kiosk.duel.aim", count=WINS_NEEDED)
        if self.solving:
            return self.bench.task()
        if rounds.winner is None:
            return phrase("kiosk.duel.nobody")
        return phrase("kiosk.duel.won", name=rounds.players[rounds.winner].seat.shown_name)

    def draw(self, canvas: Canvas) -> None:
        layout, rounds = self.layout, self._rounds
        self._draw_standing(canvas)
        frames.draw_prompt(canvas, layout.prompt, None, self.prompt())
        well = layout.bench.union(layout.tray) if rounds.phase is RoundPhase.INTRO else layout.bench
        draw_inset(canvas, self._scenery, "well", frames.inside_frame(well), 0)
        if rounds.phase is RoundPhase.INTRO:
            rounds.intro.draw(canvas, well, self.bench.device)
        else:
            canvas.draw(panel(BRASS, layout.tray.size, ornate=True), layout.tray.center)
        if self._puzzle_shows:
            self.bench.draw(canvas, self._scene.now)
        frames.draw_frame(canvas, well)
        draw_border(canvas, self._place)

    def draw_above(self, canvas: Canvas) -> None:
        rounds, layout = self._rounds, self.layout
        if self._puzzle_shows:
            self.bench.draw_loose_pieces(canvas)
        if rounds.phase is not RoundPhase.DECIDED:
            return
        if rounds.winner == self.seat:
            grown = progress_between(rounds.verdict_seconds, 0, 0.4)
            ornaments.draw_fireworks(canvas, layout.bench, rounds.verdict_seconds, 3)
            ornaments.draw_popping(canvas, ornaments.star(280), layout.tray.center, grown)
        else:
            canvas.draw(dim_overlay(layout.bench.size, 0.5), layout.bench.center)

    def _draw_standing(self, canvas: Canvas) -> None:
        rect, colour = self.layout.name, seat_colour(canvas, self._place)
        canvas.draw(panel(BRASS, rect.size, colour), rect.center)
        canvas.draw(portrait(self._place, rect.height - 16), (rect.x + 52, rect.centery))
        name = self._rounds.players[self.seat].seat.shown_name
        canvas.draw(
            words(name, 46, colour, fit=rect.width - 124), (rect.x + 106, rect.centery), "left"
        )
        stars = ornaments.star_row(len(self._rounds.duel.wins[self.seat]), 72)
        canvas.draw(stars, self.layout.give_up.center)

    def _take_bench(self) -> None:
        self.bench = self._rounds.benches[self.seat]
        self.bench.compact, self.bench.refuse = True, self.refuse
