"""Gamepads: opening them, and which action each button and stick stands for."""

import contextlib
import logging
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.base.text import say
from scenes.input.devices import Action, ActionEvent, Device, DeviceKind

log = logging.getLogger(__name__)

MAPPINGS_FILE = "gamecontrollerdb.txt"  # in the data folder, for pads that SDL does not know
_SDL_PLATFORMS = {"win32": "Windows", "darwin": "Mac OS X"}
_LONGEST_VARIABLE = 32_000
BUTTON_ACTIONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_A: Action.ACCEPT,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.FLIP,
    pygame.CONTROLLER_BUTTON_Y: Action.TILT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.TURN_LEFT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.TURN_RIGHT,
    pygame.CONTROLLER_BUTTON_START: Action.BACK,
    pygame.CONTROLLER_BUTTON_BACK: Action.HELP,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Action.EXPLAIN,
}
# By an axis and the sign of its value.
_AXIS_ACTIONS = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): Action.LEFT,
    (pygame.CONTROLLER_AXIS_LEFTX, 1): Action.RIGHT,
    (pygame.CONTROLLER_AXIS_LEFTY, -1): Action.UP,
    (pygame.CONTROLLER_AXIS_LEFTY, 1): Action.DOWN,
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): Action.PREVIOUS,
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): Action.NEXT,
}
# The two thresholds lie far apart, so that a stick that trembles at one makes a single step.
_PUSHED, _RELEASED = 20_000, 11_000

PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)


def offer_mappings(file: Path) -> None:
    """Tell SDL of a file of mappings. Call it before the pads are started."""
    os.environ.setdefault("SDL_GAMECONTROLLERCONFIG_FILE", str(file))
    if str(file).isascii():
        return
    # On Windows SDL cannot open a path with other letters, so it is also given the lines: the
    # last ones for this system, as many as a variable holds.
    with contextlib.suppress(OSError):
        lines = file.read_text(encoding="ascii", errors="ignore").replace("\0", "").splitlines()
        system = f"platform:{_SDL_PLATFORMS.get(sys.platform, 'Linux')}"
        text = "\n".join(line for line in lines if system in line and line[0] != "#")
        while len(text) > _LONGEST_VARIABLE:
            text = text.partition("\n")[2]
        os.environ.setdefault("SDL_GAMECONTROLLERCONFIG", text)


def pad_of(event: Event) -> Device:
    return Device(DeviceKind.PAD, event.instance_id)


def added_pad(event: Event) -> Device | None:
    """Return the pad that a `CONTROLLERDEVICEADDED` announces, unless it has gone again."""
    with contextlib.suppress(pygame.error):
        return Device(DeviceKind.PAD, pygame.Joystick(event.device_index).get_instance_id())
    return None


class PadActions:
    """Translates the events of any number of pads, each with its own sticks."""

    def __init__(self) -> None:
        self._signs: dict[tuple[Device, int], int] = {}  # which way each pad's axes lean

    def translate(self, event: Event) -> Iterator[ActionEvent]:
        pad = pad_of(event)
        if event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._lean(pad, event.axis, event.value)
        else:
            action = BUTTON_ACTIONS.get(event.button, Action.OTHER)
            yield ActionEvent(pad, action, event.type == pygame.CONTROLLERBUTTONDOWN)

    def forget(self, pad: Device) -> None:
        self._signs = {key: sign for key, sign in self._signs.items() if key[0] != pad}

    def _lean(self, pad: Device, axis: int, value: int) -> Iterator[ActionEvent]:
        before = self._signs.get((pad, axis), 0)
        if before * value > _RELEASED:
            return
        after = self._signs[pad, axis] = (value > _PUSHED) - (value < -_PUSHED)
        for sign, down in ((before, False), (after, True)):
            if action := _AXIS_ACTIONS.get((axis, sign)):
                yield ActionEvent(pad, action, down)


def close_gamepads() -> None:
    """Let go of all pads, so that SDL announces each again to the next `Gamepads`."""
    controller.quit()
    pygame.joystick.quit()


class Gamepads:
    """Opens each pad as SDL announces it, and reports one that SDL has no mapping for."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._open: list[controller.Controller] = []
        with contextlib.suppress(pygame.error):
            controller.init()
            pygame.joystick.init()

    def handle(self, event: Event) -> None:
        with contextlib.suppress(RuntimeError):  # the pad was pulled out again at once
            match event.type:
                case pygame.CONTROLLERDEVICEADDED:
                    self._open.append(controller.Controller(event.device_index))
                case pygame.CONTROLLERDEVICEREMOVED:
                    self._open = [pad for pad in self._open if pad.attached()]
                case pygame.JOYDEVICEADDED if not controller.is_controller(event.device_index):
                    name = pygame.Joystick(event.device_index).get_name()
                    log.warning("No mapping for the gamepad %r, GUID %s", name, event.guid)
                    self._report(say("pad.unmapped", name=name, file=MAPPINGS_FILE))
