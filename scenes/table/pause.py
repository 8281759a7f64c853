"""The pause menu, and the dialog that hands seats to bots and back, or to other devices."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.base.text import say
from game.core.seats import Level, SeatKind
from scenes.input.devices import Device
from scenes.kit.players import portrait
from scenes.kit.skin import Skin
from scenes.phones.dialog import PhonesDialog
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.dialogs import MenuEntry, PauseMenu, confirm
from scenes.stack.phone_pane import Standby
from scenes.table.assistance import after_warning, ask_to_undo
from scenes.table.device_dialog import DeviceDialog, device_button, device_label
from scenes.table.opponent_dialog import OpponentDialog
from scenes.table.session import AnySession
from scenes.theme import GOLD, Gap, Height, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Column,
    FormFactor,
    Grid,
    Image,
    Layers,
    Node,
    Paragraph,
    Row,
    Text,
)
from scenes.ui.away import AwayMark


class TablePause(PauseMenu):
    def __init__(self, context: Context, session: AnySession, skin: Skin) -> None:
        self._session = session
        super().__init__(context, skin)

    def more_entries(self) -> Iterable[MenuEntry]:
        session, policy = self._session, self._session.policy
        if session.on_couch and session.can_undo:
            # A pad whose turn has passed cannot move the focus to the table's own button.
            undo = partial(self.close_then, ask_to_undo, self, session)
            yield MenuEntry("undo", "button.undo", "undo", undo)
        if policy.allows_new_players:
            yield MenuEntry("seats", "pause.seats", "bot", self._edit_seats)
        yield MenuEntry("restart", "pause.restart", "reset", self._ask_to_restart)
        yield MenuEntry("leave", policy.way_out_label, "home", partial(self.go, policy.way_out))
        yield MenuEntry("quit", "pause.quit", "close", partial(self.go, routes.Quit()))

    def on_phone(self, phone: Device) -> Standby | None:
        seat = self._session.seat_of(phone)
        return None if seat is None else Standby(say("pause.heading"), seat)

    def _edit_seats(self) -> None:
        self.push(Seats(self.context, self._session, self.skin))

    def _ask_to_restart(self) -> None:
        session, policy = self._session, self._session.policy
        confirm(self, policy.restart_warning(session), partial(self.go, policy.restart(session)))


class Seats(Dialog):
    least_width = most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, session: AnySession, skin: Skin) -> None:
        super().__init__(context, skin)
        self._session = session
        self._seating = context.window.seating

    def heading(self) -> str:
        return say("pause.seats")

    def watched(self) -> object:
        devices = self._seating.devices.items()
        labels = [(seat, device_label(self._seating, device)) for seat, device in devices]
        return self._session.match.seats, labels

    def content(self, form: FormFactor) -> Node:
        seats = self._session.match.seats
        note = Paragraph(say("pause.still_counts"), TypeSize.SMALL, GOLD, align=Align.CENTRE)
        counts = any(seat.profile is not None for seat in seats)
        rows = (self._row(seat, form) for seat in range(len(seats)))
        return Column(*rows, note if counts else None)

    def buttons(self) -> Sequence[Child]:
        phones = Button("phones", say("phones.heading"), self._open_phones, "phone", aside=True)
        return phones if self.context.lobby else None, *super().buttons()

    def _row(self, seat: int, form: FormFactor) -> Node:
        who = self._session.match.seats[seat]
        face = Layers(Image(portrait(seat, Height.BUTTON)), AwayMark(self._seating, seat))
        name = Row(face, Text(who.shown_name, TypeSize.LARGE, grow=1), grow=int(not form.is_tall))
        to_person = partial(self._hand_over, seat, SeatKind.HUMAN)
        bot = f"{who.face.shown_name}…" if who.face else say("opponent.choose")
        held, edit = self._seating.device_of(seat), partial(self._edit_device, seat)
        buttons = (
            Button(f"seat-{seat}-human", say("player.human"), to_person, chosen=who.is_human),
            Button(
                f"seat-{seat}-bot",
                bot,
                partial(self._choose_opponent, seat),
                chosen=not who.is_human,
            ),
            device_button(f"device-{seat}", self._seating, held, edit) if who.is_human else Node(),
        )
        choices = Grid(*buttons, columns=len(buttons), gap=Gap.TIGHT, grow=2 * (not form.is_tall))
        return Along(name, choices, gap=Gap.TIGHT)

    def _choose_opponent(self, seat: int) -> None:
        match, choose = self._session.match, partial(self._hand_over, seat)
        self.push(OpponentDialog(self.context, self.skin, match.game, match.seats, seat, choose))

    def _hand_over(self, seat: int, level: Level) -> None:
        if level is not self._session.match.seats[seat].level:
            after_warning(self, self._session, partial(self._session.hand_over, seat, level))

    def _edit_device(self, seat: int) -> None:
        held, name = self._seating.devices, self._session.name_of(seat)
        give = partial(self._seating.give, seat)
        self.push(DeviceDialog(self.context, self.skin, name, seat, held, give))

    def _open_phones(self) -> None:
        self.push(PhonesDialog(self.context, self.skin, self._session))
