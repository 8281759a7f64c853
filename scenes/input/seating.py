"""Which device each human seat of the game at the table holds."""

from collections.abc import Collection, Mapping
from itertools import count

from game.core.devices import DeviceName
from game.phones import limits
from scenes.input.devices import (
    KEYBOARD,
    KEYBOARD_HALVES,
    MOUSE,
    TOUCH,
    Device,
    DeviceKind,
    is_phone,
    with_device,
)


class Seating:
    """Seats may hold the same device. One that holds none plays with whatever nobody holds."""

    def __init__(self) -> None:
        self._devices: dict[int, Device] = {}
        self._awaited: dict[int, DeviceName] = {}  # by seat: pads and phones that are not there yet
        self._pad_numbers: dict[Device, int] = {}  # of every pad that was ever plugged in
        self._unplugged: set[Device] = set()
        self.phones: Mapping[Device, str] = {}  # those that have joined, with their names
        self._phones_here: Collection[Device] = ()
        self._silences: dict[Device, float] = {}

    def device_of(self, seat: int) -> Device | None:
        return self._devices.get(seat)

    def assign(self, devices: Mapping[int, Device]) -> None:
        """Replace the whole seating."""
        self._devices, self._awaited = dict(devices), {}

    def give(self, seat: int, device: Device | None) -> None:
        """Change one seat's device. The others go on waiting for theirs."""
        self._devices = with_device(self._devices, seat, device)
        self._awaited.pop(seat, None)

    def assign_names(self, names: Mapping[int, DeviceName]) -> None:
        """Replace the whole seating. A seat whose pad is missing gets it once it is plugged in."""
        self._devices, self._awaited = {}, dict(names)
        self._seat_awaited()

    @property
    def devices(self) -> dict[int, Device]:
        return dict(self._devices)

    @property
    def names(self) -> dict[int, DeviceName]:
        """What each seat holds or waits for."""
        return {seat: self.name_of(held) for seat, held in self._devices.items()} | self._awaited

    @property
    def pads(self) -> list[Device]:
        """The pads that are plugged in, by their numbers."""
        plugged = (pad for pad in self._pad_numbers if pad not in self._unplugged)
        return sorted(plugged, key=self._pad_numbers.__getitem__)

    @property
    def splits_keyboard(self) -> bool:
        return any(device in KEYBOARD_HALVES for device in self._devices.values())

    def plug_in(self, pad: Device) -> None:
        """Give a new pad the lowest number that is free."""
        if pad not in self._pad_numbers:
            taken = {self._pad_numbers[other] for other in self.pads}
            self._pad_numbers[pad] = next(number for number in count() if number not in taken)
            self._seat_awaited()

    def unplug(self, pad: Device) -> None:
        self._unplugged.add(pad)

    def is_unplugged(self, device: Device | None) -> bool:
        """Return whether a pad has been unplugged, or a phone is away."""
        return device in self._unplugged or (is_phone(device) and device not in self._phones_here)

    def lacks_phone(self, seat: int) -> bool:
        """Return whether a seat's phone is away, or has not been back since the host started."""
        if awaited := self._awaited.get(seat):
            return awaited.kind is DeviceKind.PHONE
        return is_phone(self.device_of(seat)) and self.is_unplugged(self.device_of(seat))

    def follow_phones(self, joined: Mapping[Device, str], here: Collection[Device]) -> None:
        """Note which phones have joined, and which are connected. Any other loses its seat."""
        self.phones, self._phones_here = joined, here
        self._devices = {seat: held for seat, held in self._devices.items() if self.knows(held)}
        self._seat_awaited()

    def time_phones(self, heard: Collection[Device], seconds: float) -> None:
        """Let a frame's time pass, in which some phones were heard from."""
        self._silences = {
            each: 0 if each in heard else self.silence(each) + seconds for each in self.phones
        }

    def silence(self, device: Device | None) -> float:
        """Return the seconds since a phone was last heard from, or 0 for any other device."""
        return self._silences.get(device, 0) if device else 0

    def is_silent(self, device: Device | None) -> bool:
        """Return whether a phone has missed its heartbeat, though it may not count as away yet."""
        return self.silence(device) > limits.QUIET_SECONDS

    def knows(self, device: Device) -> bool:
        return not is_phone(device) or device in self.phones

    def seat_of(self, device: Device) -> int | None:
        return next(iter(self.holders(device)), None)

    def name_of(self, device: Device) -> DeviceName:
        return DeviceName(device.kind, self._pad_numbers.get(device, device.number))

    def find(self, name: DeviceName) -> Device | None:
        """Return the device of that name, or None for a missing pad or an unknown phone."""
        if name.kind is not DeviceKind.PAD:
            return Device(*name) if self.knows(Device(*name)) else None
        return next((pad for pad in self.pads if self.name_of(pad) == name), None)

    def holders(self, device: Device) -> list[int]:
        """Return the seats that a press may come from.

        A finger may be that of any touch seat, and a key that neither half has, of either half.
        """
        is_any = device in (TOUCH, KEYBOARD)
        return [
            seat
            for seat, held in self._devices.items()
            if held == device or (is_any and held.kind is device.kind)
        ]

    def may_act(self, seat: int, device: Device) -> bool:
        """Return whether a device acts for a seat. The mouse does for any seat that has none."""
        if seat in self._devices and not self.is_unplugged(self._devices[seat]):
            return seat in self.holders(device)
        return device == MOUSE or not self.holders(device)

    def replace_unplugged(self, seat: int, pad: Device) -> None:
        """If the seat has lost its pad and this one is free, give it to all who held the old."""
        lost = self._devices.get(seat)
        if lost in self._unplugged and not self.holders(pad):
            self._devices = {s: pad if held == lost else held for s, held in self._devices.items()}

    def _seat_awaited(self) -> None:
        for seat, name in list(self._awaited.items()):
            if device := self.find(name):
                self._devices[seat] = device
                del self._awaited[seat]
