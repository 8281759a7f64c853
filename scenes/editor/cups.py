"""The dialog that sets the numbers under a balance's cups."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.base.text import say
from game.puzzles.packs.drawn_puzzles import HEAVIEST_CUP
from game.puzzles.weights import MOST_CUPS, Weights
from scenes.editor.changes import counter
from scenes.kit.skin import BRASS
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog, message
from scenes.theme import Gap, Width
from scenes.ui import Align, Caption, Column, FormFactor, Grid, Node, Row


class CupsDialog(Dialog):
    least_width = Width.DIALOG

    def __init__(
        self, context: Context, balance: Weights, changed: Callable[[Weights], None]
    ) -> None:
        super().__init__(context, BRASS)
        self._balance, self._changed = balance, changed
        # A cup with the number 0 is left off the balance.
        self._sides = {
            "left": [*balance.left, *[0] * MOST_CUPS][:MOST_CUPS],
            "right": [*balance.right, *[0] * MOST_CUPS][:MOST_CUPS],
        }

    def heading(self) -> str:
        return say("editor.cups.heading")

    def content(self, form: FormFactor) -> Node:
        sides = Grid(*map(self._side, self._sides), columns=len(self._sides), gap=Gap.LOOSE)
        return Column(sides, message(say("editor.cups.about")))

    def _side(self, side: str) -> Node:
        cups = self._sides[side]
        counters = (
            counter(
                f"{side}-{index}",
                value,
                range(int(value == sum(cups)), HEAVIEST_CUP + 1),
                partial(self._set, side, index),
                f"×{value}" if value else say("editor.cups.none"),
            )
            for index, value in enumerate(cups)
        )
        return Column(Caption(say(f"editor.cups.{side}"), align=Align.CENTRE), *map(Row, counters))

    def _set(self, side: str, index: int, value: int) -> None:
        self._sides[side][index] = value
        left, right = (tuple(filter(None, cups)) for cups in self._sides.values())
        self._changed(replace(self._balance, left=left, right=right))
