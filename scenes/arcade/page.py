"""The base class of the arcade's menus, with the backdrop, a heading and the Back button."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from pygame import FRect

from game.base.text import say
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, METAL, words
from scenes.draw.pictures import Picture
from scenes.draw.scenery import draw_backdrop
from scenes.kit.controls import Button, Control, around, split_left, split_top
from scenes.kit.frames import medallion
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS, ENERGY
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.scene import Scene

GAP = 24


class Page(Scene, ABC):
    skin = BRASS
    help_topic = "arcade"
    emblem: str  # an icon

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history = context.history
        self.scenery = context.scenery("enigma")

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def own_controls(self) -> Iterable[Control]: ...

    @abstractmethod
    def draw_body(self, canvas: Canvas) -> None: ...

    @property
    def body(self) -> FRect:
        size = (1032, 1608) if self.is_tall else (1720, 792)
        return around((self.screen.centerx, self.screen.centery + 8), size)

    @property
    def header(self) -> FRect:
        return FRect(self.body.x, self.body.y - 124, self.body.width, 104)

    @property
    def header_room(self) -> float:
        """The width at the right of the header that the heading leaves free."""
        return 316 if self.is_tall else 596

    @property
    def footer(self) -> FRect:
        return FRect(self.body.x, self.body.bottom + GAP, self.body.width, 84)

    def emblem_picture(self) -> Picture:
        return icon(self.emblem, 52, GOLD)

    def split_body(self, width: float) -> tuple[FRect, FRect]:
        """Return a left column of the body and the rest, or in a tall window its two halves."""
        if self.is_tall:
            return split_top(self.body, (self.body.height - GAP) / 2, GAP)
        return split_left(self.body, width, GAP)

    def back(self) -> None:
        self.go(routes.Arcade())

    def controls(self) -> Iterator[Control]:
        yield from self.own_controls()
        rect = FRect(self.footer.topleft, (260, self.footer.height))
        yield Button("back", rect, self.back, say("button.back"), "back", aside=True)

    def draw(self, canvas: Canvas) -> None:
        header = self.header
        draw_backdrop(canvas, self.scenery, ("backdrop",), self.now)
        canvas.draw(medallion(self.emblem_picture(), 104), (header.x + 52, header.centery))
        room = header.width - 124 - self.header_room
        heading = words(self.heading().upper(), 68, METAL, fit=room, spacing=4)
        canvas.draw(heading, (header.x + 124, header.centery), "left")
        self.draw_body(canvas)

    def draw_card(self, canvas: Canvas, rect: FRect) -> None:
        """Draw a panel that can be pressed, lit under the pointer."""
        pointed_at = self.is_top and rect.collidepoint(self.input.pointer.point)
        canvas.draw(panel(BRASS, rect.size, ENERGY if pointed_at else "", True), rect.center)
