"""Which action each key stands for."""

import pygame
from pygame import Event

from scenes.input.devices import KEYBOARD, LEFT_KEYS, RIGHT_KEYS, Action, ActionEvent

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
# For two players at one keyboard. The keys that neither half has keep their usual meaning.
HALF_ACTIONS = {
    LEFT_KEYS: {
        pygame.K_a: Action.LEFT,
        pygame.K_d: Action.RIGHT,
        pygame.K_w: Action.UP,
        pygame.K_s: Action.DOWN,
        pygame.K_TAB: Action.NEXT,
        pygame.K_SPACE: Action.ACCEPT,
        pygame.K_q: Action.BACK,
        pygame.K_e: Action.TURN_LEFT,
        pygame.K_r: Action.TURN_RIGHT,
        pygame.K_f: Action.FLIP,
        pygame.K_t: Action.TILT,
    },
    RIGHT_KEYS: {
        pygame.K_LEFT: Action.LEFT,
        pygame.K_RIGHT: Action.RIGHT,
        pygame.K_UP: Action.UP,
        pygame.K_DOWN: Action.DOWN,
        pygame.K_m: Action.NEXT,
        pygame.K_RETURN: Action.ACCEPT,
        pygame.K_KP_ENTER: Action.ACCEPT,
        pygame.K_BACKSPACE: Action.BACK,
        pygame.K_o: Action.TURN_LEFT,
        pygame.K_p: Action.TURN_RIGHT,
        pygame.K_k: Action.FLIP,
        pygame.K_l: Action.TILT,
    },
}
JOINING_KEYS = {pygame.K_w: LEFT_KEYS, pygame.K_p: RIGHT_KEYS}  # these always name their half


def action_of(event: Event, split: bool = False) -> ActionEvent:
    """Translate a `KEYDOWN` or a `KEYUP`, of the whole keyboard or of one that is split in two."""
    key, down = _latin_key(event), event.type == pygame.KEYDOWN
    for half, actions in HALF_ACTIONS.items():
        if split and key in actions:
            return ActionEvent(half, actions[key], down)
    action = KEY_ACTIONS.get(key, Action.OTHER)
    if action is Action.NEXT and event.mod & pygame.KMOD_SHIFT:
        action = Action.PREVIOUS
    elif key in (pygame.K_z, pygame.K_y) and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        action = Action.REDO if key == pygame.K_y or event.mod & pygame.KMOD_SHIFT else Action.UNDO
    elif key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        action = Action.PASTE
    return ActionEvent(JOINING_KEYS.get(key, KEYBOARD), action, down)


def _latin_key(event: Event) -> int:
    """Return the key, or under a layout of another script, the US letter in the same place."""
    key: int = event.key
    scancode: int = event.scancode
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and not 0 < key < 128:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return key
