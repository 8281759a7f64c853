"""After an error that nobody foresaw: keep the game, write the log, and say where both are."""

import logging
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.base.errors import SandglassError
from game.base.text import say
from scenes.app.app import App
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, paragraph
from scenes.kit.controls import Button, Style, side_by_side, stacked
from scenes.kit.form import Field
from scenes.kit.panels import recess, veil
from scenes.kit.skin import LAPIS
from scenes.stack.dialogs import Dialog, abridged


def rescue(app: App, log: Path, error: Exception) -> None:
    """If even the apology fails, the program ends with the same news in one line."""
    logging.error("Unexpected error", exc_info=error)
    was_apologising = isinstance(app.scene, CrashDialog)
    app.recover()
    saved = app.flow.home.is_saved()
    if was_apologising:
        raise SandglassError("crash.again", saves=app.flow.home.saves, log=log) from error
    app.switch_to(CrashDialog(app, saved, log))


class CrashDialog(Dialog):
    is_overlay = False
    size = (1400, 700)

    def __init__(self, app: App, saved: bool, log: Path) -> None:
        super().__init__(app, LAPIS, partial(say, "crash.heading"))
        self.places = {"saved" if saved else "unsaved": app.flow.home.saves, "log": log}

    def fields(self) -> Iterable[Field]:
        left, right = side_by_side(self.footer.inflate(-400, 0), 2, 24)
        yield Button("quit", left, self.app.flow.quit, say("pause.quit"), "close")
        yield Button("title", right, self.back, say("pause.leave"), "home", Style.PRIMARY)

    def back(self) -> None:
        self.app.flow.to_title()

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(veil(self.screen.size, 1), self.screen.center)
        super().draw(canvas)
        for (key, path), rect in zip(self.places.items(), stacked(self.body, 2), strict=True):
            news = paragraph(say(f"crash.{key}"), 28, rect.width, centred=True, height=80)
            canvas.draw(news, (rect.centerx, rect.y + 44))
            well = rect.inflate(0, -94).move(0, 40)
            canvas.draw(recess(self.skin, well.size), well.center)
            place = abridged(str(path.absolute()))
            text = paragraph(place, 26, well.width - 40, GOLD, True, well.height - 12)
            canvas.draw(text, well.center)
