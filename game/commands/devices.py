"""Gives each human seat the device that `--devices` lists for it."""

from collections.abc import Sequence

from game.base.errors import UsageError
from game.core.devices import DeviceKind, DeviceName, name_devices
from game.core.seats import Seat


def devices_by_seat(
    kinds: Sequence[DeviceKind] | None, seats: Sequence[Seat]
) -> dict[int, DeviceName]:
    """Deal the listed devices to the human seats in order. There must be one for each.

    A seat that is listed as a phone gets nothing yet, and so is left to the next phone that joins.
    """
    if kinds is None:
        return {}
    humans = [index for index, seat in enumerate(seats) if seat.is_human]
    if len(kinds) != len(humans):
        raise UsageError("cli.device_count", humans=len(humans), devices=len(kinds))
    dealt = zip(humans, name_devices(kinds), strict=True)
    return {seat: name for seat, name in dealt if name.kind is not DeviceKind.PHONE}
