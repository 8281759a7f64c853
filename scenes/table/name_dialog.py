"""The dialog in which a gamepad enters a seat's name."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.kit.controls import Button, Entry, Style, Widget, side_by_side
from scenes.kit.keyboard import OnScreenKeyboard
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Dialog

_FIELD_HEIGHT = 130


class NameDialog(Dialog):
    """Edits an entry with the on-screen keyboard. If nothing is typed, the name stays."""

    size = (1320, 1000)
    tall_size = (TALL_WIDTH, 1000)
    is_form = False
    keyboard: OnScreenKeyboard

    def __init__(self, context: Context, skin: Skin, entry: Entry) -> None:
        super().__init__(context, skin, partial(say, "setup.enter_name"))
        self._entry = entry
        self.keyboard = OnScreenKeyboard(self.refuse, entry.longest, capitals_only=False)
        self.focus.move_to(self.keyboard.first_key)

    @property
    def _keys(self) -> FRect:
        body, above = self.body, _FIELD_HEIGHT + 24
        return FRect(body.x, body.y + above, body.width, body.height - above)

    def controls(self) -> Iterable[Widget]:
        yield from self.keyboard.controls(self._keys)
        cancel, done = side_by_side(self.footer, 2, 24)
        yield Button("cancel", cancel, self.back, say("button.back"), "back")
        yield Button("done", done, self._accept, say("keyboard.done"), "confirm", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        field = FRect(self.body.topleft, (self.body.width, _FIELD_HEIGHT))
        self.keyboard.draw_field(canvas, self.skin, field, self.now, self._entry.text)

    def draw_above(self, canvas: Canvas) -> None:
        self.keyboard.draw_letters(canvas, self._keys)

    def _accept(self) -> None:
        if name := self.keyboard.text.strip():
            self._entry.changed(name)
        self.close()
