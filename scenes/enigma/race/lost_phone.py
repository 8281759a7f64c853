"""The dialog that holds a race while a racer's phone is away."""

from collections.abc import Iterable
from functools import partial

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import text_block
from scenes.enigma.race.live import LiveRace
from scenes.input.devices import Device
from scenes.kit.controls import Button, Widget, side_by_side, split_left, split_right
from scenes.kit.players import portrait
from scenes.kit.skin import BRASS
from scenes.phones.qr_code import qr_code
from scenes.stack.context import Context
from scenes.stack.dialogs import Dialog
from scenes.stack.phone_pane import Standby
from scenes.table.pause import Seats


class LostPhone(Dialog):
    """The race goes on by itself once the phone is back, since nobody may be near the mouse."""

    size = (1300, 620)

    def __init__(self, context: Context, live_race: LiveRace) -> None:
        super().__init__(context, BRASS, partial(say, "pause.heading"))
        self._live_race = live_race
        self._seat = live_race.without_phone[0]

    def update(self, seconds: float) -> None:
        if self._live_race.is_outdated or not self._live_race.without_phone:
            self.close()
        else:
            self._seat = self._live_race.without_phone[0]

    def controls(self) -> Iterable[Widget]:
        left, right = side_by_side(self.footer, 2, 24)
        excuse = partial(self._live_race.go_on_without, self._seat)
        yield Button("without", left, excuse, say("race.without_phone"), aside=True)
        yield Button("seats", right, self._edit_seats, say("race.hand_over"), aside=True)

    def on_phone(self, phone: Device) -> Standby | None:
        host = self._live_race.host
        text = say("phone.waits_for_phone", name=host.name_of(self._seat))
        return None if (seat := host.seat_of(phone)) is None else Standby(text, seat)

    def back(self) -> None:
        self._live_race.host.pause()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        code, rest = split_right(self.body, self.body.height, 24)
        left, right = split_left(rest, 160, 24)
        if (lobby := self.context.lobby) and lobby.is_on:
            canvas.draw(qr_code(lobby.address, code.height), code.center)
        canvas.draw(portrait(self._seat, 150), left.center)
        message = say("race.phone_lost", name=self._live_race.host.name_of(self._seat))
        canvas.draw(text_block(message, 30, right.size), right.center)

    def _edit_seats(self) -> None:
        self.push(Seats(self.context, self._live_race.host, self.skin))
