"""The dialog that holds a race while a racer's gamepad is gone."""

from collections.abc import Sequence

from game.base.text import say
from scenes.enigma.race.live import LiveRace
from scenes.input.devices import ActionEvent, DeviceKind
from scenes.kit.players import portrait
from scenes.kit.skin import BRASS
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.theme import Gap, IconSize
from scenes.ui import Button, Child, FormFactor, Image, Node, Paragraph, Row, main_button


class LostPad(Dialog):
    """Holds a race until somebody resumes it. Any free pad takes the seat with a press."""

    def __init__(self, context: Context, race: LiveRace) -> None:
        super().__init__(context, BRASS)
        self._race = race
        self._seat = race.without_pad[0]

    def heading(self) -> str:
        return say("pause.heading")

    def content(self, form: FormFactor) -> Node:
        key = "race.pad_lost" if self._race.without_pad else "race.pad_back"
        message = Paragraph(say(key, name=self._race.table.name_of(self._seat)))
        return Row(Image(portrait(self._seat, IconSize.HUGE)), message, gap=Gap.WIDE)

    def buttons(self) -> Sequence[Child]:
        if self._race.without_pad:
            # The button starts without the focus, since the rivals are still pressing theirs.
            return (Button("without", say("race.without_pad"), self._go_on_without, aside=True),)
        return (main_button("resume", say("pause.resume"), self.close, "play"),)

    def watched(self) -> object:
        return self._seat, self._race.without_pad

    def question(self) -> object:
        return self._race.without_pad

    def update(self, seconds: float) -> None:
        self._seat = next(iter(self._race.without_pad), self._seat)

    def admit_action(self, event: ActionEvent) -> bool:
        lost, device, seating = self._race.without_pad, event.device, self._race.seating
        if not lost or device.kind is not DeviceKind.PAD or seating.holders(device):
            return True
        seating.replace_unplugged(lost[0], device)
        return False

    def back(self) -> None:
        self.close_then(self._race.table.pause)

    def _go_on_without(self) -> None:
        """Leave the seat without a device, so that it races alone, with the mouse."""
        self._race.seating.give(self._seat, None)
        self.close()
