"""The form that sets up a table. Each game adds its own options."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from pygame import FRect

from game.base.text import say
from game.core.seats import LONGEST_NAME, looks_of
from game.levels.folder import edited_files
from game.match.match import MatchConfig
from game.match.registry import GAMES
from game.phones.claims import TableSeat
from game.solo.ratings import suggested_opponent
from game.storage.guest_list import Guest
from scenes import sound
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, caption, paragraph, words
from scenes.draw.scenery import draw_backdrop
from scenes.input.devices import (
    KEYBOARD_HALVES,
    TOUCH,
    Action,
    ActionEvent,
    Device,
    DeviceKind,
    free_touch_place,
    is_phone,
    phone,
)
from scenes.kit.controls import (
    Button,
    Control,
    Entry,
    Style,
    Tip,
    Widget,
    around,
    choice,
    side_by_side,
)
from scenes.kit.panels import box, panel, pill
from scenes.kit.players import portrait
from scenes.kit.skin import ALERT, INK
from scenes.phones.dialog import PhonesDialog
from scenes.phones.seats import seat_named, seats_being_set
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Confirm
from scenes.stack.phone_pane import Standby
from scenes.stack.scene import Scene
from scenes.table.device_dialog import DeviceDialog, device_button, joining_device
from scenes.table.look_dialog import LookDialog
from scenes.table.name_dialog import NameDialog
from scenes.table.opponent_dialog import level_buttons
from scenes.table.roster import Roster
from scenes.table.setup_layout import SetupLayout


class SetupScene(Scene):
    is_form = True
    game: ClassVar[str]
    size: ClassVar[tuple[float, float]]
    tall_height: ClassVar[float]

    def __init__(self, context: Context, last: MatchConfig | None) -> None:
        super().__init__(context)
        self.scenery = context.scenery(self.game)
        self.seat_counts = GAMES[self.game].seat_counts
        self.first_option = GAMES[self.game].first_option
        self._seating = context.window.seating
        self._evening = self.settings.evening
        known = last.seats if last else ()
        held = {
            seat: self._seating.find(name) for seat, name in self._evening.devices(known).items()
        }
        devices = {seat: device for seat, device in held.items() if device}
        self.roster = Roster(known, max(self.seat_counts), devices)
        self._phones_seen = {device for device in devices.values() if is_phone(device)}
        self.looks = self.roster.looks
        self._fitting = suggested_opponent(context.history, self.game)
        self.edited = edited_files(context.levels, self.game)
        self.first: int | None = last.options.get(self.first_option) if last else None

    def options(self) -> dict[str, Any]:
        return {} if self.first is None else {self.first_option: self.first}

    @property
    def count(self) -> int:
        return self.roster.count

    @property
    def layout(self) -> SetupLayout:
        size = (TALL_WIDTH, self.tall_height) if self.is_tall else self.size
        return SetupLayout(around(self.screen.center, size), self.is_tall)

    def controls(self) -> Iterable[Widget]:
        layout = self.layout
        rects = side_by_side(layout.counts, len(self.seat_counts), 8)
        for count, rect in zip(self.seat_counts, rects, strict=True):
            action = partial(self._set_count, count)
            yield choice(f"count-{count}", rect, str(count), count == self.count, action)
        if any(player.wins for player in self._evening.players):
            yield Button(
                "clear-wins",
                layout.clear_wins,
                self._ask_to_clear,
                say("setup.clear_wins"),
                aside=True,
            )
        for seat in range(self.count):
            yield from self._seat_fields(seat)
        last, draw_lots = layout.row(self.count), partial(self._set_first, None)
        yield Button(
            "join", last.name, lambda: self._join(self.input.device), say("setup.join"), "plus"
        )
        if lobby := self.context.lobby:
            style = Style.CHOSEN if lobby.is_on else Style.PLAIN
            rect = layout.phones(self.count)
            yield Button("phones", rect, self._use_phones, say("phones.use"), "phone", style)
        yield choice("first-drawn", last.first, say("setup.drawn"), self.first is None, draw_lots)
        back, rules, start = layout.footer
        yield Button("back", back, self.back, say("button.back"), "back")
        yield Button("rules", rules, self.help, say("button.rules"), "learn")
        label, refusal = say("setup.start"), say("setup.same_name") if self.roster.namesakes else ""
        yield Button("start", start, self._start, label, "play", Style.PRIMARY, refusal)

    def tips(self) -> Iterable[Tip]:
        for seat in range(self.count):
            row, wins = self.layout.row(seat), self._wins(seat)
            yield Tip(
                row.portrait, say("setup.wins", count=wins) if wins else say("setup.look_tip")
            )
            if (device := self.roster.devices.get(seat)) and device in KEYBOARD_HALVES:
                yield Tip(row.device, say(f"device.half_tip.{device.number}"))
            if self.input.button_device == "pad":
                yield Tip(row.name, say("setup.pad_name"))

    def admit_action(self, event: ActionEvent) -> bool:
        """Seat a device that asks for it. A pad's A asks too, unless it is working the form."""
        device, held = joining_device(event), self.roster.devices.values()
        is_new_pad = event.device.kind is DeviceKind.PAD and event.device not in held
        if is_new_pad and event.action is Action.ACCEPT and event.device != self.input.device:
            device = event.device
        if device:
            self._join(device)
        return device is None

    def update(self, seconds: float) -> None:
        self.seat_phones()
        self.looks = self.roster.looks

    def seat_of(self, device: Device) -> int | None:
        return next((seat for seat, held in self.roster.devices.items() if held == device), None)

    def table_seats(self) -> list[TableSeat]:
        return seats_being_set(self.roster.seats(), self.roster.devices)

    def seat_phones(self) -> None:
        """Seat each phone once, when it arrives, so that the host can still rearrange them."""
        roster, lobby = self.roster, self.context.lobby
        for seat, device in roster.devices.items():
            if not self._seating.knows(device):
                roster.give(seat, None)
        for guest in lobby.guests if lobby else ():
            device = phone(guest.number)
            if device not in self._phones_seen and not self._seating.is_unplugged(device):
                self._phones_seen.add(device)
                self._seat_phone(guest)

    def on_phone(self, phone: Device) -> Standby | None:
        seat = self.seat_of(phone)
        return None if seat is None else Standby(say("phone.seated"), seat)

    def draw(self, canvas: Canvas) -> None:
        layout = self.layout
        frame = layout.frame
        draw_backdrop(canvas, self.scenery, ("backdrop",), self.now)
        canvas.draw(panel(self.skin, frame.size, ornate=True), frame.center)
        heading = say("setup.heading", game=say(f"{self.game}.name"))
        title = words(heading, 60, METAL, self.skin.heading, frame.width - 140)
        canvas.draw(title, (frame.centerx, frame.y + 66))
        top = layout.row(0)
        label = words(say("setup.seats"), 32, face=self.skin.label, fit=160)
        canvas.draw(label, (top.name.x + 4, layout.counts.centery), "left")
        self.draw_column_heading(canvas, top.name, say("setup.name"))
        self.draw_column_heading(canvas, top.player, say("setup.who"))
        self.draw_column_heading(canvas, top.device, say("setup.device"))
        self.draw_column_heading(canvas, top.first, say(f"setup.first.{self.game}"))
        for seat in range(self.count):
            self._draw_seat(canvas, seat)
        room = layout.how_to_join(self.count)
        how = paragraph(
            say("setup.how_to_join"), 24, room.width, self.skin.soft, True, room.height + 8
        )
        canvas.draw(how, room.center)
        if note := self._note():
            room = layout.note
            canvas.draw(paragraph(note, 22, room.width, GOLD, True, room.height), room.center)

    def draw_column_heading(self, canvas: Canvas, column: FRect, text: str) -> None:
        """Head a column of the first seat's row. A tall form has no room, and needs none."""
        if not self.is_tall:
            canvas.draw(caption(text, fit=column.width), (column.x + 4, column.y - 24), "left")

    def back(self) -> None:
        self.go(routes.Title())

    def _note(self) -> str:
        """Warn of edited levels, or else suggest an opponent to somebody who plays alone."""
        if self.edited:
            return say("levels.edited", files=", ".join(self.edited))
        if len(self.roster.humans) != 1:
            return ""
        return say("opponent.suggestion", name=self._fitting.shown_name, step=self._fitting.step)

    def _seat_fields(self, seat: int) -> Iterable[Widget]:
        roster, row = self.roster, self.layout.row(seat)
        yield Control(f"look-{seat}", row.portrait, partial(self._edit_look, seat))
        rename, rect = partial(roster.names.__setitem__, seat), row.name.inflate(0, -4)
        yield Entry(
            f"name-{seat}", rect, roster.names[seat], rename, LONGEST_NAME, self._open_keyboard
        )
        choose = partial(roster.choose_level, seat)
        yield from level_buttons(self, self.game, seat, row.player, roster.players[seat], choose)
        if seat in roster.humans:
            device, edit = roster.devices.get(seat), partial(self._edit_device, seat)
            style = Style.CHOSEN if device else Style.PLAIN
            yield device_button(f"device-{seat}", row.device, self._seating, device, edit, style)
        start = partial(self._set_first, seat)
        yield choice(f"first-{seat}", row.first, say("setup.starts"), self.first == seat, start)

    def _draw_seat(self, canvas: Canvas, seat: int) -> None:
        row, look = self.layout.row(seat), looks_of(self.roster.seats())[seat]
        canvas.draw(portrait(look, row.portrait.height), row.portrait.center)
        if wins := self._wins(seat):
            badge = pill(words(str(wins), 24, INK, Face.BOLD, 60), GOLD, INK, 34)
            canvas.draw(badge, (row.portrait.x + 4, row.portrait.bottom - 12))
        if seat in self.roster.namesakes:
            canvas.draw(box(row.name.inflate(10, 6).size, 16, ALERT), row.name.center)

    def draw_above(self, canvas: Canvas) -> None:
        for seat in self.roster.namesakes:
            canvas.draw(icon("close", 20, ALERT), self.layout.row(seat).name.move(10, -4).topright)

    def _wins(self, seat: int) -> int:
        return self._evening.player(self.context.players.identified(self.roster.seats())[seat]).wins

    def _join(self, device: Device) -> None:
        held = self.roster.devices.values()
        device = free_touch_place(held) if device == TOUCH else device
        if device in held:
            self.refuse(say("setup.seated"))
        elif self.roster.join(device) is None:
            self.refuse(say("setup.full"))
        else:
            sound.play(Cue.YOUR_TURN)

    def _seat_phone(self, guest: Guest) -> None:
        roster, device = self.roster, phone(guest.number)
        free = {seat: roster.names[seat] for seat in roster.humans if seat not in roster.devices}
        if (seat := seat_named(guest, free)) is not None:
            roster.give(seat, device)
        elif (seat := roster.join(device)) is not None:
            roster.names[seat] = guest.name
            self.input.form.show(self.canvas, ())  # or the entry would keep the old name
        if seat is not None:
            sound.play(Cue.YOUR_TURN)

    def _use_phones(self) -> None:
        dialog = PhonesDialog(self.context, self.skin, self)
        dialog.switch_on()
        self.push(dialog)

    def _open_keyboard(self, entry: Entry) -> None:
        self.push(NameDialog(self.context, self.skin, entry))

    def _edit_look(self, seat: int) -> None:
        self.push(LookDialog(self.context, self.skin, self.roster, seat))

    def _edit_device(self, seat: int) -> None:
        name, give = self.roster.seats()[seat].shown_name, partial(self.roster.give, seat)
        self.push(DeviceDialog(self.context, self.skin, name, seat, self.roster.devices, give))

    def _ask_to_clear(self) -> None:
        self.push(Confirm(self.context, self.skin, "clear_wins", self._clear_wins))

    def _clear_wins(self) -> None:
        self.settings.evening = self._evening = self._evening.without_wins()

    def _set_count(self, count: int) -> None:
        self.roster.count = count
        if self.first is not None and self.first >= count:
            self.first = None

    def _set_first(self, seat: int | None) -> None:
        self.first = seat

    def _start(self) -> None:
        seats = self.context.players.identified(self.roster.seats())
        config = MatchConfig(self.game, seats, self.options())
        devices = {seat: self._seating.name_of(each) for seat, each in self.roster.devices.items()}
        self.settings.remember_table(config)
        self.settings.evening = replace(self._evening, seats=seats).with_devices(seats, devices)
        self.go(routes.NewGame(config))
