"""Virtual gamepads of SDL's own, from the plug to the scene."""

import os
from contextlib import closing
from unittest.mock import patch

import pygame

from scenes.app.window import open_window
from scenes.input.devices import Action
from tests.scenes.virtual_pads import ARCADE_STICK, FULL_LEAN, PLATFORM, VirtualPads


def test_a_pad_works_each_time_that_it_is_plugged_in_and_pauses_when_pulled(driver, recorder, pads):
    for _ in range(2):
        pad = pads.plug_in(driver)
        pads.tap(driver, pygame.CONTROLLER_BUTTON_X, pad)
        pad.unplug()
        pads.pump(driver)
    assert recorder.heard == [Action.FLIP, "pause"] * 2


def test_the_last_of_three_pads_works_on_when_the_others_are_pulled(driver, recorder, pads):
    *others, last = [pads.plug_in(driver) for _ in range(3)]
    for pad in others:
        pad.unplug()
    pads.pump(driver)
    recorder.heard.clear()
    recorder.claimed = (Action.LEFT,)
    last.lean(pygame.CONTROLLER_AXIS_LEFTX, -FULL_LEAN)
    pads.pump(driver)
    pads.tap(driver, pygame.CONTROLLER_BUTTON_X, last)
    assert recorder.heard == [Action.LEFT, Action.FLIP]


def test_a_held_stick_is_not_jammed_when_another_pad_is_pulled(driver, recorder, pads):
    other, pad = pads.plug_in(driver), pads.plug_in(driver)
    recorder.claimed = (Action.LEFT,)
    pad.lean(pygame.CONTROLLER_AXIS_LEFTX, -FULL_LEAN)
    pads.pump(driver)
    other.unplug()
    pads.pump(driver)
    pad.lean(pygame.CONTROLLER_AXIS_LEFTX, 0)
    pads.pump(driver)
    driver.wait(2)
    assert recorder.heard == [Action.LEFT]


def test_an_unknown_stick_is_named_and_works_once_it_is_mapped(driver, recorder, tmp_path, caplog):
    with patch.dict(os.environ, SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1"):
        open_window(tmp_path).destroy()
        pygame.event.get()
        with closing(VirtualPads()) as pads:
            pads.plug_in(driver, ARCADE_STICK)
        assert "gamecontrollerdb.txt" in driver.notice
        guid = caplog.text.split("GUID ")[1].strip()
        line = f"{guid},My stick,x:b7,platform:{PLATFORM},\n"
        (tmp_path / "gamecontrollerdb.txt").write_text(line)
        with closing(VirtualPads()) as pads:
            pads.tap(driver, 7, pads.plug_in(driver, ARCADE_STICK))
    assert recorder.heard == [Action.FLIP]
