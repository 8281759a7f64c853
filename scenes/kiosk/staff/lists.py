"""The two settings that are lists: the packs on offer, and the names that are blocked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.paths import LEVELS
from game.base.text import say
from game.kiosk.names import ALLOW, LONGEST_NAME
from game.kiosk.puzzle_sets import title_in
from game.kiosk.store import KioskStore
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kiosk.staff.scene import StaffScene
from scenes.kiosk.typed_settings import text_dialog
from scenes.stack.dialogs import MenuEntry
from scenes.stack.file_picker import FilePicker
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui import (
    Button,
    FormFactor,
    Node,
    Pager,
    Panel,
    Recess,
    Row,
    Text,
    back_button,
    main_button,
    spacer,
)

_CELL = Width.DIALOG - Gap.LOOSE, Height.LIST_ROW


class OfferedPacks(StaffScene):
    title_key = "kiosk.setting.packs.name"

    def body(self, form: FormFactor) -> Node:
        rows = [
            _row(
                index,
                pack.title,
                say("kiosk.setting.packs.size", count=len(pack.entries)),
                self._remove,
            )
            for index, pack in enumerate(self.context.packs())
        ]
        about = say("kiosk.setting.packs.about")
        return Panel(Pager(self.paging, rows, lambda row: row, _CELL, about))

    def foot(self) -> Node:
        pick = partial(self._pick, self.context.levels / "packs")
        add = main_button("add", say("kiosk.setting.packs.add"), pick, "plus")
        return Row(back_button(self.back), spacer(), add)

    def drop(self, path: Path) -> None:
        self.attempt(partial(add_pack, self.store, path))

    def _pick(self, start: Path) -> None:
        shipped = partial(self._pick, LEVELS / "packs")
        others = [MenuEntry("shipped", "kiosk.setting.packs.shipped", "puzzles", shipped)]
        heading = "kiosk.setting.packs.add"
        self.push(FilePicker(self.context, heading, start, self.drop, (".tmx",), others, title_in))

    def _remove(self, index: int) -> None:
        kept = [str(each) for n, each in enumerate(self.store.config.packs) if n != index]
        self.attempt(partial(self.store.change_setting, "packs", kept))


class BlockedNames(StaffScene):
    title_key = "kiosk.setting.blocked.name"

    def body(self, form: FormFactor) -> Node:
        rows = []
        for index, line in enumerate(self.store.settings.words):
            effect = say(f"kiosk.setting.{'allow' if line[0] == ALLOW else 'block'}.effect")
            rows.append(_row(index, line.removeprefix(ALLOW), effect, self._remove))
        about = say("kiosk.setting.blocked.about")
        return Panel(Pager(self.paging, rows, lambda row: row, _CELL, about))

    def foot(self) -> Node:
        allow, block = (
            Button(
                topic, say(f"kiosk.setting.{topic}.name"), partial(self._type, topic, mark), icon
            )
            for topic, mark, icon in (("allow", ALLOW, "confirm"), ("block", "", "close"))
        )
        return Row(back_button(self.back), spacer(), allow, block)

    def _type(self, topic: str, mark: str) -> None:
        def accept(text: str) -> None:
            added = [mark + text] if text else []
            self.store.change_setting("words", [*self.store.settings.words, *added])

        self.push(text_dialog(self, topic, "", LONGEST_NAME, accept))

    def _remove(self, index: int) -> None:
        kept = [line for n, line in enumerate(self.store.settings.words) if n != index]
        self.store.change_setting("words", kept)


def add_pack(store: KioskStore, path: Path) -> None:
    store.change_setting("packs", [*map(str, store.config.packs), str(path)])


def _row(index: int, name: str, note: str, remove: Callable[[int], object]) -> Node:
    line = Row(
        Text(name, TypeSize.LARGE, face=Typeface.BOLD, grow=1),
        Text(note, TypeSize.SMALL, theme.MUTED),
        Button(f"remove-{index}", "", partial(remove, index), "bin"),
    )
    return Recess(line, padding=(Gap.WIDE, Gap.TIGHT))
