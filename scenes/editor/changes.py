"""Makes a screen's changes to files, and tells the player what came of them."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from game.base.errors import DataError, SandglassError
from game.base.text import say
from game.editor.document import Document
from scenes.arcade.menu import MenuPage
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import ReportDialog
from scenes.stack.reader import dialog_about
from scenes.stack.scene import Pop, Scene
from scenes.theme import Gap, Height
from scenes.ui import Child, Node, Row, Stepper, Tool

DocumentT = TypeVar("DocumentT", bound=Document[Any])
_SECONDS_BETWEEN_LOOKS = 0.5  # at the files, for what another program has saved


class Changes:
    """A change may come from a dialog that is about to close, so `tell` waits for an update."""

    def __init__(self, scene: Scene, document: Document[Any]) -> None:
        self._scene, self._document = scene, document
        self._error: SandglassError | None = None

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


class DocumentPage(MenuPage, Generic[DocumentT]):
    """Edits a document, with Undo and Redo, and reads it again when another program saves it."""

    help_topic = ""
    back_to = Pop()

    def __init__(self, context: Context, document: DocumentT) -> None:
        super().__init__(context)
        self._since_look = 0.0
        self._take(document)

    @abstractmethod
    def reopened(self) -> DocumentT:
        """Read the document's files, or raise `DataError`."""

    def fault_dialog(self, error: DataError) -> Scene:
        return dialog_about(self.context, error)

    def corner(self) -> Child:
        document = self.document
        undo = self._step_button("undo", document.undo, document.can_undo)
        redo = self._step_button("redo", document.redo, document.can_redo)
        return Row(undo, redo, gap=Gap.TIGHT)

    def watched(self) -> object:
        return self.document.value

    def update(self, seconds: float) -> None:
        self._since_look += seconds
        if self._since_look >= _SECONDS_BETWEEN_LOOKS:
            self._since_look = 0
            if self.document.is_outdated():
                self.read_again()
                return
        self.changes.tell()

    def read_again(self) -> None:
        try:
            self._take(self.reopened())
        except DataError as error:
            self.close()
            self.push(self.fault_dialog(error))

    def _take(self, document: DocumentT) -> None:
        self.document, self.changes = document, Changes(self, document)

    def _step_button(self, name: str, step: Callable[[], object], is_possible: bool) -> Node:
        refusal = "" if is_possible else say(f"bench.nothing_to_{name}")
        take = partial(self.changes.make, step)
        return Tool(name, say(f"bench.{name}"), take, name, refusal=refusal, aside=True)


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
