"""A virtual gamepad of SDL's own, which is plugged in, opened and read as a real one is."""

import ctypes
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from scenes.input.devices import Action
from scenes.input.gamepads import Gamepads

GAME_CONTROLLER, AXES, BUTTONS = 1, 6, 15


@pytest.fixture
def sdl(driver, monkeypatch):
    maps = Path("/proc/self/maps")
    if not maps.exists():
        pytest.skip("finds SDL through Linux's /proc")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    library = ctypes.CDLL(next(w for w in maps.read_text().split() if "/libSDL2-2" in w))
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    yield library
    controller.quit()


def test_a_pad_works_each_time_that_it_is_plugged_in_and_pauses_when_pulled(driver, recorder, sdl):
    pads = Gamepads(driver.scene.refuse)

    def pump():
        for event in pygame.event.get():
            pads.handle(event)
            driver.app.handle(event)

    for _ in range(2):
        index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
        pump()
        pad = sdl.SDL_JoystickFromInstanceID(sdl.SDL_JoystickGetDeviceInstanceID(index))
        for down in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(ctypes.c_void_p(pad), pygame.CONTROLLER_BUTTON_X, down)
            pump()
        sdl.SDL_JoystickDetachVirtual(index)
        pump()
    assert recorder.heard == [Action.FLIP, "pause"] * 2
