"""The dialog in which a gamepad enters a name."""

from collections.abc import Sequence

from game.base.text import say
from scenes.kit.controls import EditableLine
from scenes.kit.skin import Skin
from scenes.kit.typed_text import Case, NameText
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.theme import Width
from scenes.ui import Child, Column, FormFactor, Node, cancel_button, main_button
from scenes.ui.key_pad import key_pad, typed_field


class NameDialog(Dialog):
    """Edits an entry with a pad of keys. If nothing is typed, the name stays."""

    is_form = False
    most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, skin: Skin, entry: EditableLine, typed: str = "") -> None:
        super().__init__(context, skin)
        self._entry = entry
        self.keyboard = self._typed = NameText(self.refuse, entry.longest, Case.WORDS, text=typed)
        self.focus.move_to(self._typed.first_key)

    def heading(self) -> str:
        return say("setup.enter_name")

    def content(self, form: FormFactor) -> Node:
        return Column(typed_field(self._typed, self._entry.text), key_pad(self._typed))

    def buttons(self) -> Sequence[Child]:
        return (
            cancel_button(self.back),
            main_button("done", say("keyboard.done"), self._accept, "confirm"),
        )

    def _accept(self) -> None:
        if name := self._typed.text.strip():
            self._entry.changed(name)
        self.close()
