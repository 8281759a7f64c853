"""The race: a countdown, one human at a workbench against the hourglass, and how it ended."""

import math
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from pygame import FRect

from game.base.text import Phrase, phrase, say
from game.core.move import Move
from game.enigma.events import Event
from game.enigma.moves import GiveUp, Solve
from game.enigma.race_clock import RaceClock
from game.enigma.table import Table, View
from game.match.record import Attempt
from game.puzzles.kinds import fingerprint
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.motion import ease, progress_between
from scenes.enigma import briefing, race_panels
from scenes.kit.controls import Button, Style, Tip, Widget
from scenes.kit.skin import BRASS
from scenes.puzzles.bench_scene import BenchScene
from scenes.puzzles.benches import AnyBench
from scenes.puzzles.briefing import Briefing
from scenes.puzzles.layout import Layout
from scenes.sound import Ambience, Cue
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm
from scenes.table.scene import TableScene
from scenes.table.turn_signal import draw_border

COUNTDOWN_SECONDS = 3
# The save runs ahead of the clock, so that even killing the game gives no time back.
_SAVED_AHEAD_MS = 1000
# Once the human is done, the clock runs true for a moment, hurries to the end, and rests there.
_HURRY_FROM, _HURRY_UNTIL, _LEAVE_AT = 0.9, 2.4, 3.2


class RacePhase(Enum):
    READY = auto()
    COUNTDOWN = auto()
    SOLVING = auto()
    DONE = auto()


class RaceScene(BenchScene):
    def __init__(
        self,
        context: Context,
        host: TableScene[View, Event, Table],
        race_clock: RaceClock,
        bench: AnyBench,
    ) -> None:
        super().__init__(context)
        self.race_clock = race_clock
        self.bench = bench
        self.host = host
        self.seat = race_clock.seat
        self._seats = host.match.seats
        self.phase = RacePhase.READY if self.needs_briefing() else RacePhase.COUNTDOWN
        self._flip_heard = race_clock.relaxed
        self._outcome: Move | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.phase is RacePhase.COUNTDOWN and self.phase_seconds >= COUNTDOWN_SECONDS:
            self._enter(RacePhase.SOLVING)
            self._save_clock(_SAVED_AHEAD_MS)
            self._note_shown()
        elif self.phase is RacePhase.SOLVING:
            self.race_clock.ms = min(
                self.race_clock.ms + seconds * 1000, self.race_clock.deadline_ms + 1
            )
            if self.race_clock.ms > self.race_clock.deadline_ms:
                self._fail()
            elif self.race_clock.ms >= self.host.match.attempt(self.seat).ms - _SAVED_AHEAD_MS / 4:
                self._save_clock(_SAVED_AHEAD_MS)
        elif self.phase is RacePhase.DONE:
            self._skip_ahead()
        if self.race_clock.flipped_ms is not None and not self._flip_heard:
            self._flip_heard = True
            sound.play(Cue.HOURGLASS)

    @property
    def solving(self) -> bool:
        return self.phase is RacePhase.SOLVING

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

    @property
    def awaits_ready(self) -> bool:
        return self.phase is RacePhase.READY

    def briefing(self) -> Briefing | None:
        if self.phase not in (RacePhase.READY, RacePhase.COUNTDOWN):
            return None
        name = self.host.name_of(self.race_clock.seat) if self.host.on_couch else None
        return briefing.briefing_for(self.race_clock, name)

    def controls(self) -> Iterator[Widget]:
        yield from super().controls()
        if self.solving:
            place, label = self.layout.beside_menu, say("button.give_up")
            yield Button("give-up", place, self._ask, label, "give-up", Style.DANGER, aside=True)
        elif self.phase is RacePhase.DONE:
            yield self.main_button("continue", self.close, say("button.continue"), "next")

    def after_input(self) -> None:
        if self._outcome is None and self._seats != self.host.match.seats:
            self.close()  # a seat was handed over, so the table arranges the race anew
        elif self.phase is RacePhase.SOLVING and (answer := self.bench.solution()) is not None:
            ms = self.race_clock.times[self.race_clock.seat] = int(self.race_clock.ms)
            sound.play(Cue.SOLVE)
            self.keep_time(ms)
            self._finish(Solve(self.race_clock.seat, ms, answer))

    def keep_time(self, ms: int) -> None:
        """Store a lone player's time. On a couch nobody knows whose personal best it would be."""
        if not self.host.on_couch:
            puzzle = self.bench.puzzle
            self.context.history.record_solve(puzzle.kind, puzzle.known_grade, ms, "race")

    def pause(self) -> None:
        self.host.back()

    def lose_focus(self) -> None:
        if self.phase in (RacePhase.COUNTDOWN, RacePhase.SOLVING):
            self.pause()

    def stop(self) -> None:
        if self.phase is RacePhase.SOLVING:
            self._save_clock(0)

    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        clock, seats = self.race_clock, self.host.match.seats
        briefing.draw_stake(canvas, layout, clock.table, clock.seat, self.host.name_of(clock.seat))
        if self.phase is RacePhase.COUNTDOWN:
            briefing.draw_countdown(canvas, layout, COUNTDOWN_SECONDS - self.phase_seconds)
        race_panels.draw_race_column(canvas, layout.right, clock, seats, self.solving, self.now)

    def draw_above(self, canvas: Canvas) -> None:
        if self.host.on_couch:
            draw_border(canvas, self.race_clock.seat)
        super().draw_above(canvas)
        if isinstance(self._outcome, Solve):
            tray, alpha = self.bench.tray, progress_between(self.phase_seconds, 0, 0.2)
            canvas.draw(race_panels.triumph(self._outcome.ms), tray.center, alpha=alpha)

    def needs_briefing(self) -> bool:
        """Return False only for a lone player who is surely ready for the countdown."""
        seat, chamber = self.race_clock.seat, self.bench.puzzle.kind
        rounds = {
            step.table.round
            for step in self.host.match.history
            if seat in step.table.holdings and step.table.holdings[seat].chamber == chamber
        }
        is_new, resumed = rounds == {self.race_clock.table.round}, self.race_clock.ms > 0
        return is_new or resumed or self.host.on_couch or not self.context.window.focused

    def _enter(self, phase: RacePhase) -> None:
        self.phase, self.phase_seconds = phase, 0
        self.input.tips.clear()

    def _save_clock(self, ahead_ms: int) -> None:
        attempt = Attempt(math.ceil(self.race_clock.ms) + ahead_ms, self.bench.saved_pieces())
        self.host.match.save_attempts({self.seat: attempt})

    def _note_shown(self) -> None:
        history, puzzle = self.context.history, self.bench.puzzle
        history.note_shown([fingerprint(puzzle)])
        history.note_bench(puzzle.kind)

    def begin(self) -> None:
        self._enter(RacePhase.COUNTDOWN)

    def _ask(self) -> None:
        self.push(Confirm(self.context, BRASS, "give_up", self._fail), fade=False)

    def _fail(self) -> None:
        sound.play(Cue.FAIL)
        self.bench.show_solution()
        self._finish(GiveUp(self.race_clock.seat))

    def _finish(self, outcome: Move) -> None:
        self._outcome, self.race_clock.stopped_ms = outcome, self.race_clock.ms
        self.bench.put_down()
        self._enter(RacePhase.DONE)
        self.input.debounce()
        for move in (*self.race_clock.bot_moves, outcome):
            self.host.play(move)

    def _skip_ahead(self) -> None:
        true_ms = self.race_clock.used_ms + 1000 * min(self.phase_seconds, _HURRY_FROM)
        hurry = ease(progress_between(self.phase_seconds, _HURRY_FROM, _HURRY_UNTIL))
        self.race_clock.ms = true_ms + max(0, self.race_clock.end_ms - true_ms) * hurry
        if (
            isinstance(self._outcome, Solve)
            and self.phase_seconds >= _LEAVE_AT
            and not self.race_clock.later
        ):
            self.close()

    def prompt(self) -> Phrase:
        name = self.host.name_of(self.race_clock.seat)
        match self.phase:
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
