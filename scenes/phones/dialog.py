"""The dialog that shows the joining address, and the phones that have joined."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Protocol

from game.base.errors import SandglassError
from game.base.text import say
from game.phones.addresses import Endpoint
from game.storage.guest_list import MOST_GUESTS, Guest
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.input.devices import Device, phone
from scenes.kit.players import symbol
from scenes.kit.skin import Skin
from scenes.phones.qr_code import qr_code
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog, message
from scenes.stack.dialogs import confirm
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Cluster,
    Column,
    FormFactor,
    Grid,
    Icon,
    Image,
    Node,
    Paragraph,
    Recess,
    Row,
    Style,
    Text,
)

TROUBLE_SECONDS = 20  # without an arrival, after which the usual causes are named
CODE_SIZE = 560


class TableWithSeats(Protocol):
    """A table, or one that is being set up."""

    def seat_phones(self) -> None:
        """Give seats to the phones that have arrived."""

    def seat_of(self, device: Device) -> int | None: ...


class PhonesDialog(Dialog):
    """Shows the code. It closes once the `awaited` seats, if any, can play; phones stay on."""

    invites_phones = True
    most_width = Width.PAGE

    def __init__(
        self,
        context: Context,
        skin: Skin,
        table: TableWithSeats,
        awaited: Collection[int] = (),
    ) -> None:
        super().__init__(context, skin)
        assert context.lobby
        self._lobby = context.lobby
        self._table = table
        self._awaited = awaited
        self._error: SandglassError | None = None  # of the last button that was pressed
        self._present = set(self._lobby.pages)
        self._lonely_seconds = 0.0

    @property
    def advice(self) -> str:
        if error := self._error or self._lobby.network_error:
            return str(error)
        if not self._lobby.is_on:
            return say("phones.are_off")
        return say("phones.trouble" if self._lonely_seconds >= TROUBLE_SECONDS else "phones.how")

    def switch_on(self) -> None:
        if not self._lobby.is_on:
            self._attempt(partial(self._lobby.switch_on, Endpoint()))

    def update(self, seconds: float) -> None:
        present = set(self._lobby.pages)
        self._lonely_seconds = 0 if present - self._present else self._lonely_seconds + seconds
        self._present = present
        self._table.seat_phones()
        seating = self.context.window.seating
        held = [seating.device_of(seat) for seat in self._awaited]
        if held and all(device and not seating.is_unplugged(device) for device in held):
            self.close()

    def watched(self) -> object:
        lobby = self._lobby
        seats = [self._table.seat_of(phone(guest.number)) for guest in lobby.guests]
        hosts = lobby.listener and tuple(lobby.listener.hosts)
        return hosts, lobby.guests, seats, self._present, self.advice

    def heading(self) -> str:
        return say("phones.heading")

    def content(self, form: FormFactor) -> Node:
        if not self._lobby.is_on:
            notice = Column(Icon("phone", IconSize.HUGE), message(self.advice), align=Align.CENTRE)
            return Row(notice, most_width=Width.DIALOG)
        address, guests = self._lobby.address, self._lobby.guests
        colour = theme.TEXT if self.advice == say("phones.how") else theme.GOLD
        empty_places = (Recess(height=Height.BUTTON) for _ in range(MOST_GUESTS - len(guests)))
        beside = Column(
            Paragraph(self.advice, colour=colour, align=Align.CENTRE, height=IconSize.HUGE),
            Grid(*map(self._guest_card, guests), *empty_places, columns=2, gap=Gap.TIGHT),
            Paragraph(
                say("phones.unencrypted"), TypeSize.SMALL, self.skin.soft, align=Align.CENTRE
            ),
            least_width=Width.PAGE,
        )
        code = Image(qr_code(address, CODE_SIZE), anchor="code", width=CODE_SIZE, height=CODE_SIZE)
        return Column(
            Along(code, beside, gap=Gap.WIDE),
            Recess(
                Text(address, TypeSize.FIGURE, theme.GOLD, Typeface.BOLD, Align.CENTRE),
                padding=Gap.TIGHT,
            ),
        )

    def buttons(self) -> Sequence[Child]:
        listener = self._lobby.listener
        if listener is None:
            return (
                Button("close", say("button.close"), self.back, grow=1),
                Button(
                    "on", say("phones.use"), self.switch_on, "phone", style=Style.PRIMARY, grow=1
                ),
            )
        offer = partial(self._attempt, listener.offer_next_address)
        return (
            Button("off", say("phones.off"), self._ask_to_switch_off, style=Style.DANGER, grow=1),
            Button("address", say("phones.other_address"), offer, grow=1)
            if listener.hosts[1:]
            else None,
            Button(
                "close", say("keyboard.done"), self.back, "confirm", style=Style.PRIMARY, grow=1
            ),
        )

    def _guest_card(self, guest: Guest) -> Node:
        seat, size = self._table.seat_of(phone(guest.number)), IconSize.USUAL
        is_here, remove = guest.number in self._present, partial(self._ask_to_remove, guest)
        state = "away" if not is_here else "unseated" if seat is None else "seated"
        colour = theme.ENERGY if is_here else theme.BAD
        status = Text(say(f"phones.{state}"), TypeSize.CAPTION, colour, Typeface.BODY)
        line = Row(
            Icon("phone", size, self.skin.soft)
            if seat is None
            else Image(symbol(seat, size), width=size),
            Cluster(Text(guest.name), status, grow=1),
            Button(f"remove-{guest.number}", "", remove, "bin", aside=True, height=Height.COMPACT),
        )
        return Recess(line, padding=(Gap.USUAL, Gap.HAIR), height=Height.BUTTON)

    def _attempt(self, change: Callable[[], None]) -> None:
        self._error, self._lonely_seconds = None, 0
        try:
            change()
        except SandglassError as error:
            self._error = error

    def _ask_to_remove(self, guest: Guest) -> None:
        remove = partial(self._lobby.remove, guest.number)
        confirm(self, "remove_phone", remove, name=guest.name)

    def _ask_to_switch_off(self) -> None:
        switch_off = partial(self.close_then, self._lobby.switch_off)
        confirm(self, "phones_off" if self._lobby.guests else "", switch_off)
