"""The screen on which all offer at once: a corner for each player, around what all may know."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.amunre.events import Event
from game.amunre.gold import Cards
from game.amunre.moves import Offer
from game.amunre.table import Table, View
from game.base.text import phrase, say
from game.core.move import Move
from scenes import sound
from scenes.amunre import chrome, nile
from scenes.amunre.layout import TOP_BAR, costs_rect
from scenes.amunre.phone.gold import OfferingPane
from scenes.amunre.reference import Reference
from scenes.amunre.steps import boards
from scenes.amunre.together.panes import (
    PANE_SIZE,
    ButtonPane,
    Offerer,
    OfferPane,
    PhoneCorner,
    TouchPane,
)
from scenes.draw.canvas import Canvas
from scenes.draw.scenery import draw_backdrop
from scenes.input.devices import MOUSE, Device, DeviceKind, is_phone
from scenes.kit.controls import Button, Control, around, split_left, split_top
from scenes.sound import Cue
from scenes.stack.phone_pane import OnPhone, Standby
from scenes.stack.scene import Scene
from scenes.table.session import TableSession

AmunReSession = TableSession[View, Event, Table]
_BOARD_HEIGHT = 392


def own_devices(session: AmunReSession) -> dict[int, Device]:
    """Return the device of each human who still has to offer, and shares it with nobody.

    A phone that is away is waited for, since phones sleep all the time.
    """
    seating = session.context.window.seating
    held = {seat: seating.device_of(seat) for seat in session.humans}
    holders = Counter(held.values())
    return {
        seat: device
        for seat, device in held.items()
        if device
        and holders[device] == 1
        and (is_phone(device) or not seating.is_unplugged(device))
        if seat in session.match.waiting
    }


class OfferTogether(Scene):
    def __init__(self, session: AmunReSession) -> None:
        super().__init__(session.context)
        self.session = session
        self._table = session.table
        self._panes = [
            self._new_pane(seat, device) for seat, device in own_devices(session).items()
        ]
        self._phone_panes = {
            corner: self._new_phone_pane(corner)
            for corner in self._panes
            if is_phone(corner.offerer.device)
        }

    def seat_panes(self) -> Sequence[OfferPane]:
        return self._panes

    def on_phone(self, phone: Device) -> OnPhone:
        for corner, pane in self._phone_panes.items():
            if corner.offerer.device == phone and self.is_top:
                return Standby(say("phone.sealed"), pane.seat) if corner.sealed else pane
        return None

    def arrange(self) -> None:
        for pane, rect in zip(self._panes, self._corners(), strict=False):
            pane.place(self.canvas.part(rect))

    def update(self, seconds: float) -> None:
        """Close once a seat or a device has changed hands, so that the table decides anew."""
        choosing = {p.offerer.seat: p.offerer.device for p in self._panes if not p.sealed}
        if choosing != own_devices(self.session):
            self.close()

    def controls(self) -> Iterator[Control]:
        yield Button("menu", self._bar.move_to(w=112), self.back, say("button.menu"), "menu")
        costs = costs_rect(self.screen)
        if self.is_tall:
            costs = self._bar.move_to(w=112).move_to(right=self._bar.right)
        yield Button("costs", costs, self._open_reference, say("amunre.costs"), "learn", aside=True)

    def press(self, point: Vector2) -> None:
        self._answer_by_mouse(True)

    def right_click(self, point: Vector2) -> None:
        self._answer_by_mouse(False)

    def back(self) -> None:
        self.session.pause()

    def lose_focus(self) -> None:
        self.back()

    def stop(self) -> None:
        """Drop unsealed choices, since the hands that hid them may be lifted."""
        for pane in self._panes:
            pane.forget()

    def draw(self, canvas: Canvas) -> None:
        table, bar = self._table, self._bar
        draw_backdrop(canvas, self.session.scenery, ("backdrop",), self.now)
        top = chrome.top_bar(self.screen.width, table.kingdom, "offering", 0, self.is_tall)
        canvas.draw(top, (0, 0), "topleft")
        height = boards.hands_height(len(table.estates), 72)
        middle = self.screen.centerx, (TOP_BAR + bar.y) / 2
        hands, rest = split_top(
            around(middle, (bar.width, height + 12 + _BOARD_HEIGHT)), height, 12
        )
        favours, gauge = split_left(rest, rest.width - 372, 12)
        boards.draw_hands(canvas, hands, table, self.session.match.seats)
        boards.draw_favours(canvas, favours, len(table.estates))
        nile.draw_gauge(canvas, gauge, table.flood, 0, self.now)
        key = "phones.offering" if len(self._phone_panes) == len(self._panes) else "together.prompt"
        prompt = chrome.papyrus(phrase(key), None, bar.width - 240)
        canvas.draw(prompt, bar.center)

    @property
    def _bar(self) -> FRect:
        """The strip with the menu and the prompt, which keeps clear of the corners."""
        screen = self.screen
        if self.is_tall:
            return around((screen.centerx, screen.bottom - PANE_SIZE[1] - 60), (1032, 80))
        return around((screen.centerx, screen.bottom - 64), (1184, 80))

    def _corners(self) -> list[FRect]:
        """List the panes' places: the corners, the lower two first, and then a fifth."""
        area = FRect(8, TOP_BAR + 8, self.screen.width - 16, self.screen.height - TOP_BAR - 16)
        fifth = "midbottom" if self.is_tall else "midleft"
        return [
            FRect((0, 0), PANE_SIZE).move_to(**{anchor: getattr(area, anchor)})
            for anchor in ("bottomleft", "bottomright", "topleft", "topright", fifth)
        ]

    def _new_pane(self, seat: int, device: Device) -> OfferPane:
        hand, seal = self._table.estates[seat].hand, partial(self._seal, seat)
        offerer = Offerer(
            seat, self.session.name_of(seat), hand, device, seal, self.back, self.help
        )
        if is_phone(device):
            return PhoneCorner(
                offerer, self.canvas, partial(self.context.window.seating.is_unplugged, device)
            )
        return (TouchPane if device.kind is DeviceKind.TOUCH else ButtonPane)(offerer, self.canvas)

    def _new_phone_pane(self, corner: OfferPane) -> OfferingPane:
        def seal(move: Move) -> None:
            assert isinstance(move, Offer)
            corner.seal(move.gold)

        return OfferingPane(
            self.canvas, corner.offerer.seat, seal, self._table, self.session.name_of
        )

    def _seal(self, seat: int, offer: Cards) -> None:
        self.session.play(Offer(seat, offer))
        if all(pane.sealed for pane in self._panes):
            self.close()
        else:
            sound.play(Cue.SEAL)
            self.session.catch_up()

    def _answer_by_mouse(self, offered: bool) -> None:
        """Count a click outside the mouse's pane too, since a covered mouse drifts."""
        for pane in self._panes:
            if isinstance(pane, ButtonPane) and pane.offerer.device == self.input.device == MOUSE:
                pane.answer(offered)

    def _open_reference(self) -> None:
        self.push(Reference(self.context, self._table), fade=False)
