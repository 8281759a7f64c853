"""One racer's pane of a split screen. Nothing that happens in it stops the others' clock."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.base.text import Phrase, phrase, say
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import shadowed
from scenes.draw.lettering import paragraph, words
from scenes.draw.scenery import draw_inset
from scenes.enigma.map import tiles
from scenes.enigma.race import briefing, signals
from scenes.enigma.race.layout import PaneLayout
from scenes.enigma.race.live import COUNTDOWN_SECONDS, LiveRace, RacePhase, Runner
from scenes.kit import frames
from scenes.kit.controls import Button, Style, Widget, split_left, split_top
from scenes.kit.panels import panel
from scenes.kit.players import seat_colour
from scenes.kit.skin import BRASS
from scenes.puzzles.bench_pane import BenchPane
from scenes.puzzles.benches.how_to import draw_how_to
from scenes.puzzles.benches.tray import TEXT_SIZE, is_wide
from scenes.stack.pane import SeatPane
from scenes.stack.scene import Scene
from scenes.table.turn_signal import draw_border

_GUARD_SECONDS = 1.0  # after an outcome, when presses are still meant for the puzzle


class RacePane(BenchPane, SeatPane):
    skin = BRASS

    def __init__(self, scene: Scene, live_race: LiveRace, runner: Runner) -> None:
        super().__init__((), scene.canvas)
        self.live_race = live_race
        self.runner = runner
        self.bench = runner.bench
        self.bench.compact, self.bench.refuse = True, self.refuse
        self.layout = self.make_layout()
        self.is_ready = False
        self.asks_to_give_up = False
        self.shows_help = False
        self._scene = scene
        self._was_done = False

    @property
    def solving(self) -> bool:
        return self.live_race.is_solving(self.runner) and not (
            self.asks_to_give_up or self.shows_help
        )

    @property
    def puzzle_shows(self) -> bool:
        """An unsolved puzzle is hidden while the clock is stopped, or a pause would be free."""
        if self.runner.outcome:
            return True
        return (
            self.live_race.phase is RacePhase.SOLVING and self._scene.is_top and not self.shows_help
        )

    def make_layout(self) -> PaneLayout:
        return PaneLayout(self.screen)

    def bench_buttons(self) -> list[Button]:
        return list(self.bench.buttons(self.layout.tools))

    def arrange(self) -> None:
        self.layout = self.make_layout()
        self.bench.arrange(self.layout.tray, frames.inside_frame(self.layout.bench))

    def update(self, seconds: float) -> None:
        self.update_bench(seconds, self._scene.settings)
        if self.runner.outcome and not self._was_done:
            self._was_done, self.asks_to_give_up, self.shows_help = True, False, False
            self.input.interrupt()
            self.input.ignore_presses(_GUARD_SECONDS)

    def after_input(self) -> None:
        if self.live_race.check(self.runner):
            self.live_race.keep_time(self.runner)

    def controls(self) -> Iterator[Widget]:
        layout = self.layout
        yield Button("menu", layout.menu, self._scene.back, icon="pause", aside=True)
        if self.live_race.phase is RacePhase.READY and not self.is_ready:
            yield self._main_button("ready", self._get_ready, "race.ready", "play")
        elif self.live_race.phase is RacePhase.DONE:
            yield self._main_button("continue", self._scene.close, "button.continue", "next")
        elif self.solving:
            yield from self.bench_buttons()
            label = say("button.give_up")
            yield Button("give-up", layout.give_up, self._ask, label, "", Style.DANGER, aside=True)
        elif self.shows_help:
            yield self._main_button("no", self.back, "confirm.give_up.no", "play")
        elif self.asks_to_give_up:
            yes, no = layout.answers
            yield Button("yes", yes, self._give_up, say("confirm.give_up.yes"), "", Style.DANGER)
            yield Button("no", no, self.back, say("confirm.give_up.no"), "", Style.PRIMARY)

    def back(self) -> None:
        if self.asks_to_give_up or self.shows_help:
            self.asks_to_give_up = self.shows_help = False
        elif not (self.solving and self.bench.escape()):
            self._scene.back()

    def help(self) -> None:
        if self.live_race.is_solving(self.runner):
            self.bench.put_down()
            self.asks_to_give_up, self.shows_help = False, not self.shows_help

    def prompt(self) -> Phrase:
        if self.asks_to_give_up:
            return phrase("confirm.give_up.heading")
        if self.is_ready and self.live_race.phase is RacePhase.READY:
            return phrase("race.waiting")
        return self.live_race.prompt(self.runner)

    def draw(self, canvas: Canvas) -> None:
        layout, live_race, seat, now = (
            self.layout,
            self.live_race,
            self.runner.seat,
            self._scene.now,
        )
        draw_name(canvas, layout.name, live_race, seat)
        frames.draw_prompt(canvas, layout.prompt, None, self.prompt())
        # The scenery stands still, since four moving wells would repaint most of every frame.
        draw_inset(canvas, live_race.host.scenery, "well", frames.inside_frame(layout.bench), 0)
        canvas.draw(panel(BRASS, layout.tray.size, ornate=True), layout.tray.center)
        if self.puzzle_shows:
            self.bench.draw(canvas, now)
        elif live_race.phase is not RacePhase.SOLVING or self.shows_help:
            self.draw_briefing(canvas, live_race.phase_seconds)
        frames.draw_frame(canvas, layout.bench)
        draw_border(canvas, seat)
        if live_race.is_solving(self.runner):
            signals.draw_sand(canvas, layout.bench, live_race.clock, seat)
            if not self.asks_to_give_up:
                signals.draw_flip(canvas, layout.prompt, live_race, seat)

    def draw_above(self, canvas: Canvas) -> None:
        if self.puzzle_shows:
            self.bench.draw_loose_pieces(canvas)
        signals.draw_triumph(canvas, self.layout.tray, self.runner)

    def draw_briefing(self, canvas: Canvas, seconds: float) -> None:
        """Draw the rule, and the countdown or else how to play, `seconds` into its animation."""
        live_race, bench, kind = self.live_race, self.layout.bench, self.bench.puzzle.kind
        rule = paragraph(say(f"bench.{kind}.rule"), 42, bench.width - 90, centred=True, height=260)
        canvas.draw(rule, (bench.centerx, bench.centery - 240))
        middle = bench.centerx, bench.centery + 130
        if live_race.phase is RacePhase.COUNTDOWN:
            briefing.draw_countdown(canvas, middle, COUNTDOWN_SECONDS - live_race.phase_seconds)
        else:
            draw_how_to(canvas, middle, kind, seconds, self.bench.device)
        tray = self.layout.tray.inflate(-48, -40)
        stake, text = split_left(tray, 200) if is_wide(tray) else split_top(tray, 240)
        face = live_race.clock.table.holdings[self.runner.seat].face
        canvas.draw(shadowed(tiles.tile(face, 170)), stake.center)
        aim = briefing.terms(live_race.clock, self.runner.seat)
        lines = paragraph(aim, TEXT_SIZE + 2, text.width, centred=True, height=text.height)
        canvas.draw(lines, text.center)

    def _main_button(self, name: str, action: Callable[[], None], key: str, icon: str) -> Button:
        return Button(name, self.layout.main, action, say(key), icon, Style.PRIMARY)

    def _get_ready(self) -> None:
        self.is_ready = True

    def _ask(self) -> None:
        self.bench.put_down()
        self.asks_to_give_up = True
        self.focus.move_to("no")

    def _give_up(self) -> None:
        self.asks_to_give_up = False
        self.live_race.give_up(self.runner)


@cached_draw
def draw_name(canvas: Canvas, rect: FRect, live_race: LiveRace, seat: int) -> None:
    canvas.draw(panel(BRASS, rect.size, seat_colour(canvas, seat)), rect.center)
    face = frames.portrait(seat, live_race.host.match.seats[seat], rect.height - 10)
    canvas.draw(face, (rect.x + 52, rect.centery))
    name = words(live_race.host.name_of(seat), 46, seat_colour(canvas, seat), fit=rect.width - 124)
    canvas.draw(name, (rect.x + 106, rect.centery), "left")
