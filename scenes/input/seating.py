"""Which device each human seat of the game at the table holds."""

from collections.abc import Mapping

from scenes.input.devices import Device


class Seating:
    """Seats may hold the same device. One that holds none plays with whatever nobody holds."""

    def __init__(self) -> None:
        self._devices: dict[int, Device] = {}

    def device_of(self, seat: int) -> Device | None:
        return self._devices.get(seat)

    def assign(self, devices: Mapping[int, Device]) -> None:
        """Replace the whole seating."""
        self._devices = dict(devices)
