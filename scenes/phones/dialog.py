"""The dialog that shows the joining address, and the phones that have joined."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Protocol

from pygame import FRect

from game.base.errors import SandglassError
from game.base.text import say
from game.phones.addresses import Endpoint
from game.phones.lobby import Lobby
from game.storage.guest_list import MOST_GUESTS, Guest
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, text_block, words
from scenes.input.devices import Device, phone
from scenes.kit.controls import (
    Button,
    Style,
    Widget,
    grid,
    side_by_side,
    split_bottom,
    split_left,
    split_right,
    split_top,
)
from scenes.kit.panels import recess
from scenes.kit.players import symbol
from scenes.kit.skin import ENERGY, Skin
from scenes.phones.qr_code import qr_code
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Confirm, Dialog

TROUBLE_SECONDS = 20  # without an arrival, after which the usual causes are named
_CODE = 560


class TableWithSeats(Protocol):
    """A table, or one that is being set up."""

    def seat_phones(self) -> None:
        """Give seats to the phones that have arrived."""

    def seat_of(self, device: Device) -> int | None: ...


class PhonesDialog(Dialog):
    """It closes by itself once the `awaited` seats, if any, can play. Phones stay on after that."""

    size = (1760, 1000)
    tall_size = (TALL_WIDTH, 1780)

    def __init__(
        self,
        context: Context,
        skin: Skin,
        table: TableWithSeats,
        awaited: Collection[int] = (),
    ) -> None:
        super().__init__(context, skin, partial(say, "phones.heading"))
        assert context.lobby
        self._lobby: Lobby = context.lobby
        self._table = table
        self._awaited = awaited
        self._error: SandglassError | None = None
        self._present = set(self._lobby.pages)
        self._lonely_seconds = 0.0

    @property
    def advice(self) -> str:
        if self._error or not self._lobby.is_on:
            return str(self._error or say("phones.are_off"))
        return say("phones.trouble" if self._lonely_seconds >= TROUBLE_SECONDS else "phones.how")

    def switch_on(self) -> None:
        if not self._lobby.is_on:
            self._attempt(partial(self._lobby.switch_on, Endpoint()))

    def arrange(self) -> None:
        self._address, rest = split_bottom(self.body, 72, 12)
        if self.is_tall:
            self.code_rect, rest = split_top(rest, _CODE, 12)
            self._address, rest = split_top(rest.union(self._address), 72, 12)
        else:
            self.code_rect, rest = split_left(rest, _CODE + 40, 32)
        self._advice_rect, rest = split_top(rest, 190, 12)
        self._warning, guests = split_bottom(rest, 84, 12)
        self._places = grid(guests, 2, MOST_GUESTS // 2, 10)

    def update(self, seconds: float) -> None:
        present = set(self._lobby.pages)
        self._lonely_seconds = 0 if present - self._present else self._lonely_seconds + seconds
        self._present = present
        self._table.seat_phones()
        seating = self.context.window.seating
        held = [seating.device_of(seat) for seat in self._awaited]
        if held and all(device and not seating.is_unplugged(device) for device in held):
            self.close()

    def controls(self) -> Iterator[Widget]:
        lobby, (left, middle, right) = self._lobby, side_by_side(self.footer, 3, 24)
        if not lobby.is_on:
            yield Button("on", right, self.switch_on, say("phones.use"), "phone", Style.PRIMARY)
            yield Button("close", left, self.back, say("button.close"))
            return
        for guest, place in zip(lobby.guests, self._places, strict=False):
            rect, remove = split_right(place.inflate(-8, -8), 88)[0], partial(self._remove, guest)
            yield Button(f"remove-{guest.number}", rect, remove, icon="bin", aside=True)
        yield Button("off", left, self._ask_to_switch_off, say("phones.off"), "", Style.DANGER)
        if lobby.has_other_addresses:
            offer = partial(self._attempt, lobby.offer_next_address)
            yield Button("address", middle, offer, say("phones.other_address"))
        yield Button("close", right, self.back, say("keyboard.done"), "confirm", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        lobby, advice = self._lobby, self._advice_rect
        if not lobby.is_on:
            x, y = self.body.center
            canvas.draw(icon("phone", 220, GOLD), (x, y - 160))
            canvas.draw(text_block(self.advice, 36, (900, 320)), (x, y + 120))
            return
        canvas.draw(qr_code(lobby.address, _CODE), self.code_rect.center)
        canvas.draw(recess(self.skin, self._address.size), self._address.center)
        address = words(lobby.address, 46, GOLD, Face.BOLD, self._address.width - 32)
        canvas.draw(address, self._address.center)
        colour = TEXT if self.advice == say("phones.how") else GOLD
        canvas.draw(text_block(self.advice, 30, advice.size, colour), advice.center)
        warning = text_block(say("phones.unencrypted"), 24, self._warning.size, self.skin.soft)
        canvas.draw(warning, self._warning.center)
        for place in self._places:
            canvas.draw(recess(self.skin, place.size), place.center)
        for guest, place in zip(lobby.guests, self._places, strict=False):
            self._draw_guest(canvas, place, guest)

    def _draw_guest(self, canvas: Canvas, place: FRect, guest: Guest) -> None:
        seat, soft = self._table.seat_of(phone(guest.number)), self.skin.soft
        mark = icon("phone", 44, soft) if seat is None else symbol(seat, 44)
        canvas.draw(mark, (place.x + 38, place.centery))
        is_here, x, room = guest.number in self._present, place.x + 72, place.width - 172
        canvas.draw(words(guest.name, 30, fit=room), (x, place.centery - 17), "left")
        state = "away" if not is_here else "unseated" if seat is None else "seated"
        status = words(say(f"phones.{state}"), 22, ENERGY if is_here else soft, Face.BODY, room)
        canvas.draw(status, (x, place.centery + 18), "left")

    def _attempt(self, change: Callable[[], None]) -> None:
        self._error, self._lonely_seconds = None, 0
        try:
            change()
        except SandglassError as error:
            self._error = error

    def _remove(self, guest: Guest) -> None:
        remove = partial(self._lobby.remove, guest.number)
        self.push(Confirm(self.context, self.skin, "remove_phone", remove))

    def _ask_to_switch_off(self) -> None:
        switch_off = partial(self.close_then, self._lobby.switch_off)
        if self._lobby.guests:
            self.push(Confirm(self.context, self.skin, "phones_off", switch_off))
        else:
            switch_off()
