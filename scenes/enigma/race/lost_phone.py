"""The dialog that holds a race while a racer's phone is away."""

from collections.abc import Sequence
from functools import partial

from game.base.text import say
from scenes.enigma.race.live import LiveRace
from scenes.input.devices import Device
from scenes.kit.players import portrait
from scenes.kit.skin import BRASS
from scenes.phones.dialog import PhonesDialog
from scenes.phones.qr_code import qr_code
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.phone_pane import Standby
from scenes.table.pause import Seats
from scenes.theme import BenchSize, Gap, IconSize, TypeSize, Width
from scenes.ui import Align, Along, Button, Child, Column, FormFactor, Image, Node, Paragraph


class LostPhone(Dialog):
    """Holds a race, and closes by itself once the phone is back: nobody may be near the mouse."""

    most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, race: LiveRace) -> None:
        super().__init__(context, BRASS)
        self._race = race
        self._seat = min(race.dropouts.awaited)

    def heading(self) -> str:
        return say("pause.heading")

    def content(self, form: FormFactor) -> Node:
        name, stops = (
            self._race.table.name_of(self._seat),
            self._race.dropouts.stops_left(self._seat),
        )
        note = say("race.time_given_back" if stops else "race.last_stop")
        words = Column(
            Paragraph(say("race.phone_lost", name=name)),
            Paragraph(note, TypeSize.SMALL, BRASS.soft) if self._race.clock.ms else None,
            pack=Align.CENTRE,
        )
        code = Image(qr_code(self._address, BenchSize.COLUMN)) if self._address else None
        return Along(Image(portrait(self._seat, IconSize.HUGE)), words, code, gap=Gap.WIDE)

    def buttons(self) -> Sequence[Child]:
        excuse = partial(self._race.dropouts.excuse, self._seat)
        return (
            Button("without", say("race.without_phone"), excuse, aside=True),
            Button("seats", say("race.hand_over"), self._edit_seats, aside=True),
            Button("phones", say("phones.heading"), self._show_phones, aside=True),
        )

    def watched(self) -> object:
        return self._seat, self._address

    def question(self) -> object:
        return self._seat

    def update(self, seconds: float) -> None:
        self._race.follow_phones()
        if self._race.is_outdated or not self._race.dropouts.awaited:
            self.close()
        else:
            self._seat = min(self._race.dropouts.awaited)

    def on_phone(self, phone: Device) -> Standby | None:
        table = self._race.table
        text = say("phone.waits_for_phone", name=table.name_of(self._seat))
        return None if (seat := table.seat_of(phone)) is None else Standby(text, seat)

    def back(self) -> None:
        self._race.table.pause()

    @property
    def _address(self) -> str:
        lobby = self.context.lobby
        return lobby.address if lobby and lobby.is_on else ""

    def _edit_seats(self) -> None:
        self.push(Seats(self.context, self._race.table, self.skin))

    def _show_phones(self) -> None:
        self.push(PhonesDialog(self.context, self.skin, self._race.table))
