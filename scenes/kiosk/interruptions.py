"""The two overlays that stop a visitor's game: the pause menu, and "still there?"."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import METAL, paragraph, words
from scenes.input.devices import Action
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import EndRun, NextVisitor
from scenes.kiosk.scene import visitor_options
from scenes.kit.controls import Button, Control, Style, around, side_by_side, stacked
from scenes.kit.skin import Skin
from scenes.puzzles.hourglass import draw_hourglass
from scenes.stack.dialogs import Confirm, Dialog
from scenes.stack.scene import IdleLimit


class VisitorPause(Dialog):
    is_form = False
    context: KioskContext
    size = (860, 680)

    def __init__(self, context: KioskContext, skin: Skin) -> None:
        super().__init__(context, skin, partial(say, "pause.heading"))

    def controls(self) -> Iterator[Control]:
        resume, rules, options, leave = stacked(self.body.union(self.footer), 4, 24)
        yield Button("resume", resume, self.back, say("pause.resume"), "play", Style.PRIMARY)
        yield Button("rules", rules, self.help, say("pause.rules"), "learn")
        yield from visitor_options(self.context, options)
        yield Button("leave", leave, self._ask, say("kiosk.pause.leave"), "home", Style.DANGER)

    def _ask(self) -> None:
        """Ask in place of this menu, so that "Keep playing" returns to the game."""
        leave = partial(self.go, EndRun())
        self.close()
        self.push(Confirm(self.context, self.skin, "end_game", leave), fade=False)


class StillThere(Dialog):
    """Counts down to the next visitor. It covers the scene, so a puzzle's clock stands still."""

    is_form = False
    size = (1180, 680)
    tall_size = (860, 1280)

    def __init__(self, context: KioskContext, skin: Skin) -> None:
        super().__init__(context, skin, partial(say, "kiosk.idle.heading"))
        self._whole = self.seconds_left = float(context.store.config.idle.countdown)

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.NONE

    def update(self, seconds: float) -> None:
        self.seconds_left -= seconds
        if self.seconds_left <= 0:
            self.go(NextVisitor())

    def controls(self) -> Iterator[Control]:
        new, here = side_by_side(around((self._text_x, self.footer.centery - 20), (720, 104)), 2)
        leave = partial(self.go, NextVisitor())
        yield Button("new", new, leave, say("kiosk.idle.new"), "friends")
        yield Button("here", here, self.back, say("kiosk.idle.here"), "touch", Style.PRIMARY)

    @property
    def _text_x(self) -> float:
        return self.frame.centerx + (0 if self.is_tall else 190)

    def press(self, point: Vector2) -> None:
        self.back()

    def act(self, action: Action) -> None:
        self.back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        frame, left = self.frame, self.seconds_left
        glass = (frame.centerx, frame.y + 410) if self.is_tall else (frame.x + 230, frame.y + 360)
        draw_hourglass(canvas, glass, left / self._whole, math.inf, False, self.now)
        x = self._text_x
        canvas.draw(shadowed(words(str(math.ceil(left)), 200, METAL), 6), (x, frame.bottom - 420))
        message = paragraph(say("kiosk.idle.message"), 30, 660, centred=True)
        canvas.draw(message, (x, frame.bottom - 230))
