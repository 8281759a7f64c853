"""Who sits at the table that is being set up: their names, looks and devices."""

from collections.abc import Sequence

from game.core.looks import USUAL_LOOKS, Colour, Look, Looks, Portrait
from game.core.opponents import Opponent
from game.core.seats import (
    Level,
    Seat,
    SeatKind,
    clockwise,
    comparable_name,
    default_name,
    looks_of,
)
from scenes.input.devices import Device, with_device

_FIRST_PLAYERS = (SeatKind.HUMAN, SeatKind.EASY, SeatKind.MEDIUM, SeatKind.EASY, SeatKind.MEDIUM)


class Roster:
    """Keeps the seats beyond `count` too, so that a seat that is removed comes back as it was."""

    def __init__(self, known: Sequence[Seat], most: int, devices: dict[int, Device]) -> None:
        spare = _FIRST_PLAYERS[len(known) : most]
        self.names = _with_suggestions([seat.shown_name for seat in known] + [""] * len(spare))
        self.players: list[Level] = [*(seat.level for seat in known), *spare]
        self.looks: Looks = looks_of([seat.played_by(seat.player) for seat in known])
        self.count = len(known) or 3
        self._devices = devices

    @property
    def humans(self) -> list[int]:
        return [seat for seat in range(self.count) if self.players[seat] is SeatKind.HUMAN]

    @property
    def devices(self) -> dict[int, Device]:
        return {seat: self._devices[seat] for seat in self.humans if seat in self._devices}

    @property
    def namesakes(self) -> list[int]:
        """The seats whose name another seat has too."""
        names = [comparable_name(name) for name in self.names[: self.count]]
        return [seat for seat, name in enumerate(names) if name and names.count(name) > 1]

    def seats(self) -> tuple[Seat, ...]:
        """Return the seats as a record keeps them, with only the looks that were changed."""
        names = _with_suggestions(self.names[: self.count])
        return tuple(
            Seat(
                name,
                SeatKind.HUMAN,
                None if look.colour is usual.colour else look.colour,
                None if look.portrait is usual.portrait else look.portrait,
            ).played_by(player)
            for name, player, look, usual in zip(
                names, self.players, self.looks, USUAL_LOOKS, strict=False
            )
        )

    def choose_level(self, seat: int, level: Level) -> None:
        """Say who plays a seat. An opponent brings their name, and takes it away again."""
        old, self.players[seat] = self.players[seat], level
        taken = [comparable_name(name) for name in self.names]
        if isinstance(old, Opponent) and taken[seat] == comparable_name(old.shown_name):
            self.names[seat] = taken[seat] = ""
        if isinstance(level, Opponent) and comparable_name(level.shown_name) not in taken:
            self.names[seat] = level.shown_name
        self.names = _with_suggestions(self.names)

    def give(self, seat: int, device: Device | None) -> None:
        self._devices = with_device(self.devices, seat, device)

    def join(self, device: Device) -> int | None:
        """Seat a device: for a human who has none, or else in place of a bot, or in a new seat.

        Return the seat, or None if the table is full.
        """
        free = [seat for seat in self.humans if seat not in self.devices]
        bots = [seat for seat in range(self.count) if seat not in self.humans]
        seat = next(iter((*free, *bots, *range(self.count, len(self.players)))), None)
        if seat is not None:
            self.count = max(self.count, seat + 1)
            self.choose_level(seat, SeatKind.HUMAN)
            self.give(seat, device)
        return seat

    def choose_colour(self, seat: int, colour: Colour) -> None:
        """Give a seat a colour. Whoever had it gets the seat's old one."""
        swap = {colour: self.looks[seat].colour, self.looks[seat].colour: colour}
        self.looks = tuple(Look(swap.get(old, old), portrait) for old, portrait in self.looks)

    def choose_portrait(self, seat: int, portrait: Portrait) -> None:
        """Give a seat a portrait. Whoever had it gets the seat's old one."""
        swap = {portrait: self.looks[seat].portrait, self.looks[seat].portrait: portrait}
        self.looks = tuple(Look(colour, swap.get(old, old)) for colour, old in self.looks)


def _with_suggestions(typed: list[str]) -> list[str]:
    """Fill each blank name with its seat's default, or with another default if that is taken."""
    names = [name.strip() for name in typed]
    for seat, name in enumerate(names):
        if not name:
            taken = {comparable_name(other) for other in names}
            defaults = map(default_name, clockwise(seat, len(_FIRST_PLAYERS)))
            names[seat] = next(each for each in defaults if comparable_name(each) not in taken)
    return names
