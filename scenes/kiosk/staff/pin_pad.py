"""The keypad that asks for the staff's PIN."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, row, words
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import NextVisitor, Staff
from scenes.kiosk.scene import KioskScene
from scenes.kit.controls import Button, Control, Style, around, side_by_side, stacked
from scenes.kit.panels import box, panel, recess

_LONGEST = 12


class PinPad(KioskScene):
    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        self._digits = ""
        self._wrong = False

    @property
    def _frame(self) -> FRect:
        return around(self.screen.center, (640, 1000))

    @property
    def _wait(self) -> str:
        seconds = math.ceil(self.store.lock.wait)
        return say("kiosk.pin.wait", seconds=seconds) if seconds else ""

    def controls(self) -> Iterator[Control]:
        *lines, last = stacked(FRect(self._frame.x + 40, self._frame.y + 300, 560, 664), 5)
        *rects, erase, zero, enter = (rect for line in lines for rect in side_by_side(line, 3))
        for digit, rect in zip("1234567890", (*rects, zero), strict=True):
            yield Button(f"key-{digit}", rect, partial(self._type, digit), digit)
        yield Button("erase", erase, self._erase, icon="erase")
        yield Button("enter", enter, self._try, "", "confirm", Style.PRIMARY, self._wait)
        yield Button("back", last, self.back, say("button.back"), "back")

    def back(self) -> None:
        self.go(NextVisitor())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        frame = self._frame
        x = frame.centerx
        canvas.draw(panel(self.skin, frame.size), frame.center)
        heading = words(say("kiosk.pin.heading"), 52, METAL, fit=480)
        canvas.draw(row(icon("lock", 52, GOLD), heading, gap=16), (x, frame.y + 68))
        canvas.draw(recess(self.skin, (560, 100), GOLD), (x, frame.y + 176))
        dots = [box((28, 28), 14, GOLD)] * len(self._digits)
        canvas.draw(row(*dots, gap=14), (x, frame.y + 176))
        if message := self._wait or (self._wrong and say("kiosk.pin.wrong")):
            canvas.draw(words(message, 30, "#ffb4a8", Face.BOLD, 560), (x, frame.y + 262))

    def _type(self, digit: str) -> None:
        self._digits, self._wrong = (self._digits + digit)[:_LONGEST], False

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _try(self) -> None:
        guess, self._digits = self._digits, ""
        if not guess:
            return
        self._wrong = not self.store.lock.try_pin(guess)
        if not self._wrong:
            self.go(Staff())
