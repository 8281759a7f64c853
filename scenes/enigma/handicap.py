"""A seat's handicap in Enigma's races, and the dialog that sets it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.base.text import say
from game.enigma.setup import MOST_PLACED
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, TEXT, caption, words
from scenes.kit.controls import Button, Widget, choice, side_by_side
from scenes.kit.skin import BRASS
from scenes.stack.context import Context
from scenes.stack.dialogs import Dialog

MOST_SECONDS = 999
_STEPS = (-10, -1, 1, 10)


def sand_steps(
    places: Sequence[FRect], seconds: int, choose: Callable[[int], None], refusal: str = ""
) -> Iterable[Button]:
    """Offer four buttons that shorten and lengthen some sand."""
    for step, rect in zip(_STEPS, places, strict=True):
        action = partial(choose, max(1, min(MOST_SECONDS, seconds + step)))
        yield Button(f"sand{step:+}", rect, action, f"{step:+}", refusal=refusal)


@dataclass
class Handicap:
    sand: int | None = None  # seconds; None is the table's
    placed: int = 0

    @property
    def label(self) -> str:
        parts = [say("setup.seconds", seconds=self.sand)] if self.sand is not None else []
        parts += [say("handicap.pieces", count=self.placed)] if self.placed else []
        return " · ".join(parts) or say("handicap.none")


class HandicapDialog(Dialog):
    size = (1000, 700)

    def __init__(
        self, context: Context, name: str, handicap: Handicap, table_sand: int | None
    ) -> None:
        """`table_sand` is None at a table with no hourglass."""
        super().__init__(context, BRASS, partial(say, "handicap.heading", name=name))
        self._handicap = handicap
        self._table_sand = table_sand

    @property
    def _seconds(self) -> int:
        return (self._table_sand or 0) if self._handicap.sand is None else self._handicap.sand

    def controls(self) -> Iterable[Widget]:
        refusal = say("handicap.no_sand") if self._table_sand is None else ""
        places = side_by_side(self._line(48), 5)
        yield from sand_steps([*places[:2], *places[3:]], self._seconds, self._set_sand, refusal)
        rect = self._line(140).inflate(-400, 0)
        yield Button("sand-usual", rect, self._reset_sand, say("handicap.usual"), refusal=refusal)
        for count, rect in enumerate(side_by_side(self._line(316), MOST_PLACED + 1)):
            action = partial(self._set_placed, count)
            yield choice(
                f"placed-{count}", rect, str(count), count == self._handicap.placed, action
            )
        yield from super().controls()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for y, key in ((22, "setup.sand"), (290, "handicap.placed")):
            canvas.draw(
                caption(say(key), fit=self.body.width), (self.body.centerx, self.body.y + y)
            )
        if self._table_sand is not None:
            colour = TEXT if self._handicap.sand is None else GOLD
            seconds = words(say("setup.seconds", seconds=self._seconds), 46, colour, fit=176)
            canvas.draw(seconds, self._line(48).center)

    def _line(self, y: float) -> FRect:
        return FRect(self.body.x, self.body.y + y, self.body.width, 78)

    def _set_sand(self, seconds: int) -> None:
        self._handicap.sand = None if seconds == self._table_sand else seconds

    def _reset_sand(self) -> None:
        self._handicap.sand = None

    def _set_placed(self, count: int) -> None:
        self._handicap.placed = count
