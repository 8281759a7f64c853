"""The race: a countdown, one human at a workbench against the hourglass, and how it ended."""

import math
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from pygame import FRect

from game.base.text import Phrase, phrase, say
from game.core.protocol import Move
from game.enigma.events import Event
from game.enigma.moves import GiveUp, Solve
from game.enigma.race_clock import RaceClock
from game.enigma.table import Table, View
from game.puzzles import fingerprint
from scenes import sound
from scenes.app.app import App
from scenes.draw.canvas import Canvas
from scenes.draw.motion import ease, span
from scenes.draw.scenery import draw_backdrop
from scenes.enigma import briefing, race_panels
from scenes.kit import frames
from scenes.kit.controls import Button, Control, Style, Tip, around
from scenes.kit.corner import menu_button
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.puzzles.bench_scene import BenchScene
from scenes.puzzles.benches import AnyBench
from scenes.puzzles.benches.how_to import draw_how_to
from scenes.puzzles.layout import Layout
from scenes.sound import Ambience, Cue
from scenes.stack.dialogs import Confirm
from scenes.table.scene import TableScene
from scenes.table.turn_signal import draw_border

COUNTDOWN_SECONDS = 3
# The save runs ahead of the clock, so that even killing the game gives no time back.
_BOOKED_AHEAD_MS = 1000
# Once the human is done, the clock runs true for a moment, hurries to the end, and rests there.
_HURRY_FROM, _HURRY_UNTIL, _LEAVE_AT = 0.9, 2.4, 3.2


class RacePhase(Enum):
    READY = auto()
    COUNTDOWN = auto()
    SOLVING = auto()
    DONE = auto()


class RaceScene(BenchScene):
    skin = BRASS

    def __init__(
        self, app: App, host: TableScene[View, Event, Table], race_clock: RaceClock, bench: AnyBench
    ) -> None:
        super().__init__(app)
        self.race_clock = race_clock
        self.bench = bench
        self.host = host
        self._seats = host.match.seats
        self.stage = RacePhase.READY if self.needs_briefing() else RacePhase.COUNTDOWN
        self._in_stage = 0.0
        self._flip_heard = race_clock.relaxed
        self._outcome: Move | None = None
        self._arrange()

    def update(self, seconds: float) -> None:
        self._arrange()
        self._in_stage += seconds
        self.update_bench(seconds)
        if self.stage is RacePhase.COUNTDOWN and self._in_stage >= COUNTDOWN_SECONDS:
            self._enter(RacePhase.SOLVING)
            self._book_time(_BOOKED_AHEAD_MS)
            self._note_shown()
        elif self.stage is RacePhase.SOLVING:
            self.race_clock.ms = min(
                self.race_clock.ms + seconds * 1000, self.race_clock.deadline_ms + 1
            )
            if self.race_clock.ms > self.race_clock.deadline_ms:
                self._fail()
            elif (
                self.race_clock.ms
                >= self.host.match.clock(self.race_clock.seat) - _BOOKED_AHEAD_MS / 4
            ):
                self._book_time(_BOOKED_AHEAD_MS)
        elif self.stage is RacePhase.DONE:
            self._skip_ahead()
        if self.race_clock.flipped_ms is not None and not self._flip_heard:
            self._flip_heard = True
            sound.play(Cue.HOURGLASS)

    @property
    def solving(self) -> bool:
        return self.stage is RacePhase.SOLVING

    def ambience(self) -> Ambience | None:
        race_clock = self.race_clock
        if not self.solving or race_clock.relaxed:
            return None
        if race_clock.deadline_ms - race_clock.ms <= race_panels.WARNING_SECONDS * 1000:
            return Ambience.LAST_SECONDS
        return None if race_clock.flipped_ms is None else Ambience.SAND

    def tips(self) -> Iterable[Tip]:
        yield from super().tips()
        column = Layout(self.screen).right
        yield Tip(FRect(column.topleft, (column.width, 656)), briefing.sand_rule(self.race_clock))

    def controls(self) -> Iterator[Control]:
        layout = Layout(self.screen)
        yield menu_button(self.screen, self.back)
        middle = around(layout.tools.center, (420, layout.tools.height))
        if self.stage is RacePhase.READY:
            start = around(
                (layout.bench.centerx, layout.bench.centery + briefing.START_BELOW), (420, 96)
            )
            yield Button("ready", start, self._count_down, say("race.ready"), "play", Style.PRIMARY)
        elif self.stage is RacePhase.SOLVING:
            label = say("button.give_up")
            place = layout.beside_menu
            yield Button("give-up", place, self._ask, label, "give-up", Style.DANGER, aside=True)
            yield from self.bench.buttons(layout.tools)
        elif self.stage is RacePhase.DONE:
            label = say("button.continue")
            yield Button("continue", middle, self.app.pop, label, "next", Style.PRIMARY)

    def after_input(self) -> None:
        if self._outcome is None and self._seats != self.host.match.seats:
            self.app.pop()  # a seat was handed over, so the table arranges the race anew
        elif self.stage is RacePhase.SOLVING and (answer := self.bench.solution()) is not None:
            ms = self.race_clock.times[self.race_clock.seat] = int(self.race_clock.ms)
            sound.play(Cue.SOLVE)
            self.keep_time(ms)
            self._finish(Solve(self.race_clock.seat, ms, answer))

    def keep_time(self, ms: int) -> None:
        """On a couch nobody knows whose personal best it would be."""
        if not self.host.on_couch:
            self.app.flow.record_solve(self.bench.puzzle, ms, "race", assisted=False)

    def back(self) -> None:
        if not self.bench.escape():
            self.host.back()

    def lose_focus(self) -> None:
        if self.stage in (RacePhase.COUNTDOWN, RacePhase.SOLVING):
            self.host.back()

    def stop(self) -> None:
        if self.stage is RacePhase.SOLVING:
            self._book_time(0)

    def draw(self, canvas: Canvas) -> None:
        self._arrange()  # under an overlay there is no update, and the window may be resized
        layout, now, scenery = Layout(self.screen), self.app.now, self.host.scenery
        draw_backdrop(canvas, scenery, ("backdrop",), now)
        table, seat = self.race_clock.table, self.race_clock.seat
        name = self.host.name_of(seat)
        briefing.draw_stake(canvas, layout, table, seat, name)
        frames.draw_prompt(canvas, layout.prompt, self.race_clock.seat, self.prompt())
        frames.draw_well(canvas, scenery, layout.bench, now)
        canvas.draw(panel(BRASS, self.bench.tray.size, ornate=True), self.bench.tray.center)
        if self.puzzle_shows:
            self.bench.draw(canvas, now)
        elif self.stage is not RacePhase.SOLVING:
            briefing.draw_rules(
                canvas, layout, self.race_clock, name if self.host.on_couch else None
            )
        if self.stage is RacePhase.READY:
            middle = layout.bench.centerx, layout.bench.centery + briefing.HOW_TO_BELOW
            draw_how_to(canvas, middle, self.bench.puzzle.kind, self._in_stage, self.bench.device)
        if self.stage is RacePhase.COUNTDOWN:
            briefing.draw_countdown(canvas, layout, COUNTDOWN_SECONDS - self._in_stage)
        frames.draw_frame(canvas, layout.bench)
        seats, racing = self.host.match.seats, self.stage is RacePhase.SOLVING
        race_panels.draw_race_column(canvas, layout.right, self.race_clock, seats, racing, now)

    def draw_above(self, canvas: Canvas) -> None:
        if self.host.on_couch:
            draw_border(canvas, self.race_clock.seat)
        if self.puzzle_shows:
            self.bench.draw_loose_pieces(canvas)
        if isinstance(self._outcome, Solve):
            tray, alpha = self.bench.tray, span(self._in_stage, 0, 0.2)
            canvas.draw(race_panels.triumph(self._outcome.ms), tray.center, alpha=alpha)

    @property
    def puzzle_shows(self) -> bool:
        """Never while the clock is stopped, or pausing would be a free look."""
        return self.stage is RacePhase.DONE or (
            self.stage is RacePhase.SOLVING and self.app.scene is self
        )

    def needs_briefing(self) -> bool:
        """The countdown starts by itself only for a lone player who is surely ready for it."""
        seat, chamber = self.race_clock.seat, self.bench.puzzle.kind
        rounds = {
            step.table.round
            for step in self.host.match.history
            if seat in step.table.holdings and step.table.holdings[seat].chamber == chamber
        }
        is_new, resumed = rounds == {self.race_clock.table.round}, self.race_clock.ms > 0
        return is_new or resumed or self.host.on_couch or not self.app.focused

    def _arrange(self) -> None:
        layout = Layout(self.screen)
        self.bench.arrange(layout.tray, frames.inside_frame(layout.bench))

    def _enter(self, stage: RacePhase) -> None:
        self.stage, self._in_stage = stage, 0
        self.app.tips.clear()

    def _book_time(self, ahead_ms: int) -> None:
        self.host.match.set_clock(self.race_clock.seat, math.ceil(self.race_clock.ms) + ahead_ms)

    def _note_shown(self) -> None:
        history, puzzle = self.app.flow.home.history, self.bench.puzzle
        history.note_shown([fingerprint(puzzle)])
        history.note_bench(puzzle.kind)

    def _count_down(self) -> None:
        self._enter(RacePhase.COUNTDOWN)

    def _ask(self) -> None:
        self.app.push(Confirm(self.app, BRASS, "give_up", self._fail), fade=False)

    def _fail(self) -> None:
        sound.play(Cue.FAIL)
        self.bench.show_solution()
        self._finish(GiveUp(self.race_clock.seat))

    def _finish(self, outcome: Move) -> None:
        self._outcome, self.race_clock.stopped_ms = outcome, self.race_clock.ms
        self.bench.put_down()
        self._enter(RacePhase.DONE)
        self.app.debounce()
        for move in (*self.race_clock.bot_moves, outcome):
            self.host.play(move)

    def _skip_ahead(self) -> None:
        true_ms = self.race_clock.used_ms + 1000 * min(self._in_stage, _HURRY_FROM)
        hurry = ease(span(self._in_stage, _HURRY_FROM, _HURRY_UNTIL))
        self.race_clock.ms = true_ms + max(0, self.race_clock.end_ms - true_ms) * hurry
        if (
            isinstance(self._outcome, Solve)
            and self._in_stage >= _LEAVE_AT
            and not self.race_clock.later
        ):
            self.app.pop()

    def prompt(self) -> Phrase:
        name = self.host.name_of(self.race_clock.seat)
        match self.stage:
            case RacePhase.READY | RacePhase.COUNTDOWN:
                used = int(self.race_clock.ms / 1000)
                return phrase(
                    "race.resuming" if used else "race.get_ready", name=name, seconds=used
                )
            case RacePhase.SOLVING:
                return self.bench.task()
            case RacePhase.DONE if isinstance(self._outcome, Solve):
                return phrase(
                    "race.provisional"
                    if self.race_clock.later and not self.race_clock.relaxed
                    else "race.won",
                    name=name,
                )
            case RacePhase.DONE:
                late = self.race_clock.used_ms > self.race_clock.deadline_ms
                key = "race.out_of_sand" if late else "race.lost"
                return phrase(key if self.bench.solution() else "race.unsolvable")
