"""The dialog in which a tile is tied to a puzzle of a pack."""

from collections.abc import Callable, Sequence
from functools import partial

from game.base.paths import LEVELS
from game.base.text import say, translated
from game.enigma.levels import TiedPuzzle
from game.puzzles.codes import code_of
from game.puzzles.packs import Pack, load_packs
from scenes.editor.miniature import puzzle_tile
from scenes.kit.skin import BRASS
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.theme import ArcadeSize, Gap, TypeSize, Width
from scenes.ui import (
    Align,
    Button,
    Child,
    Column,
    FormFactor,
    Node,
    Pager,
    Paging,
    PanelButton,
    Paragraph,
    page_bar,
)

_ROWS = 2
_JOINER = " · "  # between a pack's title and a puzzle's name


def tie_in_words(tie: TiedPuzzle | None) -> str:
    if tie is None:
        return say("editor.enigma.any_puzzle")
    title, joiner, name = (tie.name or tie.code).partition(_JOINER)
    label = translated("pack", title) + joiner + translated("figure", name)
    return say("editor.enigma.tied", name=label)


class TieDialog(Dialog):
    """Offers the puzzles of one kind, from the player's own packs first."""

    least_width = most_width = Width.WIDE_DIALOG

    def __init__(
        self, context: Context, kind: str, tie: Callable[[TiedPuzzle | None], None]
    ) -> None:
        super().__init__(context, BRASS)
        self._kind, self._tie = kind, tie
        packs = sorted(load_packs([LEVELS, context.levels])[0], key=lambda pack: pack.shipped)
        self._packs = [pack for pack in packs if self._indices(pack)]
        self._shown, self._paging = 0, Paging()

    def heading(self) -> str:
        return say("editor.enigma.tie")

    def content(self, form: FormFactor) -> Child:
        if not self._packs:
            return None
        pack, cell = self._packs[self._shown], ArcadeSize.LEVEL_TILE
        height = _ROWS * (cell[1] + Gap.LOOSE)
        puzzles = Pager(self._paging, self._indices(pack), self._tile, cell, height=height)
        title = Paragraph(pack.title, TypeSize.LARGE, align=Align.CENTRE, grow=1)
        return Column(page_bar(title, self._shown, len(self._packs), self._show, "pack"), puzzles)

    def buttons(self) -> Sequence[Child]:
        untie = partial(self.close_then, partial(self._tie, None))
        return Button("untie", say("editor.enigma.any_puzzle"), untie), *super().buttons()

    def _indices(self, pack: Pack) -> list[int]:
        return [at for at, entry in enumerate(pack.entries) if entry.puzzle.kind == self._kind]

    def _show(self, index: int) -> None:
        self._shown, self._paging = index, Paging()

    def _tile(self, index: int) -> Node:
        pack = self._packs[self._shown]
        entry = pack.entries[index]
        label = f"{pack.written_title}{_JOINER}{entry.written_name or index + 1}"
        tie = partial(self._tie, TiedPuzzle(code_of(entry.puzzle), label))
        tile = puzzle_tile(entry, index)
        return PanelButton(f"puzzle-{index}", partial(self.close_then, tie), tile)
