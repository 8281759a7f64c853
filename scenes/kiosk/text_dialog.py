"""The dialog in which a setting, a name or a claim code is typed, on its pad or a real keyboard."""

from collections.abc import Callable, Sequence

from game.base.errors import SandglassError
from game.base.text import say
from game.kiosk.score import CODE_LENGTH
from scenes.kit.skin import LAPIS
from scenes.kit.typed_text import Case, NameText
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.scene import Scene
from scenes.theme import Width
from scenes.ui import Child, Column, FormFactor, Node, cancel_button, main_button
from scenes.ui.key_pad import key_pad, typed_field

_SIGNS = "/\\:._'&!~"


class TextDialog(Dialog):
    """`accept` is given the text. If it raises, the dialog stays and says why."""

    is_form = False
    least_width = most_width = Width.WIDE_DIALOG
    keyboard: NameText

    def __init__(
        self, context: Context, topic: str, text: str, longest: int, accept: Callable[[str], object]
    ) -> None:
        super().__init__(context, LAPIS)
        self._topic, self._accept = topic, accept
        case, signs = (Case.CAPITALS, "") if topic == "code" else (Case.FREE, _SIGNS)
        self.keyboard = NameText(self.refuse, longest, case, signs, text)
        self.keyboard.hangul &= topic not in ("code", "share")

    def heading(self) -> str:
        return say(f"kiosk.setting.{self._topic}.name")

    def content(self, form: FormFactor) -> Node:
        about = say(f"kiosk.setting.{self._topic}.about")
        return Column(typed_field(self.keyboard, about), key_pad(self.keyboard))

    def buttons(self) -> Sequence[Child]:
        return (
            cancel_button(self.back),
            main_button("save", say("keyboard.done"), self._finish, "confirm"),
        )

    def _finish(self) -> None:
        try:
            self._accept(self.keyboard.text.strip())
        except SandglassError as error:
            self.refuse(str(error))
        else:
            if self.is_top:
                self.close()


def ask_for_code(scene: Scene, accept: Callable[[str], object]) -> None:
    scene.push(TextDialog(scene.context, "code", "", CODE_LENGTH + 1, accept))  # with its space
