"""Who sits at the table that is being set up, and with which devices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.core.looks import USUAL_LOOKS, Colour, Look, Looks, Portrait
from game.core.opponents import Opponent
from game.core.seats import Seat, SeatKind, comparable_name, default_name, free_guest_name, looks_of
from game.storage.players import Players
from scenes.input.devices import Device, with_device


@dataclass(eq=False)
class Place:
    """A seat that stays the same thing while others are added and removed."""

    seat: Seat
    device: Device | None = None


class Roster:
    def __init__(
        self,
        seats: Sequence[Seat],
        devices: Mapping[int, Device],
        counts: Sequence[int],
        players: Players,
    ) -> None:
        self.places = [Place(seat, devices.get(index)) for index, seat in enumerate(seats)]
        self._counts = counts
        self._players = players

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(place.seat for place in self.places)

    @property
    def looks(self) -> Looks:
        return looks_of(self.seats)

    @property
    def humans(self) -> list[Place]:
        return [place for place in self.places if place.seat.is_human]

    @property
    def opponents(self) -> list[Opponent]:
        return [seat.opponent for seat in self.seats if seat.opponent]

    @property
    def devices(self) -> dict[int, Device]:
        return {index: place.device for index, place in enumerate(self.places) if place.device}

    @property
    def has_room(self) -> bool:
        return len(self.places) < max(self._counts)

    @property
    def has_room_for_a_person(self) -> bool:
        """Whether a person can be added, if need be in place of an opponent."""
        return len(self.humans) < max(self._counts)

    @property
    def can_shrink(self) -> bool:
        return len(self.places) > min(self._counts)

    def look_of(self, place: Place) -> Look:
        return self.looks[self.places.index(place)]

    def is_name_taken(self, place: Place) -> bool:
        """Whether a guest has the name of another seat, or of one of this computer's players."""
        seat = place.seat
        if not seat.is_human or seat.profile is not None:
            return False
        others = (comparable_name(each.seat.name) for each in self.places if each is not place)
        namesake = self._players.named(seat.name)
        return comparable_name(seat.name) in others or bool(namesake and namesake.name)

    def guest(self, name: str = "") -> Seat:
        """Return a guest's seat, by default with a name that nobody has."""
        taken = {comparable_name(seat.name) for seat in self.seats}
        taken |= {comparable_name(player.shown_name) for player in self._players.all}
        names = map(default_name, range(len(USUAL_LOOKS)))
        free = (each for each in names if comparable_name(each) not in taken)
        return Seat(name or next(free, "") or free_guest_name(taken), SeatKind.HUMAN)

    def add(self, seat: Seat) -> Place:
        """Add a seat. At a full table, it takes the place of the last opponent."""
        if self.has_room:
            self.places.append(place := Place(seat))
        else:
            place = next(each for each in reversed(self.places) if not each.seat.is_human)
            self.reseat(place, seat)
        return place

    def remove(self, place: Place) -> None:
        self.places.remove(place)

    def reseat(self, place: Place, seat: Seat) -> None:
        """Give a place, with its colour, to somebody else."""
        place.seat = replace(seat, colour=place.seat.colour)
        if not seat.is_human:
            place.device = None

    def give(self, place: Place, device: Device | None) -> None:
        devices = with_device(self.devices, self.places.index(place), device)
        for index, each in enumerate(self.places):
            each.device = devices.get(index)

    def join(self, device: Device, newcomer: Seat | None = None) -> Place | None:
        """Give a device to a person who has none, or else to a new guest.

        The guest takes an opponent's seat before a new one. A `newcomer` has a name of their own,
        and replaces only a person who has none. Return the place, or None if the table is full.
        """
        free = [each for each in self.humans if not each.device]
        if newcomer:
            free = [each for each in free if self._is_nameless(each.seat)]
        bots = [each for each in self.places if not each.seat.is_human]
        if place := next(iter((*free, *bots)), None):
            if newcomer or place in bots:
                self.reseat(place, newcomer or self.guest())
        elif self.has_room:
            place = self.add(newcomer or self.guest())
        else:
            return None
        self.give(place, device)
        return place

    def choose_colour(self, place: Place, colour: Colour) -> None:
        """Give a place a colour. Whoever had it gets the place's old one."""
        own = self.look_of(place).colour
        for each, look in zip(self.places, self.looks, strict=False):
            if look.colour in (own, colour):
                each.seat = replace(each.seat, colour=colour if each is place else own)

    def choose_portrait(self, place: Place, portrait: Portrait) -> None:
        """Give a person a portrait. Whoever had it gets their old one, for this table."""
        own = self.look_of(place).portrait
        for each, look in zip(self.places, self.looks, strict=False):
            if look.portrait in (own, portrait):
                each.seat = replace(each.seat, portrait=portrait if each is place else own)
        if player := self._players.with_id(place.seat.profile):
            self._players.edit(player._replace(portrait=portrait))

    def _is_nameless(self, seat: Seat) -> bool:
        if player := self._players.with_id(seat.profile):
            return not player.name
        return seat.shown_name in map(default_name, range(len(USUAL_LOOKS)))
