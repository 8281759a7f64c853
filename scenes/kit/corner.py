"""The buttons in the bottom left corner of every table and workbench."""

from collections.abc import Callable

from pygame import FRect

from game.base.text import say
from scenes.kit.controls import Button

MARGIN = 24
BAR_HEIGHT = 80


def corner_rect(screen: FRect, index: int) -> FRect:
    return FRect(MARGIN + 124 * index, screen.bottom - MARGIN - BAR_HEIGHT, 112, BAR_HEIGHT)


def menu_button(screen: FRect, action: Callable[[], None]) -> Button:
    return Button("menu", corner_rect(screen, 0), action, say("button.menu"), "menu", aside=True)
