"""The dialog after an unforeseen error, which says where the game and the log are."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.base.text import say
from scenes import theme
from scenes.kit.skin import LAPIS
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog, message
from scenes.stack.dialogs import abridged
from scenes.theme import Gap, TypeSize, Width
from scenes.ui import (
    Align,
    Button,
    Child,
    Column,
    FormFactor,
    Layers,
    Node,
    Paragraph,
    Plain,
    Recess,
    main_button,
)


class CrashDialog(Dialog):
    is_overlay = False
    most_width = Width.WIDE_DIALOG
    back_to = routes.Title()

    def __init__(self, context: Context, saved: bool, saves: Path, log: Path) -> None:
        super().__init__(context, LAPIS)
        self.places = {"saved" if saved else "unsaved": saves, "log": log}

    def build(self, form: FormFactor) -> Node:
        return Layers(Plain(), super().build(form))

    def heading(self) -> str:
        return say("crash.heading")

    def content(self, form: FormFactor) -> Node:
        parts = (Column(message(say(f"crash.{k}")), _path(p)) for k, p in self.places.items())
        return Column(*parts, gap=Gap.WIDE)

    def buttons(self) -> Sequence[Child]:
        quit_game = partial(self.go, routes.Quit())
        return (
            Button("quit", say("pause.quit"), quit_game, "close", least_width=Width.BUTTON),
            main_button("title", say("pause.leave"), self.back, "home"),
        )


def _path(path: Path) -> Node:
    text = abridged(str(path.absolute()))
    return Recess(Paragraph(text, TypeSize.SMALL, theme.GOLD, align=Align.CENTRE))
