"""Dialogs of text that may be long: a log, or the faults of some files."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from functools import cache

from game.base.errors import DataError, SandglassError
from game.base.text import say
from game.puzzles.packs.fault_lines import fault_lines
from game.puzzles.protocol import Puzzle
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import wrapped_lines
from scenes.kit.skin import LAPIS, Skin
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.dialogs import ErrorDialog, abridged
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui import FormFactor, Node, Pager, Paging, Recess, Text

ColouredLine = tuple[str, str]


class _PagedText(Dialog):
    least_width = most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, skin: Skin) -> None:
        super().__init__(context, skin)
        self.paging = Paging()

    @property
    def lines(self) -> Sequence[ColouredLine]:
        raise NotImplementedError

    def content(self, form: FormFactor) -> Node:
        room = min(form.size[0], self.most_width) - 2 * (Gap.WIDE + Gap.LOOSE + Gap.USUAL)
        rows = [
            Text(part, colour=colour, face=Typeface.BODY)
            for text, colour in self.lines
            for part in wrapped_lines(self.canvas.pictures, text, TypeSize.BODY, room)
        ]
        pager = Pager(self.paging, rows, lambda row: row, (0, Height.TEXT_LINE), gap=0)
        return Recess(pager, anchor="lines")


class ReaderDialog(_PagedText):
    """Shows lines of text, each in its colour, in pages."""

    def __init__(
        self,
        context: Context,
        skin: Skin,
        heading: Callable[[], str],
        write: Callable[[], Iterable[ColouredLine]],
    ) -> None:
        """The heading and the lines are functions, so that they follow a change of language."""
        super().__init__(context, skin)
        self._heading = heading
        self._lines_in = cache(lambda _language: tuple(write()))

    @property
    def lines(self) -> Sequence[ColouredLine]:
        return self._lines_in(self.language)

    def heading(self) -> str:
        return self._heading()


class FaultsDialog(_PagedText):
    """Lists faults of level files as `check` prints them. Suggestions appear as they are found."""

    def __init__(self, context: Context, errors: Iterable[DataError]) -> None:
        super().__init__(context, LAPIS)
        self._faults = fault_lines(errors)
        self._suggestions: dict[int, Puzzle | None] = {}  # by the fault's index
        self._search: Future[Puzzle | None] | None = None

    @property
    def lines(self) -> Sequence[ColouredLine]:
        colours = theme.TEXT, self.skin.soft  # in turns, to tell one fault from the next
        return [
            (fault.worded(self._suggestions.get(index)), colours[index % 2])
            for index, fault in enumerate(self._faults)
        ]

    def heading(self) -> str:
        return say("complaint.faults", count=len(self._faults))

    def watched(self) -> object:
        return len(self._suggestions)

    def update(self, seconds: float) -> None:
        waiting = (
            i for i, f in enumerate(self._faults) if f.unsolvable and i not in self._suggestions
        )
        if (index := next(waiting, None)) is None:
            return
        self._search = self._search or self.context.bot_worker.ask(self._faults[index])
        self.context.bot_worker.poll()
        if self._search.done():
            self._suggestions[index], self._search = self._search.result(), None

    def stop(self) -> None:
        if self._search:
            self._search.cancel()
        self._search = None


def dialog_about(context: Context, error: SandglassError) -> Dialog:
    """Return the dialog that shows an error: a list, if it holds more than one line can say."""
    if isinstance(error, DataError):
        first, *others = fault_lines([error])
        if others or first.unsolvable or abridged(str(error)) != str(error):
            return FaultsDialog(context, [error])
    return ErrorDialog(context, error)
