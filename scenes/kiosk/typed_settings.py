"""Asks for a setting, a name or a claim code at a kiosk."""

from collections.abc import Callable
from functools import partial

from game.base.text import say
from game.kiosk.score import CODE_LENGTH
from scenes.kit.typed_text import Case, NameText
from scenes.stack.scene import Scene
from scenes.stack.typing_dialog import TypingDialog

_SIGNS = "/\\:._'&!~"


def text_dialog(
    scene: Scene, topic: str, text: str, longest: int, accept: Callable[[str], object]
) -> Scene:
    """Return the dialog for a `topic`, which names its part of `kiosk.setting` in the catalogue."""
    case, signs = (Case.CAPITALS, "") if topic == "code" else (Case.FREE, _SIGNS)
    typed = NameText(scene.refuse, longest, case, signs, text, topic in ("code", "share"))
    about = partial(say, f"kiosk.setting.{topic}.about")
    return TypingDialog(scene, typed, f"kiosk.setting.{topic}.name", accept, about)


def ask_for_code(scene: Scene, accept: Callable[[str], object]) -> None:
    scene.push(text_dialog(scene, "code", "", CODE_LENGTH + 1, accept))  # with its space
