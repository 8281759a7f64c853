"""The dialogs behind a seat of the set-up: who sits there, how they look, and their device."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.base.text import say, shortened
from game.core.looks import PLAYER_PORTRAITS, Colour
from game.core.seats import LONGEST_NAME, Seat
from game.match.casting import opponent_seat
from scenes import theme
from scenes.draw.pictures import Picture
from scenes.kit.players import portrait, symbol
from scenes.stack.dialog import Dialog
from scenes.stack.scene import Scene
from scenes.stack.typing_dialog import type_into
from scenes.table.device_dialog import DeviceDialog, device_button, device_label
from scenes.table.opponent_dialog import OpponentDialog
from scenes.table.people import PersonDialog
from scenes.table.roster import Place, Roster
from scenes.theme import Gap, IconSize, TypeSize, Width
from scenes.ui import (
    Button,
    Caption,
    Child,
    Column,
    FormFactor,
    Grid,
    Image,
    Node,
    PanelButton,
    Paragraph,
    TextField,
    main_button,
)


def choose_person(scene: Scene, roster: Roster, seat: Callable[[Seat], object]) -> None:
    """Ask who a person is, and pass their seat to `seat`."""
    dialog = PersonDialog(
        scene.context,
        scene.skin,
        lambda player: seat(player.seat),
        lambda: seat(roster.guest()),
        [each.profile for each in roster.seats],
    )
    scene.push(dialog)


def choose_opponent(scene: Scene, game: str, roster: Roster, place: Place | None) -> None:
    """Ask which opponent sits in a place, or with None, in a new one."""
    seat: Callable[[Seat], object] = partial(roster.reseat, place) if place else roster.add

    def more_buttons(dialog: Dialog) -> Sequence[Child]:
        if place is None or place.seat.is_human:
            return ()
        person = partial(dialog.close_then, choose_person, dialog, roster, seat)
        return (
            Button("person", say("setup.seat_person"), person, "friends"),
            _remove_button(dialog, roster, place),
        )

    index = roster.places.index(place) if place else None
    dialog = OpponentDialog(
        scene.context,
        scene.skin,
        game,
        roster.seats,
        index,
        lambda opponent: seat(opponent_seat(opponent)),
        more_buttons,
    )
    scene.push(dialog)


class SeatDialog(Dialog):
    """Edits a person's seat. Only a guest's name is typed here, since a player has their own."""

    least_width = most_width = Width.DIALOG + 2 * Gap.LOOSE

    def __init__(self, scene: Scene, game: str, roster: Roster, place: Place) -> None:
        super().__init__(scene.context, scene.skin)
        self._game, self._roster, self._place = game, roster, place
        self._seating = scene.context.window.seating
        self.name = self._first_name = place.seat.shown_name  # as typed, so perhaps blank

    def heading(self) -> str:
        is_guest = self._place.seat.profile is None
        return say("setup.guest") if is_guest else shortened(self._place.seat.shown_name)

    def watched(self) -> object:
        return self._place.seat, device_label(self._seating, self._place.device)

    def content(self, form: FormFactor) -> Node:
        roster, place = self._roster, self._place
        look = roster.look_of(place)
        portraits = (
            _tile(
                f"portrait-{each}",
                portrait(look._replace(portrait=each), IconSize.BADGE),
                each is look.portrait,
                partial(roster.choose_portrait, place, each),
            )
            for each in PLAYER_PORTRAITS
        )
        colours = (
            _tile(
                f"colour-{each}",
                symbol(each, IconSize.LARGE),
                each is look.colour,
                partial(roster.choose_colour, place, each),
            )
            for each in Colour
        )
        person = partial(self.close_then, choose_person, self, roster, self._reseat)
        bot = partial(self.close_then, choose_opponent, self, self._game, roster, place)
        return Column(
            self._name_field() if place.seat.profile is None else None,
            Grid(*portraits, columns=len(PLAYER_PORTRAITS)),
            Grid(*colours, columns=len(Colour)),
            Caption(say("setup.device")),
            device_button("device", self._seating, place.device, self._edit_device),
            Grid(
                Button("person", say("setup.seat_other"), person, "friends"),
                Button("opponent", say("setup.seat_opponent"), bot, "bot"),
                columns=2,
            ),
        )

    def buttons(self) -> Sequence[Child]:
        done = main_button("close", say("keyboard.done"), self.back, "confirm")
        return _remove_button(self, self._roster, self._place), done

    def _name_field(self) -> Node:
        field = TextField("name", self.name, self._rename, LONGEST_NAME, partial(type_into, self))
        is_taken = self._roster.is_name_taken(self._place)
        text = say("setup.name_taken" if is_taken else "setup.guest_meaning")
        note = Paragraph(text, TypeSize.SMALL, theme.BAD if is_taken else self.skin.soft)
        return Column(field, note, gap=Gap.HAIR)

    def _rename(self, name: str) -> None:
        self.name = name
        self._place.seat = replace(self._place.seat, name=name.strip() or self._first_name)

    def _reseat(self, seat: Seat) -> None:
        self._roster.reseat(self._place, seat)

    def _edit_device(self) -> None:
        roster, place = self._roster, self._place
        index, give = roster.places.index(place), partial(roster.give, place)
        name = shortened(place.seat.shown_name)
        self.push(DeviceDialog(self.context, self.skin, name, index, roster.devices, give))


def _tile(name: str, picture: Picture, is_chosen: bool, choose: Callable[[], None]) -> Node:
    return PanelButton(name, choose, Image(picture), padding=Gap.USUAL, chosen=is_chosen)


def _remove_button(dialog: Dialog, roster: Roster, place: Place) -> Child:
    remove = partial(dialog.close_then, roster.remove, place)
    return Button("remove", say("setup.remove"), remove, "bin") if roster.can_shrink else None
