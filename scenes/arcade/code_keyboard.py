"""The on-screen keyboard for a puzzle's code."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Event, FRect

from game.base.errors import DataError
from game.base.text import say
from game.puzzles.codes.spelling import ALPHABET, LONGEST_CODE, grouped, letters_of
from scenes.input.devices import Action
from scenes.input.keyboard import action_of
from scenes.kit.controls import Button, Control, grid, side_by_side
from scenes.kit.keyboard import OnScreenKeyboard

_COLUMNS, _ROWS = 10, 4
_GAP = 10


class CodeKeyboard(OnScreenKeyboard):
    """Has only the letters of codes. What is typed or pasted is turned into those, or refused."""

    def __init__(self, refuse: Callable[[str], None]) -> None:
        super().__init__(refuse, LONGEST_CODE)
        self.hangul = False

    @property
    def text(self) -> str:
        return grouped(self.keys)

    def type(self, key: str) -> None:
        self._take(self.keys + key)

    def paste(self) -> None:
        if (text := pygame.scrap.get_text()).strip():
            self._take(text)
        else:
            self._refuse(say("code.nothing_copied"))

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and action_of(event).action is Action.PASTE:
            self.paste()
        else:
            super().handle(event)

    def controls(self, area: FRect) -> Iterator[Control]:
        for key, rect in self._letters(area).items():
            yield Button(f"key-{key}", rect, partial(self.type, key))
        first, *_, last = _cells(area)[len(ALPHABET) :]
        clear, erase = side_by_side(first.union(last), 2, _GAP)
        yield Button("clear", clear, self._clear, icon="bin")
        yield Button("erase", erase, self.erase, icon="erase")

    def _letters(self, area: FRect) -> dict[str, FRect]:
        return dict(zip(ALPHABET, _cells(area), strict=False))

    def _take(self, text: str) -> None:
        try:
            self.keys = letters_of(text)
        except DataError as error:
            self._refuse(str(error))

    def _clear(self) -> None:
        self.keys = ""


def _cells(area: FRect) -> list[FRect]:
    return grid(area, _COLUMNS, _ROWS, _GAP)
