"""What fills the middle of the table for one step. It lives as long as one decision does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, ClassVar

from pygame import FRect, Vector2

from game.amunre.events import Event
from game.amunre.table import Table
from game.base.text import Phrase, phrase
from game.core.protocol import Move
from scenes.amunre import panels
from scenes.amunre.layout import Layout
from scenes.draw.canvas import Canvas
from scenes.kit.controls import Button, Control, Spot, Style, Tip
from scenes.table.timeline import EventAnimation

if TYPE_CHECKING:
    from scenes.amunre.scene import AmunReScene


class StepView(ABC):
    step: ClassVar[str]  # which of the top bar's steps this belongs to
    scenery: ClassVar[tuple[str, ...]] = ("backdrop",)
    shows_panels: ClassVar[bool] = True

    def __init__(self, scene: "AmunReScene") -> None:
        self.scene = scene
        self.actor = scene.actor  # the human who is deciding, if any

    @property
    def table(self) -> Table:
        return self.scene.table

    @property
    def animation(self) -> EventAnimation[Event, Table] | None:
        return self.scene.timeline.animation

    @property
    def layout(self) -> Layout:
        return self.scene.layout

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def draw_above(self, canvas: Canvas) -> None:
        """What is held or flying."""
        return

    def draw_own_gold(self, canvas: Canvas, table: Table) -> None:
        seat = self.layout.focus
        panels.draw_gold(canvas, self.layout.own_gold, seat, panels.hand_on_show(table, seat))

    def controls(self) -> Iterable[Control]:
        return ()

    def spots(self) -> Iterable[Spot]:
        return ()

    def claimed_keys(self) -> Collection[int]:
        return ()

    def tips(self) -> Iterable[Tip]:
        return ()

    def first_focus(self) -> str | None:
        return None

    def suggest(self, move: Move) -> None:
        """Pick what a hinted move needs."""
        return

    def marks(self, move: Move) -> Iterable[FRect]:
        """Where a hinted move is made."""
        return ()

    def prompt(self, seat: int) -> Phrase:
        """What the human whose turn it is should do."""
        return phrase(f"amunre.prompt.{self.table.phase}", name=self.scene.name_of(seat))

    def press(self, point: Vector2) -> None:
        return

    def release(self, point: Vector2, dragged: bool) -> None:
        return

    def right_click(self) -> None:
        return

    def key(self, key: int) -> None:
        return

    def cancel(self) -> None:
        return

    def main_button(self, action: Callable[[], object], label: str, refusal: str = "") -> Button:
        return Button(
            "confirm", self.layout.action, action, label, "confirm", Style.PRIMARY, refusal
        )
