"""How phones come by their seats. Nobody is seated by a guess: see `Access`."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.core.seats import Seat, comparable_name, default_name
from game.match.table_access import TableAccess
from game.phones.claims import Access, TableSeat
from game.phones.lobby import Lobby
from game.storage.guest_list import Guest
from scenes import sound
from scenes.input.devices import Device, is_phone, phone
from scenes.input.seating import Seating
from scenes.sound import Cue


def seats_being_set(seats: Sequence[Seat], devices: Mapping[int, Device]) -> list[TableSeat]:
    """Describe a set-up's seats, of which newcomers take those of humans without a device."""

    def access(index: int) -> Access:
        if index in devices:
            return Access.BY_CLAIM if is_phone(devices[index]) else Access.CLOSED
        return Access.OPEN if seats[index].is_human else Access.CLOSED

    return [
        TableSeat(seat.name, access(index), _guest_of(devices.get(index)))
        for index, seat in enumerate(seats)
    ]


def seats_in_game(seats: Sequence[Seat], seating: Seating, is_filling: bool) -> list[TableSeat]:
    """Describe a game's seats. It `is_filling` while the code is shown before the first move."""

    def access(index: int) -> Access:
        if not seats[index].is_human:
            return Access.CLOSED
        is_open = is_filling and index not in seating.names and _is_nameless(seats[index], index)
        return Access.OPEN if is_open else Access.BY_CLAIM

    return [
        TableSeat(_name_at_table(seat), access(index), _guest_of(seating.device_of(index)))
        for index, seat in enumerate(seats)
    ]


def seat_named(guest: Guest, free: Mapping[int, str]) -> int | None:
    """Return the one of the free seats, given with their names, that has the guest's name."""
    wanted = comparable_name(guest.name)
    return next((seat for seat, name in free.items() if comparable_name(name) == wanted), None)


def seat_guests(
    lobby: Lobby, seating: Seating, match: TableAccess[Any, Any, Any], humans: Sequence[int]
) -> None:
    """Before a game's first move, give each phone the seat with its name, or a nameless one."""
    for guest in () if match.length else lobby.guests:
        if guest.number not in lobby.pages or seating.holders(phone(guest.number)):
            continue
        seats = dict(enumerate(match.seats))
        names = {index: _name_at_table(seat) for index, seat in seats.items()}
        free = [index for index in humans if index not in seating.names]
        nameless = [index for index in free if _is_nameless(seats[index], index)]
        seat = namesake = seat_named(guest, names)
        if namesake not in free:
            seat = guest.seat if guest.seat in nameless else next(iter(nameless), None)
        if seat is not None:
            give_seat(lobby, seating, seat, guest.number)
            if namesake is None:
                match.rename(seat, guest.name)


def give_seat(lobby: Lobby, seating: Seating, seat: int, guest: int) -> None:
    seating.give(seat, phone(guest))
    lobby.note_seat(guest, seat)
    sound.play(Cue.YOUR_TURN)


def _name_at_table(seat: Seat) -> str:
    return seat.shown_name if seat.stand_in else seat.name


def _is_nameless(seat: Seat, index: int) -> bool:
    return seat.profile is None and seat.shown_name.strip() in ("", default_name(index))


def _guest_of(device: Device | None) -> int | None:
    return device.number if device and is_phone(device) else None
