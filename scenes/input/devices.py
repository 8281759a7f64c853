"""The things that players hold, and the actions that their buttons stand for."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.core.devices import LEFT_HALF, RIGHT_HALF
from game.core.devices import DeviceKind as DeviceKind


@dataclass(frozen=True)
class Device:
    kind: DeviceKind
    number: int = 0  # a gamepad's instance id, a place at a touch screen, or a keyboard's half


MOUSE, TOUCH, KEYBOARD = Device(DeviceKind.MOUSE), Device(DeviceKind.TOUCH), Device(DeviceKind.KEYS)
LEFT_KEYS, RIGHT_KEYS = Device(DeviceKind.KEYS, LEFT_HALF), Device(DeviceKind.KEYS, RIGHT_HALF)
KEYBOARD_HALVES = LEFT_KEYS, RIGHT_KEYS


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
    OTHER = auto()  # a button with no meaning of its own


DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}


class ActionEvent(NamedTuple):
    """A device's button for an action went down, or came up."""

    device: Device
    action: Action
    down: bool
