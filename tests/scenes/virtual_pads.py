"""SDL's virtual gamepads, which are plugged in, opened and read as real ones are.

Tests use the `pads` fixture. Nothing reaches the app before `pads.pump(driver)`, so presses of
several pads can share a frame.
"""

import ctypes
import sys

import pygame
from pygame._sdl2 import controller

from scenes.input.devices import Device, DeviceKind
from scenes.input.gamepads import Gamepads

GAME_CONTROLLER, ARCADE_STICK = 1, 3  # SDL has a mapping only for the first
_AXES, _BUTTONS, _HATS = 6, 15, 0
FULL_LEAN = 32767

# The SDL that pygame has loaded. Only Windows does not find it through a module that uses it.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
_sdl.SDL_GetPlatform.restype = ctypes.c_char_p
PLATFORM = _sdl.SDL_GetPlatform().decode()  # as a line of mappings names it


class VirtualPad:
    def __init__(self, kind):
        index = _sdl.SDL_JoystickAttachVirtual(kind, _AXES, _BUTTONS, _HATS)
        assert index >= 0, pygame.get_error()
        self.instance_id = _sdl.SDL_JoystickGetDeviceInstanceID(index)
        self.device = Device(DeviceKind.PAD, self.instance_id)

    def hold(self, button):
        _sdl.SDL_JoystickSetVirtualButton(self._joystick, button, 1)

    def release(self, button):
        _sdl.SDL_JoystickSetVirtualButton(self._joystick, button, 0)

    def lean(self, axis, value):
        """Move a stick or a trigger, from `-FULL_LEAN`, where a trigger rests, to `FULL_LEAN`."""
        _sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, value)

    def unplug(self):
        # Detaching takes an index, and indexes shift as other pads leave.
        for index in range(pygame.joystick.get_count()):
            if _sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                _sdl.SDL_JoystickDetachVirtual(index)
                return

    @property
    def _joystick(self):
        address = _sdl.SDL_JoystickFromInstanceID(self.instance_id)
        assert address, "the pad is unplugged, or nothing has opened it"
        return ctypes.c_void_p(address)


class VirtualPads:
    """Plugs pads in, and carries SDL's events to a driver's app as the frame loop does."""

    def __init__(self):
        # SDL reads its hints and mappings at the start, and an earlier test may have started it.
        controller.quit()
        pygame.joystick.quit()
        self._plugged = []
        self._gamepads = None

    def plug_in(self, driver, kind=GAME_CONTROLLER):
        """Return a new pad, once the app has heard of it."""
        self._gamepads = self._gamepads or Gamepads(lambda message: driver.scene.refuse(message))
        self._plugged.append(VirtualPad(kind))
        self.pump(driver)
        return self._plugged[-1]

    def pump(self, driver):
        """Deliver what the pads did. Call it before `driver.wait`, which discards SDL's events."""
        for event in pygame.event.get():
            self._gamepads.handle(event)
            driver.app.handle(event)

    def tap(self, driver, button, *pads):
        """Press a button on all these pads in one frame, and release it in the next."""
        for change in (VirtualPad.hold, VirtualPad.release):
            for pad in pads:
                change(pad, button)
            self.pump(driver)

    def close(self):
        for pad in self._plugged:
            pad.unplug()
        if self._gamepads:
            pygame.event.get()
            self._gamepads = None
            controller.quit()
