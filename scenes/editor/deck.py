"""What the screens of both games' decks share: undo, whose deck is in use, and the trial."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.base.errors import DataError
from game.base.text import say
from game.editor.document import Document, Value
from game.editor.own_files import has_deck_aside, retire_deck_aside, use_own_deck, use_shipped_deck
from game.levels.folder import edited_files
from scenes import theme
from scenes.editor.changes import DocumentPage
from scenes.editor.trial import TrialDialog
from scenes.stack.attempts import attempt
from scenes.stack.context import Context
from scenes.stack.dialogs import confirm
from scenes.stack.reader import FaultsDialog
from scenes.stack.scene import Scene
from scenes.ui import Button, Child, Paragraph, main_button

_OWN, _ASIDE, _SHIPPED = "editor.deck.own", "editor.deck.aside", "editor.deck.shipped"


def whose_deck(levels: Path, game: str) -> str:
    """Return the catalogue's key for which deck a game is dealt from."""
    if has_deck_aside(levels, game):
        return _ASIDE
    return _OWN if edited_files(levels, game) else _SHIPPED


class FaultyDeckDialog(FaultsDialog):
    """Lists why the player's deck cannot be read, and offers to set it aside."""

    def __init__(self, context: Context, game: str, error: DataError) -> None:
        super().__init__(context, [error])
        self._game = game

    def buttons(self) -> Sequence[Child]:
        use_shipped = partial(use_shipped_deck, self.context.levels, self._game)
        set_aside = partial(self.close_then, attempt, self.context, use_shipped)
        return (
            Button("close", say("button.close"), self.back),
            main_button("use-shipped", say("editor.deck.use_shipped"), set_aside),
        )


class DeckScene(DocumentPage[Document[Value]]):
    """The editor of a deck. While the player's is set aside, it only shows the shipped one."""

    def __init__(self, context: Context, open_deck: Callable[[Path], Document[Value]]) -> None:
        super().__init__(context, open_deck(context.levels))
        self._open_deck = open_deck
        self._whose_cache: tuple[Value, str] | None = None

    def reopened(self) -> Document[Value]:
        return self._open_deck(self.context.levels)

    def read_again(self) -> None:
        self._whose_cache = None
        super().read_again()

    def fault_dialog(self, error: DataError) -> Scene:
        return FaultyDeckDialog(self.context, self.game, error)

    def change(self, value: Value) -> bool:
        return self.changes.make(partial(self._save, value))

    def heading(self) -> str:
        return say(f"editor.{self.game}.heading")

    def note(self) -> Child:
        return None if self.form.is_tall else Paragraph(say(self._whose), colour=theme.GOLD)

    def buttons(self) -> Sequence[Child]:
        if self._whose == _ASIDE:
            take_back = partial(self._switch, use_own_deck)
            return (
                Button("start-again", say("editor.deck.start_again"), self._ask_to_start_again),
                main_button("use-own", say("editor.deck.use_own"), take_back),
            )
        set_aside = partial(self._switch, use_shipped_deck)
        refusal = "" if self._whose == _OWN else say(_SHIPPED)
        return (
            Button("use-shipped", say("editor.deck.use_shipped"), set_aside, refusal=refusal),
            main_button("trial", say("editor.trial.heading"), self._try, "bot"),
        )

    def watched(self) -> object:
        return self.document.value, self._whose

    def question(self) -> object:
        return self._whose == _ASIDE

    @property
    def _whose(self) -> str:
        """Which deck is in use. The folder is looked at only when the deck has changed."""
        if self._whose_cache is None or self._whose_cache[0] is not self.document.value:
            self._whose_cache = self.document.value, whose_deck(self.context.levels, self.game)
        return self._whose_cache[1]

    def _save(self, value: Value) -> None:
        if self._whose == _ASIDE:
            raise DataError("editor.deck.only_shown")
        self.document.change(value)

    def _switch(self, use: Callable[[Path, str], None]) -> None:
        if self.changes.make(partial(use, self.context.levels, self.game)):
            self.read_again()

    def _ask_to_start_again(self) -> None:
        start, folder = partial(self._switch, retire_deck_aside), self.context.levels / self.game
        confirm(self, "start_deck_again", start, folder=folder)

    def _try(self) -> None:
        self.push(TrialDialog(self.context, self.game))
