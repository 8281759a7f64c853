"""The keypad that asks for the staff's PIN."""

import math

from game.base.text import say
from scenes import theme
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import NextVisitor, Staff
from scenes.kiosk.scene import KioskScene, night_page
from scenes.kit.typed_text import PinText
from scenes.theme import Height, Width
from scenes.ui import (
    Align,
    Aligned,
    Button,
    Column,
    FormFactor,
    Headline,
    Icon,
    Node,
    Panel,
    Row,
    Style,
    Text,
    back_button,
)
from scenes.ui.key_pad import key_pad, typed_field


class PinPad(KioskScene):
    keyboard: PinText
    back_to = NextVisitor()

    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        self.keyboard = PinText(self.refuse)
        self._was_wrong = False

    def watched(self) -> object:
        return math.ceil(self.store.lock.wait)

    def build(self, form: FormFactor) -> Node:
        seconds = math.ceil(self.store.lock.wait)
        wait = say("kiosk.pin.wait", seconds=seconds) if seconds else ""
        wrong = say("kiosk.pin.wrong") if self._was_wrong and not self.keyboard.text else ""
        enter = Button("enter", "", self._try, "confirm", style=Style.PRIMARY, refusal=wait, grow=1)
        pad = Column(
            Row(Icon("lock"), Headline(say("kiosk.pin.heading")), pack=Align.CENTRE),
            typed_field(self.keyboard, is_hidden=True),
            Text(wait or wrong, colour=theme.BAD, align=Align.CENTRE, height=Height.TEXT_LINE),
            key_pad(self.keyboard),
            Row(back_button(self.back), enter),
        )
        return night_page(Aligned(Panel(pad, width=Width.NARROW_DIALOG), grow=1))

    def _try(self) -> None:
        if guess := self.keyboard.text:
            self.keyboard.clear()
            self._was_wrong = not self.store.lock.try_pin(guess)
            if not self._was_wrong:
                self.go(Staff())
