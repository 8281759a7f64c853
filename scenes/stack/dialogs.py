"""Overlays that ask or tell one thing."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from pygame import FRect

from game.base.errors import SandglassError
from game.base.text import current_language, say
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, text_block, words
from scenes.draw.pictures import Size
from scenes.kit.controls import (
    Button,
    Scroll,
    Style,
    Widget,
    around,
    side_by_side,
    split_bottom,
    stacked,
)
from scenes.kit.panels import dim_overlay, panel, recess
from scenes.kit.skin import LAPIS, Skin
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.scene import Scene

TALL_WIDTH = 1032  # the widest dialog that every tall window holds
_PAGE, _TALL_PAGE = 15, 22  # lines
_MENU_PITCH = 103


class Dialog(Scene):
    is_overlay = True
    is_form = True
    size: Size = (760, 400)
    tall_size: Size | None = None  # in a tall window; None keeps `size`, but at most TALL_WIDTH

    def __init__(self, context: Context, skin: Skin, heading: Callable[[], str]) -> None:
        """Give the heading as a function, so that it follows a change of language."""
        super().__init__(context)
        self.skin = skin
        self.heading = heading

    @property
    def frame(self) -> FRect:
        tall_size = self.tall_size or (min(self.size[0], TALL_WIDTH), self.size[1])
        return around(self.screen.center, tall_size if self.is_tall else self.size)

    @property
    def body(self) -> FRect:
        frame = self.frame
        return FRect(frame.x + 40, frame.y + 124, frame.width - 80, frame.height - 264)

    @property
    def footer(self) -> FRect:
        frame = self.frame
        return FRect(frame.x + 40, frame.bottom - 116, frame.width - 80, 80)

    def footer_pair(self, width: float) -> list[FRect]:
        """Place two buttons in the footer. Together they are `width` wide, if there is room."""
        footer = self.footer
        return side_by_side(around(footer.center, (min(width, footer.width), footer.height)), 2, 24)

    def controls(self) -> Iterable[Widget]:
        rect = around(self.footer.center, (320, self.footer.height))
        yield Button("close", rect, self.back, say("button.close"), style=Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        frame = self.frame
        canvas.draw(dim_overlay(self.screen.size, 0.72), self.screen.center)
        canvas.draw(panel(self.skin, frame.size, ornate=True), frame.center)
        heading = words(self.heading(), 52, METAL, self.skin.heading, frame.width - 100)
        canvas.draw(heading, (frame.centerx, frame.y + 68))

    def draw_message(self, canvas: Canvas, message: str) -> None:
        body = self.body
        text = paragraph(message, 28, body.width, centred=True, height=body.height + 16)
        canvas.draw(text, body.center)

    def back(self) -> None:
        self.close()

    def close_then(self, action: Callable[[], object]) -> None:
        self.close()
        action()


class Confirm(Dialog):
    """Asks before something that cannot be taken back. `topic` names its part of the catalogue."""

    def __init__(
        self, context: Context, skin: Skin, topic: str, agreed: Callable[[], object]
    ) -> None:
        super().__init__(context, skin, partial(say, f"confirm.{topic}.heading"))
        self._topic = topic
        self._agree = partial(self.close_then, agreed)

    def controls(self) -> Iterable[Widget]:
        left, right = side_by_side(self.footer, 2, 24)
        yield Button("yes", left, self._agree, say(f"confirm.{self._topic}.yes"), "", Style.DANGER)
        yield Button("no", right, self.back, say(f"confirm.{self._topic}.no"), "", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_message(canvas, say(f"confirm.{self._topic}.message"))


class ConfirmLeaving(Confirm):
    """Asks before a puzzle or a run is left. Closing the window again answers it."""


class LeaveUnsaved(Confirm):
    def __init__(self, context: Context, skin: Skin, leave: Callable[[], object]) -> None:
        super().__init__(context, skin, "unsaved", leave)


class MenuEntry(NamedTuple):
    name: str
    label: str
    icon: str
    action: Callable[[], object]


class PauseMenu(Dialog):
    """A column of buttons: resume, rules and settings, and then those of `more_entries`."""

    def __init__(self, context: Context, skin: Skin) -> None:
        super().__init__(context, skin, partial(say, "pause.heading"))
        self.size = (600, 140 + _MENU_PITCH * len(self._entries()))

    def more_entries(self) -> Iterable[MenuEntry]:
        return ()

    def controls(self) -> Iterable[Widget]:
        entries = self._entries()
        rects = stacked(self.body.union(self.footer), len(entries), 20)
        for (name, label, icon, action), rect in zip(entries, rects, strict=True):
            style = Style.PRIMARY if name == "resume" else Style.PLAIN
            yield Button(name, rect, action, label, icon, style)

    def _entries(self) -> list[MenuEntry]:
        edit_settings = partial(self.go, routes.EditSettings())
        return [
            MenuEntry("resume", say("pause.resume"), "play", self.back),
            MenuEntry("rules", say("pause.rules"), "learn", self.help),
            MenuEntry("settings", say("pause.settings"), "settings", edit_settings),
            *self.more_entries(),
        ]


class ErrorDialog(Dialog):
    """Shows an error. It keeps the error and not its text, so that it follows the language."""

    size = (1300, 520)
    tall_size = (TALL_WIDTH, 620)

    def __init__(self, context: Context, error: SandglassError) -> None:
        super().__init__(context, LAPIS, partial(say, "complaint.heading"))
        self.error = error

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_message(canvas, abridged(str(self.error)))


class RecoverDialog(Dialog):
    """Offers to go on from the sound first moves of a damaged record."""

    size = (1300, 580)
    tall_size = (TALL_WIDTH, 720)

    def __init__(
        self, context: Context, error: SandglassError, moves: int, accept: Callable[[], object]
    ) -> None:
        super().__init__(context, LAPIS, partial(say, "salvage.heading"))
        self.error = error
        self._moves = moves
        self._agree = partial(self.close_then, accept)

    def controls(self) -> Iterable[Widget]:
        left, right = self.footer_pair(920)
        yield Button("no", left, self.back, say("button.close"))
        label = say("salvage.accept", count=self._moves)
        yield Button("yes", right, self._agree, label, "", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        below, above = split_bottom(self.body, 96 if self.is_tall else 48, 32)
        fault = paragraph(abridged(str(self.error)), 28, above.width, TEXT, True, above.height + 10)
        canvas.draw(fault, above.center)
        offer = say("salvage.offer", count=self._moves)
        canvas.draw(text_block(offer, 28, below.size, GOLD), below.center)


def abridged(message: str) -> str:
    """Cut the middle out of a long message, so that a file's name and the cause remain."""
    return message if len(message) <= 280 else f"{message[:60]}…{message[-220:]}"


class Reader(Dialog):
    """Shows lines of text in pages, since pygame-gui keeps all of a text box as one image."""

    size = (1480, 980)
    tall_size = (TALL_WIDTH, 1640)

    def __init__(
        self,
        context: Context,
        skin: Skin,
        heading: Callable[[], str],
        write: Callable[[], Iterable[tuple[str, str]]],
    ) -> None:
        super().__init__(context, skin, heading)
        self._lines_in = cache(lambda _language: tuple(write()))
        self.first = 0

    @property
    def lines(self) -> tuple[tuple[str, str], ...]:
        return self._lines_in(current_language())

    def controls(self) -> Iterable[Widget]:
        page = _TALL_PAGE if self.is_tall else _PAGE
        yield Scroll("lines", self.body.inflate(-12, -12), self.lines[self.first :][:page])
        yield from super().controls()
        footer = self.footer
        for name, x, step in (
            ("back", footer.x, -min(page, self.first)),
            ("next", footer.right - 160, page),
        ):
            if step and self.first + step < len(self.lines):
                rect = FRect(x, footer.y, 160, footer.height)
                yield Button(f"page-{name}", rect, partial(self._turn, step), icon=name)

    def _turn(self, step: int) -> None:
        self.first += step

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.draw(recess(self.skin, self.body.size), self.body.center)
