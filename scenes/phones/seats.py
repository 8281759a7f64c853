"""Which seat a phone gets."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.core.seats import comparable_name, default_name
from game.match.table_access import TableAccess
from game.phones.lobby import Lobby
from game.storage.guest_list import Guest
from scenes import sound
from scenes.input.devices import phone
from scenes.input.seating import Seating
from scenes.sound import Cue


def seat_named(guest: Guest, free: Mapping[int, str]) -> int | None:
    """Return the one of the free seats, given with their names, that has the guest's name."""
    wanted = comparable_name(guest.name)
    return next((seat for seat, name in free.items() if comparable_name(name) == wanted), None)


def seat_guests(
    lobby: Lobby, seating: Seating, match: TableAccess[Any, Any, Any], humans: Sequence[int]
) -> None:
    """Give each human seat without a device to a phone without a seat."""
    for guest in lobby.guests:
        if guest.number not in lobby.pages or seating.holders(phone(guest.number)):
            continue
        names = dict(enumerate(seat.name for seat in match.seats))
        free = {seat: names[seat] for seat in humans if not seating.device_of(seat)}
        if (seat := _seat_for(guest, free)) is not None:
            seating.give(seat, phone(guest.number))
            lobby.note_seat(guest.number, seat)
            sound.play(Cue.YOUR_TURN)
            is_nameless = match.seats[seat].shown_name.strip() in ("", default_name(seat))
            if is_nameless and seat_named(guest, names) is None:
                match.rename(seat, guest.name)


def _seat_for(guest: Guest, free: Mapping[int, str]) -> int | None:
    """Choose the seat with the guest's name, or else the one that they last held, or the first."""
    choices = (seat_named(guest, free), guest.seat, *free)
    return next((seat for seat in choices if seat in free), None)
