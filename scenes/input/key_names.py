"""The names of the keys and buttons on the device that a player holds."""

import pygame

from game.base.text import say
from scenes.input.devices import LEFT_KEYS, Action, Device, DeviceKind
from scenes.input.keyboard import HALF_ACTIONS, KEY_ACTIONS

_PAD_NAMES = {
    Action.ACCEPT: "A",
    Action.BACK: "B",
    Action.FLIP: "X",
    Action.TILT: "Y",
    Action.TURN_LEFT: "LB",
    Action.TURN_RIGHT: "RB",
    Action.PREVIOUS: "LT",
    Action.NEXT: "RT",
}
_KEY_NAMES = {pygame.K_RETURN: "Enter", pygame.K_ESCAPE: "Esc"}  # where pygame's name differs


def key_name(device: Device, action: Action) -> str:
    """Return what a pad, a keyboard or half of one has for an action, or "" if it has nothing."""
    if device.kind is DeviceKind.PAD:
        return _PAD_NAMES.get(action, "")
    keys = (key for key, each in HALF_ACTIONS.get(device, KEY_ACTIONS).items() if each is action)
    key = next(keys, None)
    return "" if key is None else _KEY_NAMES.get(key) or pygame.key.name(key).title()


def directions_name(device: Device) -> str:
    """Return what moves the focus on a device: the arrows, WASD or the d-pad."""
    if device.kind is DeviceKind.PAD:
        return say("keys.dpad")
    return say("keys.wasd" if device == LEFT_KEYS else "keys.arrows")


def key_names(device: Device) -> dict[str, str]:
    """Return the names of a device's keys by their actions, to fill a text's placeholders."""
    names = {action.name.lower(): key_name(device, action) for action in Action}
    return names | {"directions": directions_name(device)}
