"""The dialogs that show a puzzle's code, and that take one to play."""

from collections.abc import Sequence
from functools import partial

from game.base.errors import DataError
from game.base.text import say
from game.puzzles.codes import code_of, puzzle_of
from game.puzzles.protocol import Puzzle
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kit.clipboard import copy_text
from scenes.kit.skin import BRASS
from scenes.kit.typed_text import CodeText
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog, message
from scenes.stack.scene import Scene
from scenes.stack.typing_dialog import TypingDialog
from scenes.theme import Gap, TypeSize, Width
from scenes.ui import (
    Align,
    Button,
    Child,
    Column,
    FormFactor,
    Node,
    Paragraph,
    Recess,
    main_button,
)


def code_text(code: str, size: float) -> Node:
    """Return a code with spaces for its dashes, so that a long one wraps between its groups."""
    return Paragraph(code.replace("-", " "), size, theme.GOLD, Typeface.BOLD, Align.CENTRE)


class CodeDialog(Dialog):
    """Shows a puzzle's code. With a `way_back`, to return by, another code can be entered."""

    most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, puzzle: Puzzle, way_back: routes.Route | None) -> None:
        super().__init__(context, BRASS)
        self.code = code_of(puzzle)
        self._way_back = way_back
        self._copied = False

    def heading(self) -> str:
        return say("code.heading")

    def content(self, form: FormFactor) -> Node:
        field = Recess(code_text(self.code, TypeSize.HEADING), padding=Gap.WIDE)
        return Column(field, message(say("code.about")), gap=Gap.WIDE)

    def buttons(self) -> Sequence[Child]:
        label, icon = ("code.copied", "confirm") if self._copied else ("code.copy", "copy")
        enter = self._way_back and partial(ask_for_puzzle_code, self, self._way_back)
        return (
            Button("close", say("button.close"), self.back),
            Button("enter", say("code.enter"), partial(self.close_then, enter), "keys")
            if enter
            else None,
            main_button("copy", say(label), self._copy, icon),
        )

    def _copy(self) -> None:
        self._copied = copy_text(self.code, self.refuse)


def ask_for_puzzle_code(scene: Scene, way_back: routes.Route) -> None:
    def play(code: str) -> None:
        if not code:
            raise DataError("code.empty")
        if (puzzle := puzzle_of(code)).solve() is None:
            raise DataError("code.unsolvable")
        scene.go(routes.Unrated((puzzle,), way_back))

    typed, empty = CodeText(scene.refuse), partial(say, "code.empty")
    scene.push(TypingDialog(scene, typed, "code.enter", play, empty, "arcade.play"), fade=False)
