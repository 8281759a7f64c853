"""Gamepads. Each button stands for a key, so no scene needs to know of them."""

import contextlib
from collections.abc import Iterator

import pygame
from pygame import Event
from pygame._sdl2 import controller

BUTTON_KEYS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
    pygame.CONTROLLER_BUTTON_A: pygame.K_RETURN,
    pygame.CONTROLLER_BUTTON_B: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_X: pygame.K_f,
    pygame.CONTROLLER_BUTTON_Y: pygame.K_t,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: pygame.K_e,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: pygame.K_r,
    pygame.CONTROLLER_BUTTON_START: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_BACK: pygame.K_F1,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: pygame.K_i,
}
# For an axis and the sign of its value: the key, and its modifier.
_AXIS_KEYS = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): (pygame.K_LEFT, 0),
    (pygame.CONTROLLER_AXIS_LEFTX, 1): (pygame.K_RIGHT, 0),
    (pygame.CONTROLLER_AXIS_LEFTY, -1): (pygame.K_UP, 0),
    (pygame.CONTROLLER_AXIS_LEFTY, 1): (pygame.K_DOWN, 0),
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): (pygame.K_TAB, pygame.KMOD_SHIFT),
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): (pygame.K_TAB, 0),
}
# Far apart, so that a stick that trembles at the threshold makes one step.
_PUSHED, _RELEASED = 20_000, 11_000

PAD_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERDEVICEREMOVED,
)


class PadKeys:
    def __init__(self) -> None:
        self._leaning: dict[tuple[int, int], int] = {}  # the sign, by pad and axis

    def translate(self, event: Event) -> Iterator[Event]:
        if event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._lean(event.instance_id, event.axis, event.value)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._leaning.clear()
        elif key := BUTTON_KEYS.get(event.button):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            yield _key_event(pygame.KEYDOWN if down else pygame.KEYUP, key, 0)

    def _lean(self, pad: int, axis: int, value: int) -> Iterator[Event]:
        before = self._leaning.get((pad, axis), 0)
        if before * value > _RELEASED:
            return
        after = (value > _PUSHED) - (value < -_PUSHED)
        self._leaning[pad, axis] = after
        for kind, sign in ((pygame.KEYUP, before), (pygame.KEYDOWN, after)):
            if (axis, sign) in _AXIS_KEYS:
                yield _key_event(kind, *_AXIS_KEYS[axis, sign])


class Gamepads:
    """Opens each pad that is plugged in. SDL announces those already there in the same way."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        with contextlib.suppress(pygame.error):
            controller.init()

    def handle(self, event: Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with contextlib.suppress(RuntimeError):  # it was pulled out again at once
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]


def _key_event(kind: int, key: int, mod: int) -> Event:
    return Event(kind, key=key, mod=mod, unicode="")
