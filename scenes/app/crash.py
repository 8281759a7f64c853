"""The dialog after an unforeseen error, which says where the game and the log are."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, TEXT, paragraph
from scenes.kit.controls import Button, Style, Widget, split_top, stacked
from scenes.kit.panels import dim_overlay, recess
from scenes.kit.skin import LAPIS
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Dialog, abridged


class CrashDialog(Dialog):
    is_overlay = False
    size = (1400, 700)
    tall_size = (TALL_WIDTH, 900)

    def __init__(self, context: Context, saved: bool, saves: Path, log: Path) -> None:
        super().__init__(context, LAPIS, partial(say, "crash.heading"))
        self.places = {"saved" if saved else "unsaved": saves, "log": log}

    def controls(self) -> Iterable[Widget]:
        left, right = self.footer_pair(920)
        yield Button("quit", left, partial(self.go, routes.Quit()), say("pause.quit"), "close")
        yield Button("title", right, self.back, say("pause.leave"), "home", Style.PRIMARY)

    def back(self) -> None:
        self.go(routes.Title())

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(dim_overlay(self.screen.size, 1), self.screen.center)
        super().draw(canvas)
        for (key, path), rect in zip(self.places.items(), stacked(self.body, 2), strict=True):
            above, well = split_top(rect.inflate(0, -14), 124 if self.is_tall else 74, 6)
            news = say(f"crash.{key}")
            canvas.draw(
                paragraph(news, 28, above.width, TEXT, True, above.height + 6), above.center
            )
            canvas.draw(recess(self.skin, well.size), well.center)
            place = abridged(str(path.absolute()))
            text = paragraph(place, 26, well.width - 40, GOLD, True, well.height - 12)
            canvas.draw(text, well.center)
