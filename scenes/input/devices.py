"""The things that players hold, and the actions that their buttons stand for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from game.core.devices import LEFT_HALF, RIGHT_HALF
from game.core.devices import DeviceKind as DeviceKind


@dataclass(frozen=True)
class Device:
    kind: DeviceKind
    number: int = 0  # a gamepad's instance id, a touch screen's place, a keyboard's half, a guest

    @property
    def has_buttons(self) -> bool:
        """Whether it works the focus, where any other device points."""
        return self.kind in (DeviceKind.KEYS, DeviceKind.PAD)


MOUSE, TOUCH, KEYBOARD = Device(DeviceKind.MOUSE), Device(DeviceKind.TOUCH), Device(DeviceKind.KEYS)
LEFT_KEYS, RIGHT_KEYS = Device(DeviceKind.KEYS, LEFT_HALF), Device(DeviceKind.KEYS, RIGHT_HALF)
KEYBOARD_HALVES = LEFT_KEYS, RIGHT_KEYS


def phone(guest: int) -> Device:
    return Device(DeviceKind.PHONE, guest)


def is_phone(device: Device | None) -> bool:
    return device is not None and device.kind is DeviceKind.PHONE


def free_touch_place(held: Iterable[Device]) -> Device:
    taken = {device.number for device in held if device.kind is DeviceKind.TOUCH}
    return Device(DeviceKind.TOUCH, next(place for place in count() if place not in taken))


def with_device(held: Mapping[int, Device], seat: int, device: Device | None) -> dict[int, Device]:
    """Give a seat a device. Beside half a keyboard, a whole one becomes the other half.

    A phone leaves the seat that had it, since it shows one seat's secrets.
    """
    held = {other: each for other, each in held.items() if each != device or not is_phone(each)}
    devices = {other: each for other, each in {**held, seat: device}.items() if each}
    halves = [each for each in devices.values() if each in KEYBOARD_HALVES]
    rest = KEYBOARD if not halves else RIGHT_KEYS if halves[0] == LEFT_KEYS else LEFT_KEYS
    return {other: rest if each == KEYBOARD else each for other, each in devices.items()}


class Action(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ACCEPT = auto()
    PLAY = auto()  # counts as ACCEPT unless the pane claims it
    BACK = auto()
    HELP = auto()
    HINT = auto()
    EXPLAIN = auto()  # shows the next tip
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    FLIP = auto()
    TILT = auto()
    UNDO = auto()
    REDO = auto()
    PASTE = auto()
    OTHER = auto()  # a button with no meaning of its own


DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}


class ActionEvent(NamedTuple):
    """A device's button for an action went down, or came up."""

    device: Device
    action: Action
    down: bool
