"""The race of up to four humans at once: a pane for each, or a phone's bench, around one glass."""

from collections.abc import Sequence

from scenes.draw.canvas import Canvas
from scenes.draw.scenery import draw_backdrop
from scenes.enigma.race.layout import SplitLayout
from scenes.enigma.race.live import LiveRace, RacePhase
from scenes.enigma.race.lost_pad import LostPad
from scenes.enigma.race.lost_phone import LostPhone
from scenes.enigma.race.pane import RacePane
from scenes.enigma.race.panels import draw_race_board
from scenes.enigma.race.phone import PhoneRacePane
from scenes.input.devices import KEYBOARD, MOUSE, Device
from scenes.kit.controls import Button, split_bottom, split_right
from scenes.kit.skin import BRASS
from scenes.sound import Ambience
from scenes.stack.context import Context
from scenes.stack.phone_pane import OnPhone
from scenes.stack.scene import IdleLimit, Scene


class SplitRaceScene(Scene):
    skin = BRASS
    help_topic = "enigma.race"

    def __init__(self, context: Context, live_race: LiveRace) -> None:
        super().__init__(context)
        self.live_race = live_race
        self.panes = [
            (PhoneRacePane if runner.seat in live_race.on_phones else RacePane)(
                self, live_race, runner
            )
            for runner in live_race.runners
        ]
        self._likenesses: dict[PhoneRacePane, Canvas] = {}

    @property
    def phase(self) -> RacePhase:
        return self.live_race.phase

    def seat_panes(self) -> Sequence[RacePane]:
        return [pane for pane in self.panes if not isinstance(pane, PhoneRacePane)]

    def on_phone(self, phone: Device) -> OnPhone:
        seat = self.live_race.host.seat_of(phone)
        own = (pane for pane in self._likenesses if pane.runner.seat == seat)
        return next(own, None) if self.is_top else None

    def arrange(self) -> None:
        layout = SplitLayout(self.screen, len(self.panes), self.settings.flat_table)
        is_column = layout.board.height > layout.board.width
        self._menu, self._board = (split_bottom if is_column else split_right)(layout.board, 80)
        self._menu = self._menu.inflate(80 - self._menu.width, 80 - self._menu.height)
        for pane, place in zip(self.panes, layout.places, strict=True):
            if isinstance(pane, PhoneRacePane):
                self._likenesses[pane] = self.canvas.part(place.area, place.design, place.turns)
            else:
                pane.input.devices = self._devices_of(pane.runner.seat)
                pane.place(self.canvas.part(place.area, place.design, place.turns))

    def update(self, seconds: float) -> None:
        live_race = self.live_race
        if live_race.is_outdated or live_race.is_over:
            self.close()
        elif live_race.without_pad:
            self.lose_focus()
        elif live_race.without_phone:
            self.push(LostPhone(self.context, live_race), fade=False)
        elif live_race.phase is RacePhase.READY and all(map(self._is_ready, self.panes)):
            live_race.count_down()
        else:
            live_race.update(seconds)
            self.music = live_race.music()

    def controls(self) -> Sequence[Button]:
        """Offer the menu to a mouse or a finger that has no pane."""
        return [Button("menu", self._menu, self.back, icon="menu", aside=True)]

    def back(self) -> None:
        self.live_race.host.pause()

    def lose_focus(self) -> None:
        if self.live_race.without_pad:
            self.push(LostPad(self.context, self.live_race), fade=False)
        elif self.phase in (RacePhase.COUNTDOWN, RacePhase.SOLVING):
            self.back()

    def stop(self) -> None:
        self.live_race.save()

    def ambience(self) -> Ambience | None:
        return self.live_race.ambience()

    def idle_limit(self) -> IdleLimit:
        is_solving = self.phase is RacePhase.SOLVING and self.is_top
        return IdleLimit.PUZZLE if is_solving else IdleLimit.GAME

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self.live_race.host.scenery, ("backdrop",), 0)
        draw_race_board(canvas, self._board, self.live_race, self.now)
        for pane, part in self._likenesses.items():
            pane.draw_likeness(part)

    def _is_ready(self, pane: RacePane) -> bool:
        return pane.is_ready or pane.runner.seat in self.live_race.excused

    def _devices_of(self, seat: int) -> list[Device]:
        """Return a seat's device. The mouse's player also has the keyboard, if that is free."""
        seating = self.context.window.seating
        device = seating.device_of(seat)
        if device == MOUSE and not seating.holders(KEYBOARD):
            return [MOUSE, KEYBOARD]
        return [device] if device else []
