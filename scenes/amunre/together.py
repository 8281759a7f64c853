"""The offering for players who each hold a device: all choose at once, each in a corner."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pygame import Vector2

from game.amunre.events import Event
from game.amunre.table import Table, View
from game.base.text import phrase, say
from game.core.move import Move
from scenes import sound
from scenes.amunre import boards, chrome, panels
from scenes.amunre.decisions.corner import Corner
from scenes.amunre.decisions.pane import DecisionPane
from scenes.amunre.flights import Flights
from scenes.amunre.reference import costs_button
from scenes.amunre.showing import Showing
from scenes.draw.canvas import Canvas
from scenes.input.devices import MOUSE, Device, is_phone
from scenes.sound import Cue
from scenes.stack.pane import PaneSlot
from scenes.stack.pausing import pause_for_all
from scenes.stack.phone_pane import OnPhone, Standby
from scenes.stack.scene import HelpRequest, Scene
from scenes.table.session import TableSession
from scenes.theme import Gap, Width
from scenes.ui import (
    Align,
    Along,
    Child,
    Column,
    FormFactor,
    Grid,
    Layers,
    Node,
    Row,
    backdrop_of,
    menu_button,
    spacer,
)

AmunReSession = TableSession[View, Event, Table]
_CORNER = 344, 316  # with a margin for the panel's glow
_BOARD_HEIGHT = 380


def own_devices(session: AmunReSession) -> dict[int, Device]:
    """Return the device of each human who shares it with nobody.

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
    }


def can_offer_together(session: AmunReSession) -> bool:
    return any(seat in session.match.waiting for seat in own_devices(session))


class OfferTogether(Scene):
    def __init__(self, session: AmunReSession) -> None:
        super().__init__(session.context)
        self.session = session
        self._table = session.table
        self._devices = own_devices(session)
        self._corners = [
            Corner(self.context, self.showing(seat), device, self.seal, self.awaits, self._pause)
            for seat, device in self._devices.items()
        ]
        self._phone_panes = {
            device: DecisionPane(self.canvas, self.showing(seat), self.seal)
            for seat, device in self._devices.items()
            if is_phone(device)
        }

    def showing(self, seat: int) -> Showing:
        return Showing(self._table, seat, self.session.name_of)

    def awaits(self, seat: int) -> bool:
        return seat in self._table.waiting

    def seal(self, offer: Move) -> None:
        waiting = tuple(seat for seat in self._table.waiting if seat != offer.seat)
        self.session.play(offer)
        self._table = replace(self._table, waiting=waiting)
        if any(map(self.awaits, self._devices)):
            sound.play(Cue.SEAL)
            self.session.catch_up()
        else:
            self.close()

    def help_request(self) -> HelpRequest:
        return self.session.help_request()

    def seat_panes(self) -> Sequence[Corner]:
        return self._corners

    def on_phone(self, phone: Device) -> OnPhone:
        if (pane := self._phone_panes.get(phone)) is None or not self.is_top:
            return None
        if self.awaits(pane.seat):
            return pane
        return Standby(say("phone.sealed"), pane.seat, scores=self._table.scores)

    def update(self, seconds: float) -> None:
        """Close after an undo, or once a seat or a device has changed hands."""
        now = self.session.match.view(None).table
        if self._devices != own_devices(self.session) or now != self._table:
            self.close()

    def watched(self) -> object:
        return self._table.waiting

    def build(self, form: FormFactor) -> Node:
        """Fill the lower corners first, then the upper ones, and then a fifth place."""
        slots: list[Child] = [
            PaneSlot(each, width=_CORNER[0], height=_CORNER[1]) for each in self._corners
        ]
        low_left, low_right, high_left, high_right, fifth = [*slots, *[None] * 5][:5]
        first: Node
        last: Node
        if form.is_tall:
            first = Row(high_left, spacer(), high_right, height=_CORNER[1])
            last = Row(low_left, spacer(), fifth, spacer(), low_right, gap=0, height=_CORNER[1])
        else:
            first = Column(high_left, spacer(), fifth, spacer(), low_left, gap=0, width=_CORNER[0])
            last = Column(high_right, spacer(), low_right, width=_CORNER[0])
        return chrome.page(
            backdrop_of(self.session.scenery, lambda: self.now),
            chrome.top_bar(
                chrome.steps(self._table, "offering", form), costs_button(self, self._table)
            ),
            Along(first, self._middle(form), last, gap=Gap.TIGHT, grow=1),
        )

    def draw_above(self, canvas: Canvas) -> None:
        Flights(canvas, self.tree, self.showing(self._table.pharaoh), None).draw_marker()

    def press(self, point: Vector2) -> None:
        self._pass_click(is_left=True)

    def right_click(self, point: Vector2) -> None:
        self._pass_click(is_left=False)

    def back(self) -> None:
        self.session.pause()

    def lose_focus(self) -> None:
        self.back()

    def stop(self) -> None:
        """Drop the corners' choices, since the hands that hid them may be lifted."""
        for corner in self._corners:
            corner.decision.draft.clear()

    def _pause(self, device: Device) -> None:
        pause_for_all(self, device, self.back)

    def _middle(self, form: FormFactor) -> Node:
        table = self._table
        summaries = (panels.SeatSummary.of(self.session, self.showing(n), n) for n in table.order)
        estates = [panels.small_panel(summary) for summary in summaries]
        columns = 2 if len(estates) in (2, 4) else 3
        all_on_phones = len(self._phone_panes) == len(self._corners)
        prompt = phrase("phones.offering" if all_on_phones else "together.prompt")
        gauge = boards.gauge(table.flood, width=Width.MAIN_BUTTON)
        return Column(
            Grid(*estates, columns=columns, gap=Gap.TIGHT, pack=Align.CENTRE),
            Layers(Row(boards.favours(len(estates)), gauge, most_height=_BOARD_HEIGHT), grow=1),
            Row(menu_button(self.back), chrome.scroll(prompt, None, grow=1)),
            gap=Gap.TIGHT,
            grow=1,
        )

    def _pass_click(self, is_left: bool) -> None:
        """Count a click outside the mouse's corner too, since a covered mouse drifts."""
        for corner in self._corners:
            if corner.device == self.input.device == MOUSE and not corner.is_sealed:
                corner.decision.click(Vector2(), is_left)
