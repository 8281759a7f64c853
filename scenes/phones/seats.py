"""Which seat a phone gets."""

from collections.abc import Mapping

from game.core.seats import comparable_name
from game.storage.guest_list import Guest


def seat_named(guest: Guest, free: Mapping[int, str]) -> int | None:
    """Return the one of the free seats, given with their names, that has the guest's name."""
    wanted = comparable_name(guest.name)
    return next((seat for seat, name in free.items() if comparable_name(name) == wanted), None)


def seat_for(guest: Guest, free: Mapping[int, str]) -> int | None:
    """Choose the seat with the guest's name, or else the one that they last held, or the first."""
    choices = (seat_named(guest, free), guest.seat, *free)
    return next((seat for seat in choices if seat in free), None)
