"""Makes a screen's changes to files, and tells the player what came of them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.base.errors import SandglassError
from game.base.text import say
from game.editor.document import Document
from scenes.stack import routes
from scenes.stack.dialogs import ReportDialog
from scenes.stack.reader import dialog_about
from scenes.stack.scene import Scene
from scenes.theme import Height
from scenes.ui import Node, Stepper, Tool

_SECONDS_BETWEEN_LOOKS = 0.5  # at the files, for what another program has saved


class Changes:
    """A change may come from a dialog that is about to close, so `tell` waits for an update."""

    def __init__(self, scene: Scene, document: Document[Any]) -> None:
        self._scene, self._document = scene, document
        self._error: SandglassError | None = None
        self._since_look = 0.0

    def update(self, seconds: float, read_again: Callable[[], None]) -> None:
        """Have the document read again if another program has changed it, or else `tell`."""
        self._since_look += seconds
        if self._since_look >= _SECONDS_BETWEEN_LOOKS:
            self._since_look = 0
            if self._document.is_outdated():
                read_again()
                return
        self.tell()

    def make(self, change: Callable[[], object]) -> bool:
        """Make a change, and return whether it could be saved."""
        try:
            change()
        except SandglassError as error:
            self._error = error
            return False
        self._scene.go(routes.LevelsChanged())
        return True

    def tell(self) -> None:
        scene, copies = self._scene, self._document.copies
        if self._error:
            scene.push(dialog_about(scene.context, self._error))
            self._error = None
        elif copies:
            scene.push(ReportDialog(scene.context, scene.skin, "kept", file=copies.pop(0)))

    def buttons(self) -> list[Node]:
        steps = {
            "undo": (self._document.undo, self._document.can_undo),
            "redo": (self._document.redo, self._document.can_redo),
        }
        return [
            Tool(
                name,
                say(f"bench.{name}"),
                partial(self.make, step),
                name,
                refusal="" if is_possible else say(f"bench.nothing_to_{name}"),
                aside=True,
            )
            for name, (step, is_possible) in steps.items()
        ]


def counter(
    name: str,
    value: int,
    allowed: range,
    change: Callable[[int], object],
    reading: str = "",
    reasons: tuple[str, str] = ("", ""),  # for the range's two ends, where they are not obvious
) -> Node:
    """Return a stepper that keeps a number within a range."""
    refusals = (
        "" if value > allowed[0] else reasons[0] or say("editor.lowest"),
        "" if value < allowed[-1] else reasons[1] or say("editor.highest"),
    )
    return Stepper(
        name,
        reading or str(value),
        lambda step: change(value + step),
        refusals,
        height=Height.COMPACT,
        grow=1,
    )
