"""The question when a record is opened whose game has gone on in a save."""

from collections.abc import Callable, Sequence
from functools import partial

from game.base.text import say
from game.storage.opening import LaterSave
from scenes.kit.skin import LAPIS
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog, message
from scenes.ui import Button, Child, FormFactor, Node, main_button


class LaterSaveDialog(Dialog):
    def __init__(self, context: Context, later: LaterSave, open_older: Callable[[], None]) -> None:
        super().__init__(context, LAPIS)
        self._later = later
        self._open_older = partial(self.close_then, open_older)

    def heading(self) -> str:
        return say("later_save.heading")

    def content(self, form: FormFactor) -> Node:
        return message(say("later_save.message", count=self._later.more_moves))

    def buttons(self) -> Sequence[Child]:
        resume = partial(self.close_then, partial(self.go, routes.ResumeSave(self._later.path)))
        return (
            Button("older", say("later_save.older"), self._open_older),
            main_button("later", say("later_save.later"), resume),
        )
