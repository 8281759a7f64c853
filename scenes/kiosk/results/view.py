"""One player's result and the steps that put a name to it, for a whole screen or a pane."""

from collections.abc import Callable
from functools import partial

from game.base.text import say
from game.kiosk.names import LONGEST_NAME
from game.kiosk.result import RunResult
from game.kiosk.score import Score
from scenes.kiosk.ranking import known_as
from scenes.kiosk.results.card import result_card
from scenes.kiosk.scene import bold_heading
from scenes.kiosk.typed_settings import ask_for_code
from scenes.kit.typed_text import NameText
from scenes.stack.pane import Pane
from scenes.stack.scene import Scene
from scenes.theme import Gap, KioskSize, TypeSize, Width
from scenes.ui import (
    Align,
    Aligned,
    Button,
    Child,
    Column,
    FormFactor,
    Grid,
    Node,
    Panel,
    Paragraph,
    Style,
)
from scenes.ui.key_pad import key_pad, typed_field


class ResultView:
    def __init__(self, pane: Pane, scene: Scene, result: RunResult) -> None:
        """`pane` shows it and types the name. It is the `scene`, or one of its seats' panes."""
        self.result = result
        self.seconds = 0.0
        self._pane, self._scene = pane, scene
        self._typed: NameText | None = None
        self._name = NameText(pane.refuse, LONGEST_NAME)  # which outlasts a closing of the pad
        self._namesake: Score | None = None  # while the player is asked whether it is theirs
        self._is_name_taken = False

    @property
    def is_signing(self) -> bool:
        return self._typed is not None

    @property
    def asks_for_name(self) -> bool:
        return self.result.score is not None and not self.result.score.name

    def watched(self) -> object:
        return self.question(), self.result.is_locked, self.result.store.config

    def question(self) -> object:
        return self.is_signing, self._namesake

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        if self.is_signing and self.result.is_locked:
            self._show(None)

    def back(self) -> bool:
        """Go one step back towards the card, and return whether there was one."""
        was_signing = self.is_signing
        self._show(self._typed if self._namesake else None)
        return was_signing

    def build(self, form: FormFactor, exits: Node) -> Node:
        if self._typed and self._namesake:
            return self._is_that_you(self._typed, self._namesake)
        if self._typed:
            return self._name_pad(self._typed)
        card = result_card(form, self.result, self._name_button(), lambda: self.seconds)
        width, height = KioskSize.RESULT
        return Column(card, exits, most_width=width, most_height=height + KioskSize.BAR * 2)

    def _name_button(self) -> Child:
        if not self.result.score:
            return None
        ask: Callable[[], object] = self._ask
        if self.result.is_locked:
            ask = partial(ask_for_code, self._scene, self._unlock)
        if not self.asks_for_name:
            return Button("name", say("kiosk.name.change"), ask, "letters")
        label, height = say("kiosk.name.add"), KioskSize.BUTTON
        return Button("name", label, ask, "letters", style=Style.PRIMARY, height=height, grow=1)

    def _name_pad(self, typed: NameText) -> Node:
        refusal = "" if typed.text.strip() else say("kiosk.name.empty")
        done = Button(
            "save",
            say("keyboard.done"),
            self._submit,
            "confirm",
            style=Style.PRIMARY,
            refusal=refusal,
        )
        heading = say("kiosk.name.taken" if self._is_name_taken else "kiosk.name.heading")
        return Column(
            bold_heading(heading, TypeSize.TITLE),
            typed_field(typed),
            key_pad(typed, grow=1),
            _pair(Button("skip", say("button.back"), self.back, "back"), done),
            most_width=KioskSize.RESULT[0],
            most_height=KioskSize.RESULT[1],
        )

    def _is_that_you(self, typed: NameText, namesake: Score) -> Node:
        sign = partial(self._sign, typed.text.strip())
        column = Column(
            bold_heading(say("kiosk.name.is_that_you"), TypeSize.TITLE),
            Paragraph(known_as(namesake), TypeSize.FIGURE, align=Align.CENTRE),
            _pair(
                Button("yes", say("kiosk.name.me"), sign),
                Button("no", say("kiosk.name.not_me"), self._suggest, style=Style.PRIMARY),
            ),
            gap=Gap.LOOSE,
        )
        return Aligned(Panel(column, padding=Gap.LOOSE, width=Width.WIDE_DIALOG))

    def _unlock(self, code: str) -> None:
        self.result.unlock(code)
        self._ask()

    def _ask(self) -> None:
        self._is_name_taken = False
        self._name = NameText(self._pane.refuse, LONGEST_NAME, text=self._name.keys)
        self._show(self._name)
        self._pane.focus.move_to(self._name.first_key)

    def _submit(self) -> None:
        name = self._typed.text.strip() if self._typed else ""
        if self.result.store.block_list.blocks(name):
            self._pane.refuse(say("kiosk.name.blocked"))
        elif namesake := self.result.namesake(name):
            self._show(self._typed, namesake)
        else:
            self._sign(name)

    def _suggest(self) -> None:
        if typed := self._typed:
            typed.keys, self._is_name_taken = self.result.free_name(typed.text.strip()), True
            self._show(typed)

    def _sign(self, name: str) -> None:
        self.result.sign(name)
        self._name.clear()
        self._show(None)

    def _show(self, typed: NameText | None, namesake: Score | None = None) -> None:
        self._typed, self._namesake = typed, namesake
        self._pane.keyboard = None if namesake else typed
        self._pane.focus.move_to(None)


def _pair(left: Node, right: Node) -> Node:
    return Grid(left, right, columns=2, gap=Gap.WIDE, height=KioskSize.BUTTON)
