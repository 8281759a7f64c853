"""Shares the devices out among the visitors of a group."""

from scenes.input.devices import MOUSE, TOUCH, Device
from scenes.input.seating import Seating


def seat_devices(seating: Seating, seat: int) -> list[Device]:
    """Return what a seat joined with. Any pane also takes what lands in it, in case a pad fails."""
    return [seating.device_of(seat) or TOUCH, TOUCH, MOUSE]
