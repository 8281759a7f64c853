"""Virtual gamepads of SDL's own, from the plug to the scene."""

import pygame

from scenes.input.devices import Action
from tests.scenes.virtual_pads import FULL_LEAN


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
