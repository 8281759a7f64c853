"""A table that is ready to start: its seats, a way to add more, and the choice of rules."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name

from game.base.text import say, shortened
from game.learn.script import is_tutorial_due
from game.levels.folder import edited_files
from game.match.casting import with_named_opponents
from game.match.match import MatchConfig
from game.match.registry import GAMES
from game.phones.claims import TableSeat
from game.solo.ready_table import refitted
from game.solo.results import rating_note
from game.storage.guest_list import Guest
from scenes import sound, theme
from scenes.input.devices import Action, ActionEvent, Device, DeviceKind, is_phone, phone
from scenes.kit.players import PAINTS, level_name, portrait, symbol
from scenes.phones.dialog import PhonesDialog
from scenes.phones.seats import seat_named, seats_being_set
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.phone_pane import Standby
from scenes.stack.scene import HelpRequest, Scene
from scenes.table.device_dialog import device_label, joining_device
from scenes.table.game_screens import screens_of
from scenes.table.options import OptionsDialog, TableOptions, differing
from scenes.table.roster import Place, Roster
from scenes.table.seat_dialog import SeatDialog, choose_opponent, choose_person
from scenes.theme import Gap, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Aligned,
    Button,
    Child,
    Column,
    Fitted,
    Flow,
    FormFactor,
    Grid,
    Heading,
    Image,
    Layers,
    Node,
    Page,
    Panel,
    PanelButton,
    Paragraph,
    Row,
    Text,
    back_button,
    backdrop_of,
    main_button,
)
from scenes.ui.away import crossed_phone

_TALL_COLUMNS = 3  # of seats
_CARD_WIDTH = 300
_PORTRAIT = 200


class SetupScene(Scene):
    is_form = True
    back_to = routes.Title()

    def __init__(self, context: Context, config: MatchConfig) -> None:
        super().__init__(context)
        self.game = config.game
        self._screens = screens_of(self.game)
        self.skin = self._screens.skin
        self.scenery = context.scenery(self.game)
        self._seating, players = context.window.seating, context.players
        seats = with_named_opponents(self.game, players.identified(config.seats))
        names = self.settings.evening.devices(seats).items()
        devices = {seat: device for seat, name in names if (device := self._seating.find(name))}
        self.roster = Roster(seats, devices, GAMES[self.game].seat_counts, players)
        options_class: type[TableOptions] = resolve_name(self._screens.options_class)
        self._options = options_class(self.game, self.roster, config.options)
        self.looks = self.roster.looks
        self._phones_seen = {device for device in devices.values() if is_phone(device)}
        self._edited = edited_files(context.levels, self.game)

    @property
    def config(self) -> MatchConfig:
        return MatchConfig(self.game, self.roster.seats, self._options.chosen())

    def footnote(self) -> str:
        """Return what a player should know of the game's material before they start."""
        if self._edited:
            return say("editor.deck.own")
        return self._screens.material_note and say(self._screens.material_note)

    def watched(self) -> object:
        places = self.roster.places
        devices = [(device_label(self._seating, p.device), self._is_away(p)) for p in places]
        return self.roster.seats, devices, self._seating.pads

    def build(self, form: FormFactor) -> Node:
        places = self.roster.places
        columns = min(len(places), _TALL_COLUMNS) if form.is_tall else len(places)
        seats = Grid(*map(self._card, places), columns=columns, pack=Align.CENTRE)
        more = Button("more", say("setup.more"), self._edit_options, "settings")
        table = Column(
            Heading(say(f"{self.game}.name"), self._help_button()),
            Aligned(seats),
            Flow(*self._add_buttons(), more, pack=Align.CENTRE),
            self._note(say("setup.pad_joins") if self._seating.pads else ""),
            *self._options.rules(),
            self._summary(),
            self._note(self.footnote()),
        )
        is_taken = any(map(self.roster.is_name_taken, places))
        refusal = say("setup.name_taken") if is_taken else ""
        rating = rating_note(self.config, bool(self._edited))
        footer = Row(
            back_button(self.back),
            Paragraph(rating, colour=theme.GOLD, align=Align.END, grow=1),
            main_button("start", say("setup.start"), self._start, "play", refusal),
            gap=Gap.WIDE,
        )
        panel = Panel(
            Column(table, footer), ornate=True, padding=Gap.LOOSE, least_width=Width.WIDE_DIALOG
        )
        return Page(Aligned(panel, grow=1), backdrop=backdrop_of(self.scenery, lambda: self.now))

    def players_with(self, device: Device) -> list[str]:
        return [place.seat.shown_name for place in self.roster.places if place.device == device]

    def admit_action(self, event: ActionEvent) -> bool:
        """Seat a device that asks for it. A pad's A asks too, unless that pad works the screen."""
        device, held = joining_device(event), self.roster.devices.values()
        is_new_pad = event.device.kind is DeviceKind.PAD and event.device not in held
        if is_new_pad and event.action is Action.ACCEPT and event.device != self.input.device:
            device = event.device
        if device in held:
            self.refuse(say("setup.seated"))
        elif device and self.roster.join(device):
            sound.play(Cue.YOUR_TURN)
        elif device:
            self.refuse(say("setup.full"))
        return device is None

    def update(self, seconds: float) -> None:
        self.seat_phones()

    def help_request(self) -> HelpRequest:
        return HelpRequest(self.game, config=self.config)

    def seat_of(self, device: Device) -> int | None:
        return next((seat for seat, held in self.roster.devices.items() if held == device), None)

    def table_seats(self) -> list[TableSeat]:
        return seats_being_set(self.roster.seats, self.roster.devices)

    def seat_phones(self) -> None:
        """Seat each phone once, when it arrives, so that the host can still rearrange them."""
        for place in self.roster.places:
            if place.device and not self._seating.knows(place.device):
                self.roster.give(place, None)
        for guest in self.context.lobby.guests if self.context.lobby else ():
            device = phone(guest.number)
            if device not in self._phones_seen and not self._seating.is_unplugged(device):
                self._phones_seen.add(device)
                self._seat_phone(guest)
        self.looks = self.roster.looks

    def on_phone(self, phone: Device) -> Standby | None:
        seat = self.seat_of(phone)
        return None if seat is None else Standby(say("phone.seated"), seat)

    def _help_button(self) -> Child:
        if not self._screens.teaching:
            return None
        if not is_tutorial_due(self.settings, self.game):
            return Button("rules", say("button.rules"), self.help, "learn", aside=True)
        learn = partial(self._leave_for, routes.Tutorial(self.game, from_setup=True))
        return Button("tutorial", say("learn.play"), learn, "learn", aside=True)

    def _card(self, place: Place) -> Node:
        index, seat, look = self.roster.places.index(place), place.seat, self.roster.look_of(place)
        colour = theme.BAD if self.roster.is_name_taken(place) else PAINTS[look.colour]
        name = Text(seat.shown_name, TypeSize.PROMPT, colour, self.skin.heading)
        away = Aligned(Image(crossed_phone(IconSize.USUAL)), Align.START, Align.START)
        wins = self.settings.evening.player(seat).wins
        lines = (self._role(place), say("setup.wins", count=wins) if wins else "")
        face = Fitted(lambda size: portrait(look, min(size)))
        card = Column(
            Layers(face, away if self._is_away(place) else None, ratio=1, most_height=_PORTRAIT),
            Row(Image(symbol(look.colour, IconSize.SMALL)), name, gap=Gap.TIGHT, pack=Align.CENTRE),
            *(self._note(line) for line in lines),
            gap=Gap.HAIR,
        )
        edit = partial(self._edit_seat, place)
        return PanelButton(f"seat-{index}", edit, card, padding=Gap.USUAL, width=_CARD_WIDTH)

    def _is_away(self, place: Place) -> bool:
        return is_phone(place.device) and self._seating.is_unplugged(place.device)

    def _role(self, place: Place) -> str:
        if opponent := place.seat.opponent:
            level = level_name(opponent).replace(" ", "\N{NO-BREAK SPACE}")
            return f"{say(f'opponent.{opponent}.title')} · {level}"
        if (player := self.context.players.with_id(place.seat.profile)) is None:
            return say("setup.guest")
        ratings = self.context.players.history(player).ratings(self.game, 1)
        return (
            say("setup.rating", rating=round(ratings[0].strength))
            if ratings
            else say("rating.none")
        )

    def _add_buttons(self) -> Iterator[Node]:
        roster = self.roster
        if roster.has_room_for_a_person:
            person = partial(choose_person, self, roster, roster.add)
            yield Button("add-person", say("setup.add_person"), person, "friends")
        if self.context.lobby:
            yield Button("phones", say("setup.add_phone"), self._use_phones, "phone")
        if roster.has_room:
            opponent = partial(choose_opponent, self, self.game, roster, None)
            yield Button("add-opponent", say("setup.add_opponent"), opponent, "bot")

    def _summary(self) -> Child:
        devices = (
            differing(shortened(place.seat.shown_name), self._device_label(place))
            for place in self.roster.places
            if place.device
        )
        line = " · ".join((*self._options.summary(), *devices))
        return Paragraph(line, TypeSize.SMALL, theme.ENERGY, align=Align.CENTRE) if line else None

    def _device_label(self, place: Place) -> str:
        """A phone's usual label is its player's name, which stands beside it here."""
        is_on_phone = is_phone(place.device)
        return say("device.phone") if is_on_phone else device_label(self._seating, place.device)

    def _note(self, text: str) -> Child:
        return Paragraph(text, TypeSize.SMALL, self.skin.soft, align=Align.CENTRE) if text else None

    def _edit_options(self) -> None:
        self.push(OptionsDialog(self.context, self.skin, self._options))

    def _edit_seat(self, place: Place) -> None:
        if place.seat.is_human:
            self.push(SeatDialog(self, self.game, self.roster, place))
        else:
            choose_opponent(self, self.game, self.roster, place)

    def _seat_phone(self, guest: Guest) -> None:
        """Give a phone the seat with its name, or else a seat as that player or as a guest."""
        roster, device = self.roster, phone(guest.number)
        free = {roster.places.index(p): p.seat.name for p in roster.humans if not p.device}
        if (seat := seat_named(guest, free)) is not None:
            roster.give(roster.places[seat], device)
        else:
            *_, newcomer = self.context.players.identified(
                (*roster.seats, roster.guest(guest.name))
            )
            if not roster.join(device, newcomer):
                return
        sound.play(Cue.YOUR_TURN)

    def _use_phones(self) -> None:
        dialog = PhonesDialog(self.context, self.skin, self)
        dialog.switch_on()
        self.push(dialog)

    def _start(self) -> None:
        self._leave_for(routes.NewGame(self.config))

    def _leave_for(self, route: routes.Route) -> None:
        """Remember the table, so that the next set-up begins with it, and go."""
        config, settings = self.config, self.settings
        devices = {seat: self._seating.name_of(each) for seat, each in self.roster.devices.items()}
        settings.remember_table(config, refitted(config, self.context.players) == config)
        evening = replace(settings.evening, seats=config.seats)
        settings.evening = evening.with_devices(config.seats, devices)
        self.go(route)
