"""What the screens of both games' decks share: undo, whose deck is in use, and the trial."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic

from game.base.text import say
from game.editor.document import Document, Value
from game.editor.own_files import has_deck_aside, use_own_deck, use_shipped_deck
from game.levels.folder import edited_files
from scenes import theme
from scenes.arcade.menu import ArcadeMenu
from scenes.editor.changes import Changes
from scenes.editor.trial import TrialDialog
from scenes.stack.context import Context
from scenes.theme import Gap, TypeSize, Width
from scenes.ui import (
    Align,
    Aligned,
    Button,
    Child,
    Column,
    FormFactor,
    Node,
    Panel,
    Paragraph,
    Row,
    main_button,
)

_OWN, _ASIDE, _SHIPPED = "editor.deck.own", "editor.deck.aside", "editor.deck.shipped"


def whose_deck(levels: Path, game: str) -> str:
    """Return the catalogue's key for which deck a game is dealt from."""
    if has_deck_aside(levels, game):
        return _ASIDE
    return _OWN if edited_files(levels, game) else _SHIPPED


class DeckScene(ArcadeMenu, Generic[Value]):
    game: str
    help_topic = ""

    def __init__(self, context: Context, open_deck: Callable[[Path], Document[Value]]) -> None:
        super().__init__(context)
        self._open_deck = open_deck
        self._read()

    @abstractmethod
    def workspace(self, form: FormFactor) -> Node: ...

    def change(self, value: Value) -> bool:
        return self._changes.make(partial(self.document.change, value))

    def heading(self) -> str:
        return say(f"editor.{self.game}.heading")

    def corner(self) -> Child:
        return None if self._whose == _ASIDE else Row(*self._changes.buttons(), gap=Gap.TIGHT)

    def body(self, form: FormFactor) -> Node:
        if self._whose != _ASIDE:
            return self.workspace(form)
        take_back = partial(self._changes.make, partial(self._switch, use_own_deck))
        offer = Column(
            Paragraph(say(_ASIDE), TypeSize.LARGE, align=Align.CENTRE),
            main_button("use-own", say("editor.deck.use_own"), take_back),
            gap=Gap.WIDE,
        )
        return Aligned(Panel(offer, ornate=True, padding=Gap.LOOSE, most_width=Width.DIALOG))

    def note(self) -> Child:
        is_shown = self._whose != _ASIDE and not self.form.is_tall
        return Paragraph(say(self._whose), colour=theme.GOLD) if is_shown else None

    def buttons(self) -> Sequence[Child]:
        if self._whose == _ASIDE:
            return ()
        set_aside = partial(self._changes.make, partial(self._switch, use_shipped_deck))
        refusal = "" if self._whose == _OWN else say(_SHIPPED)
        return (
            Button("use-shipped", say("editor.deck.use_shipped"), set_aside, refusal=refusal),
            main_button("trial", say("editor.trial.heading"), self._try, "bot"),
        )

    def watched(self) -> object:
        return self.document.value, self._whose

    def question(self) -> object:
        return self._whose == _ASIDE

    def after_input(self) -> None:
        super().after_input()
        self._notice_change()

    def update(self, seconds: float) -> None:
        self._notice_change()
        self._changes.tell()

    def back(self) -> None:
        self.close()

    def _read(self) -> None:
        self.document = self._open_deck(self.context.levels)
        self._changes = Changes(self, self.document)
        self._noticed, self._whose = self.document.value, whose_deck(self.context.levels, self.game)

    def _notice_change(self) -> None:
        if self._noticed is not self.document.value:
            self._noticed = self.document.value
            self._whose = whose_deck(self.context.levels, self.game)

    def _switch(self, use: Callable[[Path, str], None]) -> None:
        use(self.context.levels, self.game)
        self._read()

    def _try(self) -> None:
        self.push(TrialDialog(self.context, self.game))
