"""The letter keys under layouts of other scripts."""

import pygame
import pytest

from scenes.input.devices import Action

PLACES = (pygame.KSCAN_E, pygame.KSCAN_R, pygame.KSCAN_F, pygame.KSCAN_T, pygame.KSCAN_H)


def press(driver, letter, place):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.send(kind, key=ord(letter), scancode=place, mod=0, unicode=letter)


@pytest.mark.parametrize("letters", ["erfth", "укаер", "ερφτη", "ㄷㄱㄹㅅㅗ"])
def test_the_letters_are_where_a_us_keyboard_has_them(driver, recorder, letters):
    for letter, place in zip(letters, PLACES, strict=True):
        press(driver, letter, place)
    turns = [Action.TURN_LEFT, Action.TURN_RIGHT]
    assert recorder.heard == [*turns, Action.FLIP, Action.TILT, Action.HINT]


def test_a_latin_layout_keeps_its_own_places(driver, recorder):
    press(driver, "f", pygame.KSCAN_E)  # as on Colemak
    assert recorder.heard == [Action.FLIP]
