"""The dialogs that show a puzzle's code, and that take one to play."""

from collections.abc import Sequence
from functools import partial

from game.base.errors import DataError
from game.base.text import say
from game.puzzles.codes import code_of, puzzle_of
from game.puzzles.protocol import Puzzle
from scenes import theme
from scenes.draw.fonts import Face
from scenes.kit.clipboard import copy_text
from scenes.kit.skin import BRASS
from scenes.kit.typed_text import CodeText
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog, message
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
    back_button,
    main_button,
)
from scenes.ui.key_pad import key_pad, typed_field


def code_text(code: str, size: float) -> Node:
    """Return a code with spaces for its dashes, so that a long one wraps between its groups."""
    return Paragraph(code.replace("-", " "), size, theme.GOLD, Face.BOLD, Align.CENTRE)


class CodeDialog(Dialog):
    """`way_back` is where the player returns after the puzzle of a code that they enter.

    Without one, no code can be entered.
    """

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
        enter = partial(self.close_then, self._enter)
        return (
            Button("close", say("button.close"), self.back),
            Button("enter", say("code.enter"), enter, "keys") if self._way_back else None,
            main_button("copy", say(label), self._copy, icon),
        )

    def _enter(self) -> None:
        if self._way_back:
            self.push(EnterCodeDialog(self.context, self._way_back), fade=False)

    def _copy(self) -> None:
        self._copied = copy_text(self.code, self.refuse)


class EnterCodeDialog(Dialog):
    most_width = Width.WIDE_DIALOG
    is_form = False
    keyboard: CodeText

    def __init__(self, context: Context, way_back: routes.Route) -> None:
        super().__init__(context, BRASS)
        self.keyboard = CodeText(self.refuse)
        self._way_back = way_back

    def heading(self) -> str:
        return say("code.enter")

    def content(self, form: FormFactor) -> Node:
        field = typed_field(self.keyboard, say("code.empty"))
        return Column(field, key_pad(self.keyboard), gap=Gap.WIDE)

    def buttons(self) -> Sequence[Child]:
        why = "" if self.keyboard.text else say("code.empty")
        return (
            back_button(self.back),
            Button("paste", say("code.paste"), self.keyboard.paste, "paste"),
            main_button("play", say("arcade.play"), self._play, "play", why),
        )

    def _play(self) -> None:
        try:
            puzzle = puzzle_of(self.keyboard.keys)
        except DataError as error:
            self.refuse(str(error))
            return
        if puzzle.solve() is None:
            self.refuse(say("code.unsolvable"))
        else:
            self.go(routes.Unrated((puzzle,), self._way_back))
