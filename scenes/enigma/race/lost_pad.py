"""The dialog that holds a race while a racer's gamepad is gone."""

from collections.abc import Iterable

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import text_block
from scenes.enigma.race.live import LiveRace
from scenes.input.devices import ActionEvent, DeviceKind
from scenes.kit.controls import Button, Style, Widget, around, split_left
from scenes.kit.players import portrait
from scenes.kit.skin import BRASS
from scenes.stack.context import Context
from scenes.stack.dialogs import Dialog


class LostPad(Dialog):
    """Any free pad takes the seat with a press. The race then waits until somebody resumes."""

    size = (1000, 460)

    def __init__(self, context: Context, live_race: LiveRace) -> None:
        super().__init__(context, BRASS, lambda: say("pause.heading"))
        self._live_race = live_race
        self._seating = context.window.seating
        self._seat = live_race.without_pad[0]

    def update(self, seconds: float) -> None:
        self._seat = next(iter(self._live_race.without_pad), self._seat)

    def admit_action(self, event: ActionEvent) -> bool:
        lost, device = self._live_race.without_pad, event.device
        if not lost or device.kind is not DeviceKind.PAD or self._seating.holders(device):
            return True
        self._seating.replace_unplugged(lost[0], device)
        self.input.debounce()
        return False

    def controls(self) -> Iterable[Widget]:
        rect = around(self.footer.center, (520, self.footer.height))
        if self._live_race.without_pad:
            # It starts without the focus, because the rivals are still pressing their buttons.
            yield Button("without", rect, self._go_on_without, say("race.without_pad"), aside=True)
        else:
            yield Button("resume", rect, self.close, say("pause.resume"), "play", Style.PRIMARY)

    def back(self) -> None:
        self.close()
        self._live_race.host.pause()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        left, right = split_left(self.body, 160, 24)
        canvas.draw(portrait(self._seat, 150), left.center)
        key = "race.pad_lost" if self._live_race.without_pad else "race.pad_back"
        message = say(key, name=self._live_race.host.name_of(self._seat))
        canvas.draw(text_block(message, 30, right.size), right.center)

    def _go_on_without(self) -> None:
        """Leave the seat without a device, so that it races alone, with the mouse."""
        devices = self._seating.devices
        self._seating.assign({seat: held for seat, held in devices.items() if seat != self._seat})
        self.close()
