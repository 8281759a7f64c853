"""The pause menu, and the dialog that hands seats to bots and back, or to other devices."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.seats import Level
from scenes.draw.canvas import Canvas
from scenes.input.devices import Device
from scenes.kit.controls import Button, Widget, split_right
from scenes.kit.players import name_tag
from scenes.kit.skin import Skin
from scenes.phones.dialog import PhonesDialog
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm, Dialog, MenuEntry, PauseMenu
from scenes.stack.phone_pane import Standby
from scenes.table.assistance import after_warning, ask_to_undo
from scenes.table.device_dialog import DeviceDialog, device_button
from scenes.table.opponent_dialog import level_buttons
from scenes.table.session import AnySession

_SEAT_PITCH, _TALL_SEAT_PITCH = 88, 186


class Pause(PauseMenu):
    def __init__(self, context: Context, session: AnySession, skin: Skin) -> None:
        self._session = session
        super().__init__(context, skin)

    def more_entries(self) -> Iterable[MenuEntry]:
        session, policy = self._session, self._session.policy
        if session.on_couch and session.can_undo:
            # A pad whose turn has passed cannot move the focus to the table's own button.
            undo = partial(self.close_then, partial(ask_to_undo, self, session))
            yield MenuEntry("undo", say("button.undo"), "undo", undo)
        if policy.allows_new_players:
            yield MenuEntry("seats", say("pause.seats"), "bot", self._edit_seats)
        yield MenuEntry("restart", say("pause.restart"), "reset", self._ask_to_restart)
        yield MenuEntry(
            "leave", say(policy.way_out_label), "home", partial(self.go, policy.way_out)
        )
        yield MenuEntry("quit", say("pause.quit"), "close", partial(self.go, routes.Quit()))

    def on_phone(self, phone: Device) -> Standby | None:
        seat = self._session.seat_of(phone)
        return None if seat is None else Standby(say("pause.heading"), seat)

    def _edit_seats(self) -> None:
        self.push(Seats(self.context, self._session, self.skin))

    def _ask_to_restart(self) -> None:
        policy = self._session.policy
        restart = partial(self.go, policy.restart(self._session))
        if topic := policy.restart_warning(self._session):
            self.push(Confirm(self.context, self.skin, topic, restart))
        else:
            restart()


class Seats(Dialog):
    """In a tall window, a seat's name and device stand above who plays it."""

    def __init__(self, context: Context, session: AnySession, skin: Skin) -> None:
        super().__init__(context, skin, partial(say, "pause.seats"))
        self.size = (1440, 270 + _SEAT_PITCH * len(session.match.seats))
        self.tall_size = (900, 260 + _TALL_SEAT_PITCH * len(session.match.seats))
        self._session = session
        self._seating = context.window.seating

    def controls(self) -> Iterable[Widget]:
        for seat, who in enumerate(self._session.match.seats):
            _, players, device = self._cells(seat)
            game, hand_over = self._session.match.game, partial(self._hand_over, seat)
            yield from level_buttons(self, game, seat, players, who.level, hand_over)
            if who.is_human:
                held, edit = self._seating.device_of(seat), partial(self._edit_device, seat)
                yield device_button(f"device-{seat}", device, self._seating, held, edit)
        if self.context.lobby:
            rect, label = self.footer.move_to(w=236), say("phones.heading")
            yield Button("phones", rect, self._open_phones, label, "phone", aside=True)
        yield from super().controls()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for seat, who in enumerate(self._session.match.seats):
            rect = self._cells(seat)[0]
            tag = name_tag(seat, who.shown_name, 38, self.skin.heading, rect.width)
            canvas.draw(tag, rect.midleft, "left")

    def _cells(self, seat: int) -> tuple[FRect, FRect, FRect]:
        """Return the places of a seat's name, of who plays it, and of its device."""
        body, pitch = self.body, _TALL_SEAT_PITCH if self.is_tall else _SEAT_PITCH
        line = FRect(body.x, body.y + seat * pitch, body.width, 74)
        device, name = split_right(line, 310)
        if self.is_tall:
            return name, line.move(0, 82), device
        players, name = split_right(name, 620)
        return name, players, device

    def _hand_over(self, seat: int, level: Level) -> None:
        if level is not self._session.match.seats[seat].level:
            after_warning(self, self._session, partial(self._session.hand_over, seat, level))

    def _edit_device(self, seat: int) -> None:
        held, name = self._seating.devices, self._session.name_of(seat)
        give = partial(self._seating.give, seat)
        self.push(DeviceDialog(self.context, self.skin, name, seat, held, give))

    def _open_phones(self) -> None:
        self.push(PhonesDialog(self.context, self.skin, self._session))
