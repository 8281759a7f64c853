"""One of the player's packs: its puzzles in their order, and the ways to pass it on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.text import say
from game.editor.making import BLANKS
from game.editor.packs import PackDocument
from game.puzzles.packs import LONGEST_NAME
from scenes.editor.changes import DocumentPage
from scenes.editor.miniature import puzzle_tile
from scenes.editor.puzzle import MakingScene
from scenes.stack.context import Context
from scenes.stack.dialogs import ReportDialog, confirm
from scenes.stack.file_picker import FilePicker
from scenes.stack.typing_dialog import ask_for_name
from scenes.theme import ArcadeSize, Gap, IconSize
from scenes.ui import (
    Button,
    Child,
    Column,
    FormFactor,
    Grid,
    Icon,
    Node,
    Pager,
    Paging,
    Panel,
    PanelButton,
    Row,
    Text,
    Tool,
    kind_badge,
)


class PackEditorScene(DocumentPage[PackDocument]):
    emblem = "puzzles"

    def __init__(self, context: Context, document: PackDocument, data: Path) -> None:
        super().__init__(context, document)
        self._data = data
        self._paging, self._index = Paging(), 0

    @property
    def chosen(self) -> int:
        return min(self._index, len(self.document.value.entries) - 1)

    def heading(self) -> str:
        return self.document.value.title

    def corner(self) -> Child:
        title, is_blank = self.document.value.title, self.document.is_unnamed
        ask = partial(ask_for_name, self, title, self._retitle, LONGEST_NAME, is_blank)
        rename = Tool("title", say("editor.name"), ask, "letters", aside=True)
        return Row(rename, super().corner(), gap=Gap.TIGHT)

    def body(self, form: FormFactor) -> Node:
        indices, empty = range(len(self.document.value.entries)), say("editor.pack.empty")
        puzzles = Pager(self._paging, indices, self._tile, ArcadeSize.LEVEL_TILE, empty)
        tools = Grid(*self._tools(), columns=3 if form.is_tall else 5, gap=Gap.TIGHT)
        return Column(
            Grid(*map(self._adder, BLANKS), columns=2 if form.is_tall else len(BLANKS)),
            Panel(Column(puzzles, tools if indices else None), ornate=True, grow=1),
        )

    def note(self) -> Child:
        ways = (
            self._button("friend", "friends", self._pick_folder),
            self._button("kiosk", "touch", self._offer),
            self._button("delete", "bin", self._ask_to_delete),
        )
        return Grid(*ways, columns=len(ways)) if self.document.value.entries else None

    def question(self) -> object:
        return len(self.document.value.entries)

    def reopened(self) -> PackDocument:
        return PackDocument.opened(self.document.file)

    def _adder(self, kind: str) -> Node:
        line = Row(
            kind_badge(kind, IconSize.LARGE), Text(say(f"chamber.{kind}"), grow=1), Icon("plus")
        )
        add = partial(self._edit, len(self.document.value.entries), kind)
        return PanelButton(f"add-{kind}", add, line, padding=(Gap.WIDE, Gap.NARROW))

    def _tile(self, index: int) -> Node:
        tile = puzzle_tile(self.document.value.entries[index], index)
        return PanelButton(
            f"puzzle-{index}", partial(self._choose, index), tile, chosen=index == self.chosen
        )

    def _tools(self) -> list[Node]:
        index, entries = self.chosen, self.document.value.entries
        if not entries:
            return []
        entry, at_end = entries[index], say("editor.pack.at_end")
        rename = partial(ask_for_name, self, entry.name, self._rename, LONGEST_NAME)
        remove = partial(self.changes.make, partial(self.document.splice, index, index + 1))
        return [
            self._button("edit", "pencil", partial(self._edit, index, entry.puzzle.kind)),
            self._button("rename", "letters", rename),
            self._button("remove", "bin", remove if len(entries) > 1 else self._ask_to_delete),
            self._button("earlier", "back", partial(self._move, -1), at_end * (index == 0)),
            self._button("later", "next", partial(self._move, 1), at_end * (entry is entries[-1])),
        ]

    def _button(self, name: str, icon: str, action: Callable[[], object], why: str = "") -> Node:
        return Button(name, say(f"editor.pack.{name}"), action, icon, refusal=why)

    def _choose(self, index: int) -> None:
        self._index = self._paging.index = index

    def _edit(self, index: int, kind: str) -> None:
        self._choose(index)
        self.push(MakingScene(self.context, self.document, index, kind))

    def _retitle(self, title: str) -> None:
        pack = replace(self.document.value, written_title=title)
        self.changes.make(partial(self.document.change, pack))

    def _rename(self, name: str) -> None:
        entry = replace(self.document.value.entries[self.chosen], written_name=name)
        self.changes.make(partial(self.document.splice, self.chosen, self.chosen + 1, entry))

    def _move(self, way: int) -> None:
        goal = self.chosen + way
        first = min(self.chosen, goal)
        pair = reversed(self.document.value.entries[first : first + 2])
        if self.changes.make(partial(self.document.splice, first, first + 2, *pair)):
            self._choose(goal)

    def _pick_folder(self) -> None:
        self.push(FilePicker(self.context, "editor.pack.where", None, self._save_in))

    def _save_in(self, folder: Path) -> None:
        path = self.document.save_for_friend(folder)
        self.push(ReportDialog(self.context, self.skin, "pack_saved", file=path))

    def _offer(self) -> None:
        if self.changes.make(partial(self.document.offer_at_kiosk, self._data)):
            self.push(ReportDialog(self.context, self.skin, "pack_offered"))

    def _ask_to_delete(self) -> None:
        confirm(self, "delete_pack", self._delete)

    def _delete(self) -> None:
        if self.changes.make(self.document.delete):
            self.close()
