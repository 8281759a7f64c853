"""The dialog in which a name, a code, a PIN or a setting is typed, on its pad or a keyboard."""

from collections.abc import Callable, Sequence

from game.base.errors import errors_shown_by
from game.base.text import say
from scenes.kit.controls import EditableLine
from scenes.kit.typed_text import Case, CodeText, NameText, TypedText
from scenes.stack.dialog import Dialog
from scenes.stack.scene import Scene
from scenes.theme import Width
from scenes.ui import Button, Child, Column, FormFactor, Node, cancel_button, main_button
from scenes.ui.key_pad import key_pad, typed_field


class TypingDialog(Dialog):
    """A field above a pad of keys.

    `heading` and `done` are catalogue keys. If `accept` raises, it stays and says why.
    """

    is_form = False
    most_width = Width.WIDE_DIALOG
    keyboard: TypedText

    def __init__(
        self,
        opener: Scene,
        typed: TypedText,
        heading: str,
        accept: Callable[[str], object],
        placeholder: Callable[[], str] = str,
        done: str = "keyboard.done",
    ) -> None:
        super().__init__(opener.context, opener.skin)
        self.keyboard, self._accept = typed, accept
        self._heading, self._placeholder, self._done = heading, placeholder, done

    def heading(self) -> str:
        return say(self._heading)

    def content(self, form: FormFactor) -> Node:
        return Column(typed_field(self.keyboard, self._placeholder()), key_pad(self.keyboard))

    def buttons(self) -> Sequence[Child]:
        paste = Button("paste", say("code.paste"), self.keyboard.paste, "paste")
        return (
            cancel_button(self.back),
            paste if isinstance(self.keyboard, CodeText) else None,
            main_button("save", say(self._done), self._finish, "confirm"),
        )

    def _finish(self) -> None:
        with errors_shown_by(self.refuse):
            self._accept(self.keyboard.text.strip())
            self.close()


def ask_for_name(
    scene: Scene, name: str, rename: Callable[[str], object], longest: int, is_blank: bool = False
) -> None:
    """Ask for a name in place of the present one, which stays if nothing is typed."""
    typed = NameText(scene.refuse, longest, Case.WORDS, text="" if is_blank else name)
    dialog = TypingDialog(
        scene, typed, "setup.enter_name", lambda new: new and rename(new), lambda: name
    )
    dialog.focus.move_to(typed.first_key)
    scene.push(dialog)


def type_into(scene: Scene, line: EditableLine) -> None:
    """Let a gamepad fill in a `TextField`."""
    ask_for_name(scene, line.text, line.changed, line.longest, is_blank=True)
