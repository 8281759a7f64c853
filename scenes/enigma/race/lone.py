"""The race of one human, who has the whole screen."""

from collections.abc import Iterable, Iterator

from pygame import Vector2

from game.base.text import Phrase, say
from game.enigma.race_clock import RaceClock
from scenes.draw.canvas import Canvas
from scenes.enigma.race import briefing, panels, signals
from scenes.enigma.race.live import COUNTDOWN_SECONDS, EnigmaTable, LiveRace, RacePhase
from scenes.enigma.race.lost_pad import LostPad
from scenes.input.devices import MOUSE, Action, ActionEvent, Device
from scenes.input.pointer import control_at
from scenes.kit.controls import Button, Style, Tip, Widget
from scenes.kit.skin import BRASS
from scenes.puzzles.bench_scene import BenchScene
from scenes.puzzles.benches import AnyBench
from scenes.puzzles.briefing import Briefing, animation_point
from scenes.puzzles.layout import Layout
from scenes.sound import Ambience
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm
from scenes.table.turn_signal import draw_border

__all__ = ["RacePhase", "RaceScene"]


class RaceScene(BenchScene):
    seat: int

    def __init__(
        self, context: Context, host: EnigmaTable, race_clock: RaceClock, bench: AnyBench
    ) -> None:
        super().__init__(context)
        self.race_clock = race_clock
        self.bench = bench
        self.host = host
        self.live_race = LiveRace(host, race_clock, [bench])
        (self.runner,) = self.live_race.runners
        self.seat = self.runner.seat
        if not self.needs_briefing():
            self.live_race.count_down()

    @property
    def phase(self) -> RacePhase:
        return self.live_race.phase

    @property
    def solving(self) -> bool:
        return self.phase is RacePhase.SOLVING

    @property
    def awaits_ready(self) -> bool:
        return self.phase is RacePhase.READY

    def update(self, seconds: float) -> None:
        if self.live_race.without_pad and not self.live_race.is_outdated:
            self.lose_focus()
            return
        super().update(seconds)
        before = self.phase
        self.live_race.update(seconds)
        self.music = self.live_race.music()
        if self.phase is not before:
            self.input.tips.clear()
            if self.phase is RacePhase.DONE:
                self.input.debounce()
        if self.live_race.is_over:
            self.close()

    def ambience(self) -> Ambience | None:
        return self.live_race.ambience()

    def tips(self) -> Iterable[Tip]:
        yield from super().tips()
        board = panels.RaceBoard(self.layout.right, len(self.race_clock.rivals))
        yield Tip(board.glass.union(board.clock), briefing.sand_rule(self.race_clock, self.seat))

    def briefing(self) -> Briefing | None:
        if self.phase not in (RacePhase.READY, RacePhase.COUNTDOWN):
            return None
        name = self.host.name_of(self.seat) if self.host.on_couch else None
        by_mouse = self.context.window.seating.device_of(self.seat) in (None, MOUSE)
        return briefing.briefing_for(self.race_clock, self.seat, name, by_mouse)

    def prompt(self) -> Phrase:
        return self.live_race.prompt(self.runner)

    def controls(self) -> Iterator[Widget]:
        yield from super().controls()
        if self.solving:
            place, label = self.layout.beside_menu, say("button.give_up")
            yield Button("give-up", place, self._ask, label, "give-up", Style.DANGER, aside=True)
        elif self.phase is RacePhase.DONE:
            yield self.main_button("continue", self.close, say("button.continue"), "next")

    def after_input(self) -> None:
        if self.live_race.is_outdated:
            self.close()
        elif self.live_race.check(self.runner):
            self.keep_time()
            self.input.debounce()

    def keep_time(self) -> None:
        self.live_race.keep_time(self.runner)

    def begin(self) -> None:
        self.live_race.count_down()
        self.input.tips.clear()

    def pause(self) -> None:
        self.host.pause()

    def lose_focus(self) -> None:
        if self.live_race.without_pad:
            self.push(LostPad(self.context, self.live_race), fade=False)
        elif self.phase in (RacePhase.COUNTDOWN, RacePhase.SOLVING):
            self.pause()

    def admit_action(self, event: ActionEvent) -> bool:
        if self._is_racers(event.device):
            return True
        if event.action is Action.BACK:
            self.pause()
        return False

    def admit_press(self, device: Device, point: Vector2) -> bool:
        control = control_at(self, point)
        return self._is_racers(device) or (control is not None and control.name == "menu")

    def stop(self) -> None:
        self.live_race.save()

    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        live_race, name = self.live_race, self.host.name_of(self.seat)
        briefing.draw_stake(canvas, layout, live_race.clock.table, self.seat, name)
        if self.phase is RacePhase.COUNTDOWN:
            seconds_left = COUNTDOWN_SECONDS - live_race.phase_seconds
            briefing.draw_countdown(canvas, animation_point(layout), seconds_left)
        panels.draw_race_board(canvas, layout.right, live_race, self.now)
        if self.solving:
            signals.draw_sand(canvas, layout.bench, live_race.clock, self.seat)
            signals.draw_flip(canvas, layout.prompt, live_race, self.seat)

    def draw_above(self, canvas: Canvas) -> None:
        if self.host.on_couch:
            draw_border(canvas, self.seat)
        super().draw_above(canvas)
        signals.draw_triumph(canvas, self.bench.tray, self.runner)

    def needs_briefing(self) -> bool:
        """Return False only for a lone player who is surely ready for the countdown."""
        seat, chamber = self.seat, self.bench.puzzle.kind
        rounds = {
            step.table.round
            for step in self.host.match.history
            if seat in step.table.holdings and step.table.holdings[seat].chamber == chamber
        }
        is_new, resumed = rounds == {self.race_clock.table.round}, self.race_clock.ms > 0
        return is_new or resumed or self.host.on_couch or not self.context.window.focused

    def _is_racers(self, device: Device) -> bool:
        """Return whether a device may play here. Once the race is over, any may go on."""
        is_open = self.phase is RacePhase.DONE or not self.host.on_couch
        return is_open or self.context.window.seating.may_act(self.seat, device)

    def _ask(self) -> None:
        self.push(Confirm(self.context, BRASS, "give_up", self._give_up), fade=False)

    def _give_up(self) -> None:
        self.live_race.give_up(self.runner)
