"""The two overlays that stop a visitor's game: the pause menu, and "still there?"."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Vector2

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.effects import lifted
from scenes.draw.lettering import METAL, paragraph, words
from scenes.kiosk.lobby import visitor_options
from scenes.kit.controls import Button, Control, Style, around, stacked
from scenes.kit.form import Field
from scenes.kit.skin import Skin
from scenes.puzzles.hourglass import draw_hourglass
from scenes.stack.dialogs import Confirm, Dialog

if TYPE_CHECKING:
    from scenes.kiosk.app import KioskApp


class VisitorPause(Dialog):
    app: "KioskApp"
    size = (860, 680)

    def __init__(self, app: "KioskApp", skin: Skin) -> None:
        super().__init__(app, skin, partial(say, "pause.heading"))

    def fields(self) -> Iterable[Field]:
        return ()

    def controls(self) -> Iterator[Control]:
        resume, rules, options, leave = stacked(self.body.union(self.footer), 4, 24)
        yield Button("resume", resume, self.back, say("pause.resume"), "play", Style.PRIMARY)
        yield Button("rules", rules, self.app.flow.show_help, say("pause.rules"), "learn")
        yield from visitor_options(self.app, options)
        yield Button("leave", leave, self._ask, say("kiosk.pause.leave"), "home", Style.DANGER)

    def _ask(self) -> None:
        self.app.push(Confirm(self.app, self.skin, "end_game", self.app.flow.to_title))


class StillThere(Dialog):
    """It covers the scene, so a puzzle's clock stands still while it is up."""

    app: "KioskApp"
    size = (1180, 680)

    def __init__(self, app: "KioskApp") -> None:
        super().__init__(app, app.scene.skin, partial(say, "kiosk.idle.heading"))
        self._whole = self.seconds_left = float(app.store.config.idle.countdown)

    def update(self, seconds: float) -> None:
        self.seconds_left -= seconds
        if self.seconds_left <= 0:
            self.app.reset()

    def fields(self) -> Iterable[Field]:
        return ()

    def controls(self) -> Iterator[Control]:
        rect = around((self.frame.centerx + 190, self.footer.centery - 20), (560, 104))
        yield Button("here", rect, self.back, say("kiosk.idle.here"), "play", Style.PRIMARY)

    def press(self, point: Vector2) -> None:
        self.back()

    def key(self, key: int) -> None:
        self.back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        frame, left = self.frame, self.seconds_left
        glass = frame.x + 230, frame.centery + 20
        draw_hourglass(canvas, glass, left / self._whole, math.inf, False, self.app.now)
        x = frame.centerx + 190
        canvas.draw(lifted(words(str(math.ceil(left)), 200, METAL), 6), (x, frame.y + 260))
        message = paragraph(say("kiosk.idle.message"), 30, 660, centred=True)
        canvas.draw(message, (x, frame.y + 450))
