"""What fills the middle of the table for one step. A view lasts for one decision."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect, Vector2

from game.amunre.events import Event
from game.amunre.table import Table
from game.base.text import Phrase, phrase
from game.core.move import Move
from game.core.seats import Seat
from scenes.amunre import panels
from scenes.amunre.layout import Layout
from scenes.draw.canvas import Canvas
from scenes.input.devices import Action
from scenes.input.focus import Focus
from scenes.input.seat import SeatInput
from scenes.kit.controls import Button, Control, Spot, Style, Tip
from scenes.table.timeline import EventAnimation


@dataclass
class StepContext:
    """What step views are given of their table. Functions return what changes while one lasts."""

    table: Callable[[], Table]
    animation: Callable[[], EventAnimation[Event, Table] | None]
    layout: Callable[[], Layout]
    seats: Callable[[], tuple[Seat, ...]]
    now: Callable[[], float]
    name_of: Callable[[int], str]
    submit: Callable[[Move], None]
    refuse: Callable[[str], None]
    continue_button: Callable[[FRect], Iterable[Control]]
    begin_offers: Callable[[], None]
    input: SeatInput
    focus: Focus
    dropped_at: Vector2 | None = None  # where a dragged bid was let go, for its animation


class StepView(ABC):
    step: ClassVar[str]  # which of the top bar's steps this belongs to
    scenery: ClassVar[tuple[str, ...]] = ("backdrop",)
    shows_panels: ClassVar[bool] = True

    def __init__(self, context: StepContext, actor: int | None) -> None:
        self.context = context
        self.actor = actor  # the human who is deciding, if any

    @property
    def table(self) -> Table:
        return self.context.table()

    @property
    def animation(self) -> EventAnimation[Event, Table] | None:
        return self.context.animation()

    @property
    def layout(self) -> Layout:
        return self.context.layout()

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def draw_above(self, canvas: Canvas) -> None:
        """Draw what is held or flying."""
        return

    def draw_own_gold(self, canvas: Canvas, table: Table) -> None:
        seat = self.layout.focus
        panels.draw_gold(canvas, self.layout.own_gold, seat, panels.hand_on_show(table, seat))

    def controls(self) -> Iterable[Control]:
        return ()

    def spots(self) -> Iterable[Spot]:
        return ()

    def claimed_actions(self) -> Collection[Action]:
        return ()

    def tips(self) -> Iterable[Tip]:
        return ()

    def first_focus(self) -> str | None:
        return None

    def suggest(self, move: Move) -> None:
        """Pick what a hinted move needs."""
        return

    def marks(self, move: Move) -> Iterable[FRect]:
        """Return the areas to mark for a hinted move."""
        return ()

    def prompt(self, seat: int) -> Phrase:
        """Say what the human whose turn it is should do."""
        return phrase(f"amunre.prompt.{self.table.phase}", name=self.context.name_of(seat))

    def press(self, point: Vector2) -> None:
        return

    def release(self, point: Vector2, dragged: bool) -> None:
        return

    def right_click(self) -> None:
        return

    def act(self, action: Action) -> None:
        return

    def cancel(self) -> None:
        return

    def main_button(self, action: Callable[[], object], label: str, refusal: str = "") -> Button:
        return Button(
            "confirm", self.layout.action, action, label, "confirm", Style.PRIMARY, refusal
        )
