"""The two overlays that stop a visitor's game: the pause menu, and "still there?"."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.input.devices import Action
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import EndRun, NextVisitor
from scenes.kiosk.scene import visitor_options
from scenes.kit.skin import Skin
from scenes.puzzles import hourglass
from scenes.stack.dialog import Dialog, message
from scenes.stack.dialogs import Confirm
from scenes.stack.scene import IdleLimit
from scenes.theme import Gap, KioskSize, Width
from scenes.ui import (
    Align,
    Button,
    Child,
    Column,
    FormFactor,
    Grid,
    Headline,
    Node,
    Painted,
    Row,
    Style,
    main_button,
)


class VisitorPause(Dialog):
    is_form = False
    least_width = Width.DIALOG
    context: KioskContext

    def heading(self) -> str:
        return say("pause.heading")

    def content(self, form: FormFactor) -> Node:
        rows = (
            main_button("resume", say("pause.resume"), self.back, "play"),
            Button("rules", say("pause.rules"), self.help, "learn"),
            visitor_options(self.context, form),
            Button("leave", say("kiosk.pause.leave"), self._ask, "home", style=Style.DANGER),
        )
        return Grid(*rows, columns=1, height=len(rows) * (KioskSize.BUTTON + Gap.USUAL))

    def buttons(self) -> Sequence[Child]:
        return ()

    def _ask(self) -> None:
        """Ask in place of this menu, so that "Keep playing" returns to the game."""
        leave = partial(self.go, EndRun())
        self.close()
        self.push(Confirm(self.context, self.skin, "end_game", leave), fade=False)


class StillThere(Dialog):
    """Counts down to the next visitor. It covers the scene, so a puzzle's clock stands still."""

    is_form = False
    least_width = Width.DIALOG

    def __init__(self, context: KioskContext, skin: Skin) -> None:
        super().__init__(context, skin)
        self._whole = self.seconds_left = float(context.store.config.idle.countdown)

    def heading(self) -> str:
        return say("kiosk.idle.heading")

    def watched(self) -> object:
        return math.ceil(self.seconds_left)

    def content(self, form: FormFactor) -> Node:
        glass = Painted(self._paint_glass, width=hourglass.SIZE[0], height=hourglass.SIZE[1])
        count = Headline(str(math.ceil(self.seconds_left)), KioskSize.TOTAL)
        return Row(
            glass, Column(count, message(say("kiosk.idle.message")), pack=Align.CENTRE, grow=1)
        )

    def buttons(self) -> Sequence[Child]:
        leave = partial(self.go, NextVisitor())
        return (
            Button("new", say("kiosk.idle.new"), leave, "friends", grow=1),
            Button("here", say("kiosk.idle.here"), self.back, "touch", style=Style.PRIMARY, grow=1),
        )

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.NONE

    def update(self, seconds: float) -> None:
        self.seconds_left -= seconds
        if self.seconds_left <= 0:
            self.go(NextVisitor())

    def press(self, point: Vector2) -> None:
        self.back()

    def act(self, action: Action) -> None:
        self.back()

    def _paint_glass(self, canvas: Canvas, room: FRect) -> None:
        left = self.seconds_left / self._whole
        hourglass.draw_hourglass_in(canvas, room, left, math.inf, False, self.now)
