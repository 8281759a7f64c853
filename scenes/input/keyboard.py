"""Which action each key stands for."""

import pygame
from pygame import Event

from scenes.input.devices import KEYBOARD, Action, ActionEvent

KEY_ACTIONS = {
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_TAB: Action.NEXT,
    pygame.K_RETURN: Action.ACCEPT,
    pygame.K_KP_ENTER: Action.ACCEPT,
    pygame.K_SPACE: Action.PLAY,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_F1: Action.HELP,
    pygame.K_h: Action.HINT,
    pygame.K_i: Action.EXPLAIN,
    pygame.K_e: Action.TURN_LEFT,
    pygame.K_r: Action.TURN_RIGHT,
    pygame.K_f: Action.FLIP,
    pygame.K_t: Action.TILT,
}


def action_of(event: Event) -> ActionEvent:
    """Translate a `KEYDOWN` or a `KEYUP`."""
    action = KEY_ACTIONS.get(_latin_key(event), Action.OTHER)
    if action is Action.NEXT and event.mod & pygame.KMOD_SHIFT:
        action = Action.PREVIOUS
    return ActionEvent(KEYBOARD, action, event.type == pygame.KEYDOWN)


def _latin_key(event: Event) -> int:
    """Return the key, or under a layout of another script, the US letter in the same place."""
    key: int = event.key
    scancode: int = event.scancode
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and not 0 < key < 128:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return key
