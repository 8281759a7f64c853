"""The race of one to four humans at once, around one hourglass.

Each has a `RacerView`: in a pane, on a phone, or for a lone racer, in the scene itself.
"""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.base.text import say
from game.puzzles.session import PuzzlePhase
from scenes.draw.pictures import Size
from scenes.enigma.race.board import board_readings, race_board
from scenes.enigma.race.live import LiveRace
from scenes.enigma.race.lost_pad import LostPad
from scenes.enigma.race.lost_phone import LostPhone
from scenes.enigma.race.pane import RacerPane
from scenes.enigma.race.racer import RacerView
from scenes.input.devices import KEYBOARD, MOUSE, Action, ActionEvent, Device
from scenes.input.pointer import control_at
from scenes.kit.skin import BRASS
from scenes.puzzles.split import is_band_between, split_screen
from scenes.sound import Ambience
from scenes.stack.context import Context
from scenes.stack.pane import PaneSlot
from scenes.stack.pausing import pause_for_all
from scenes.stack.phone_pane import OnPhone
from scenes.stack.scene import HelpRequest, IdleLimit, Scene
from scenes.ui import (
    Aligned,
    Button,
    Child,
    FormFactor,
    Layers,
    Node,
    Painted,
    Style,
    backdrop_of,
    menu_button,
)


class RaceScene(Scene):
    skin = BRASS

    def __init__(self, context: Context, race: LiveRace) -> None:
        super().__init__(context)
        self.live_race = race
        is_lone = len(race.runners) == 1 and not race.on_phones
        self.lone = RacerView(self, context, race, race.runners[0]) if is_lone else None
        self.panes = [] if is_lone else [RacerPane(context, race, each) for each in race.runners]
        if is_lone and self._is_surely_ready():
            race.get_ready(race.runners[0])

    @property
    def phase(self) -> PuzzlePhase:
        return self.live_race.phase

    def build(self, form: FormFactor) -> Node:
        race, count = self.live_race, len(self.panes)
        board = partial(race_board, race, lambda: self.now)
        if self.lone:
            return self.lone.build(form, self.corner_buttons(), board(form.is_tall, form.is_tall))
        menu = Aligned(Button("menu", "", self.back, "menu", aside=True))
        is_narrow = count % 2 == 0 or (count == 1 and form.is_tall)
        between = board(is_band_between(form, count), is_narrow, menu)
        slots = [partial(self._slot, pane) for pane in self.panes]
        panes = split_screen(form, slots, between, self.settings.flat_table)
        return Layers(Painted(backdrop_of(self.live_race.table.scenery), still=True), panes)

    def corner_buttons(self) -> Sequence[Child]:
        """Return a lone racer's menu and other buttons."""
        return menu_button(self.back), self.lone.give_up_button() if self.lone else None

    def watched(self) -> object:
        race = self.live_race
        racers = [self.lone] if self.lone else [pane.racer for pane in self._phone_panes()]
        stranded = [self._is_stranded(seat) for seat in race.on_phones]
        return board_readings(race), [racer.watched() for racer in racers], stranded

    def question(self) -> object:
        return self.lone and self.lone.question()

    def seat_panes(self) -> Sequence[RacerPane]:
        return [pane for pane in self.panes if pane.runner.seat not in self.live_race.on_phones]

    def on_phone(self, phone: Device) -> OnPhone:
        seat = self.live_race.table.seat_of(phone)
        own = (pane for pane in self._phone_panes() if pane.runner.seat == seat)
        return next(own, None) if self.is_top else None

    def update(self, seconds: float) -> None:
        race = self.live_race
        race.follow_phones()
        if race.is_outdated or race.is_over:
            self.close()
        elif race.without_pad:
            self.lose_focus()
        elif race.dropouts.awaited:
            self.push(LostPhone(self.context, race), fade=False)
        else:
            race.update(seconds)
            self.music = race.music()
            self._follow_devices()
            if self.lone:
                self.lone.bench_view.animate(seconds)

    def back(self) -> None:
        if not (self.lone and self.lone.escape()):
            self.live_race.table.pause()

    def act(self, action: Action) -> None:
        if action is Action.HINT:
            self.refuse(say("hint.none_in_race"))
        else:
            super().act(action)

    def lose_focus(self) -> None:
        if self.live_race.without_pad:
            self.push(LostPad(self.context, self.live_race), fade=False)
        elif self.phase in (PuzzlePhase.COUNTDOWN, PuzzlePhase.SOLVING):
            self.live_race.table.pause()

    def stop(self) -> None:
        self.live_race.pause()

    def ambience(self) -> Ambience | None:
        return self.live_race.ambience()

    def help_request(self) -> HelpRequest:
        first, table = self.live_race.runners[0], self.live_race.clock.table
        return HelpRequest(f"puzzles.{first.session.puzzle.kind}", table, first.seat)

    def idle_limit(self) -> IdleLimit:
        is_solving = self.phase is PuzzlePhase.SOLVING and self.is_top
        return IdleLimit.PUZZLE if is_solving else IdleLimit.GAME

    def admit_action(self, event: ActionEvent) -> bool:
        if self._may_play(event.device):
            return True
        if event.action is Action.BACK:
            pause_for_all(self, event.device, self.live_race.table.pause)
        return False

    def admit_press(self, device: Device, point: Vector2) -> bool:
        control = control_at(self, point)
        return self._may_play(device) or (control is not None and control.name == "menu")

    def _may_play(self, device: Device) -> bool:
        """Return whether a device may work the scene. On a couch, a lone racer's is their own."""
        race = self.live_race
        if not (self.lone and race.table.on_couch):
            return True
        runner = self.lone.runner
        return runner.session.solved or race.seating.may_act(runner.seat, device)

    def _is_surely_ready(self) -> bool:
        """Return whether a lone racer is at the screen, and has raced in this chamber before."""
        race, runner = self.live_race, self.live_race.runners[0]
        seat, kind = runner.seat, runner.session.puzzle.kind
        tables = (step.table for step in race.table.match.history if seat in step.table.holdings)
        rounds = {table.round for table in tables if table.holdings[seat].chamber == kind}
        is_familiar = rounds != {race.clock.table.round} and not race.clock.ms
        return is_familiar and not race.table.on_couch and self.context.window.focused

    def _follow_devices(self) -> None:
        """Give each pane its seat's device. The mouse's player also has a free keyboard."""
        seating = self.live_race.seating
        for pane in self.seat_panes():
            device = seating.device_of(pane.runner.seat)
            has_keys_too = device == MOUSE and not seating.holders(KEYBOARD)
            pane.input.devices = [MOUSE, KEYBOARD] if has_keys_too else [device] if device else []
        if self.lone and self.live_race.table.on_couch:
            device = seating.device_of(self.lone.runner.seat)
            self.lone.bench_view.device = device if device and device.has_buttons else None

    def _phone_panes(self) -> list[RacerPane]:
        return [pane for pane in self.panes if pane.runner.seat in self.live_race.on_phones]

    def _is_stranded(self, seat: int) -> bool:
        """Return whether only absent racers are left, and no sand is falling to end the wait."""
        race = self.live_race
        is_deserted = race.dropouts.excused.issuperset(race.clock.running)
        is_awaited = race.phase is PuzzlePhase.SOLVING and seat in race.clock.running
        return is_deserted and is_awaited and race.clock.sand_of([seat]).seconds is None

    def _slot(self, pane: RacerPane, design: Size, turns: int) -> Node:
        if pane.runner.seat not in self.live_race.on_phones:
            return PaneSlot(pane, design, turns)
        seat, give_up = pane.runner.seat, partial(self.live_race.give_up, pane.runner)
        button = Button(f"give-up-{seat}", say("button.give_up"), give_up, style=Style.DANGER)
        return pane.racer.likeness(button if self._is_stranded(seat) else None)
