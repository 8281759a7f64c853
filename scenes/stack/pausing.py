"""Pausing a screen that other players are using."""

from collections.abc import Callable

from game.base.text import say
from scenes.input.devices import KEYBOARD_HALVES, Device
from scenes.stack.pane import Pane


def pause_for_all(pane: Pane, device: Device, pause: Callable[[], object]) -> None:
    """Answer a Back that had nothing to take back.

    Half a keyboard does not pause, since its Back lies among the keys of play and Esc is near.
    """
    if device in KEYBOARD_HALVES:
        pane.refuse(say("couch.esc_pauses"))
    else:
        pause()
