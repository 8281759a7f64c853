"""Names for the things that players hold, which stay the same from one run to the next."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

WHOLE, LEFT_HALF, RIGHT_HALF = range(3)  # a keyboard's `DeviceName.number`


class DeviceKind(StrEnum):
    MOUSE = "mouse"
    TOUCH = "touch"
    KEYS = "keys"
    PAD = "pad"
    PHONE = "phone"


class DeviceName(NamedTuple):
    kind: DeviceKind
    number: int = 0  # which pad, place at a touch screen, half of the keyboard or phone


def name_devices(kinds: Sequence[DeviceKind]) -> list[DeviceName]:
    """Give each seat a device of its own where there can be one. The mouse is shared."""
    names = []
    for index, kind in enumerate(kinds):
        number = kinds[:index].count(kind)
        if kind is DeviceKind.MOUSE:
            number = 0
        elif kind is DeviceKind.KEYS and kinds.count(kind) > 1:
            number = (LEFT_HALF, RIGHT_HALF)[number % 2]
        names.append(DeviceName(kind, number))
    return names
