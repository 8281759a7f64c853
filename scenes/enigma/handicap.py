"""A seat's handicap in Enigma's races, and the dialog that sets it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.base.text import say
from game.enigma.setup import MOST_PLACED
from scenes.kit.skin import BRASS
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.theme import Gap, TypeSize
from scenes.ui import Align, Button, Caption, Choices, Column, FormFactor, Grid, Node, Text

MOST_SECONDS = 999


def sand_stepper(seconds: int, choose: Callable[[int], None]) -> Node:
    """Return some seconds of sand, between buttons that shorten and lengthen it."""

    def button(step: int) -> Node:
        action = partial(choose, max(1, min(MOST_SECONDS, seconds + step)))
        return Button(f"sand{step:+}", f"{step:+}", action)

    reading = Text(say("setup.seconds", seconds=seconds), TypeSize.PROMPT, align=Align.CENTRE)
    cells = button(-10), button(-1), reading, button(1), button(10)
    return Grid(*cells, columns=len(cells), gap=Gap.TIGHT)


@dataclass
class Handicap:
    sand: int | None = None  # seconds; None is the table's
    placed: int = 0

    @property
    def label(self) -> str:
        parts = [say("setup.seconds", seconds=self.sand)] if self.sand is not None else []
        parts += [say("handicap.pieces", count=self.placed)] if self.placed else []
        return ", ".join(parts)


class HandicapDialog(Dialog):
    least_width = Dialog.most_width

    def __init__(
        self, context: Context, name: str, handicap: Handicap, table_sand: int | None
    ) -> None:
        """`table_sand` is None at a table with no hourglass."""
        super().__init__(context, BRASS)
        self._name = name
        self._handicap = handicap
        self._table_sand = table_sand

    def heading(self) -> str:
        return say("handicap.heading", name=self._name)

    def content(self, form: FormFactor) -> Node:
        handicap = self._handicap
        counts = {count: str(count) for count in range(MOST_PLACED + 1)}
        return Column(
            None if self._table_sand is None else self._sand(self._table_sand),
            Caption(say("handicap.placed")),
            Choices("placed", counts, handicap.placed, partial(setattr, handicap, "placed")),
        )

    def _sand(self, usual: int) -> Node:
        own = self._handicap.sand
        return Column(
            Caption(say("setup.sand")),
            sand_stepper(usual if own is None else own, self._set_sand),
            Button("sand-usual", say("handicap.usual"), partial(self._set_sand, usual)),
        )

    def _set_sand(self, seconds: int) -> None:
        self._handicap.sand = None if seconds == self._table_sand else seconds
