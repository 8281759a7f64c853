"""A dialog in which a file or a folder is picked, by a mouse, a finger, keys or a pad."""

import contextlib
import os
import re
import string
import sys
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.base.errors import SandglassError, naming_file
from game.base.text import say
from game.levels import one_line
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kit.skin import LAPIS
from scenes.kit.typed_text import Case, NameText
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.dialogs import MenuEntry, abridged
from scenes.stack.typing_dialog import TypingDialog
from scenes.theme import Gap, Height, Width
from scenes.ui import (
    Button,
    Child,
    Column,
    FormFactor,
    Icon,
    Node,
    Pager,
    Paging,
    PanelButton,
    Paragraph,
    Recess,
    Row,
    Text,
    main_button,
    spacer,
)

_MOST_ENTRIES = 5000  # that are read of one folder
_ROWS = 6
_LONGEST_NAME = 40  # of a new folder
# A stick or a shared folder may be read on Windows, so its rules for names hold everywhere.
_PORTABLE_NAME = re.compile(r'(?!\.)[^\\/:*?"<>|]+(?<!\.)')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_MOUNTS = ("media/*/*", "run/media/*/*", "mnt/*", "Volumes/*")


class _Item(NamedTuple):
    is_file: bool
    name: str
    path: Path


class FilePicker(Dialog):
    """Picks a file with one of some `suffixes`, or without any, a folder.

    If `chosen` raises `SandglassError`, the dialog stays and says why. `others` are further
    buttons, which close it. `title_of` gives what a file is listed as, if not by its name alone.
    """

    takes_drops = True
    least_width = most_width = Width.WIDE_DIALOG

    def __init__(
        self,
        context: Context,
        heading: str,  # its key in the catalogue
        start: Path | None,
        chosen: Callable[[Path], object],
        suffixes: Collection[str] = (),
        others: Sequence[MenuEntry] = (),
        title_of: Callable[[Path], str] = lambda _: "",
    ) -> None:
        super().__init__(context, LAPIS)
        self._heading, self._chosen, self._others = heading, chosen, others
        self._suffixes, self._title_of = suffixes, cache(title_of)
        self.folder: Path | None = None  # None shows the home folder and the drives
        self._open(start if start and os.path.isdir(start) else None)  # noqa: PTH112

    def heading(self) -> str:
        return say(self._heading)

    def content(self, form: FormFactor) -> Node:
        folder = self.folder
        up = folder.parent if folder and folder.parent != folder else None
        place = _shown(str(folder)) if folder else say("picker.places")
        at_top = "" if folder else say("picker.at_top")
        cell = Width.NARROW_DIALOG - Gap.LOOSE, max(Height.BUTTON, form.least_target)
        empty = say("picker.no_files" if self._suffixes else "picker.no_folders")
        pager = Pager(self._paging, self._items, self._row, cell, empty)
        new_folder = Button("new-folder", say("picker.new"), self._ask_for_folder, "plus")
        path = Paragraph(abridged(place), colour=theme.GOLD, grow=1, height=Height.BUTTON)
        return Column(
            Row(path) if form.is_tall else None,
            Row(
                Button("up", say("picker.up"), partial(self._open, up), "back", refusal=at_top),
                spacer() if form.is_tall else path,
                new_folder if folder and not self._suffixes else None,
                Button("places", say("picker.places"), partial(self._open, None), "home"),
            ),
            Recess(pager, height=_ROWS * (Height.BUTTON + Gap.USUAL)),
        )

    def buttons(self) -> Sequence[Child]:
        others = (
            Button(each.name, say(each.label), partial(self.close_then, each.action), each.icon)
            for each in self._others
        )
        choose = None
        if self.folder and not self._suffixes:
            choose = main_button("choose", say("picker.choose"), partial(self.drop, self.folder))
        return Button("cancel", say("button.back"), self.back, "close"), *others, choose

    def watched(self) -> object:
        return self.folder

    def question(self) -> object:
        return self.folder

    def drop(self, path: Path) -> None:
        if self._suffixes and path.is_dir():
            self._open(path)
            return
        try:
            self._chosen(path if self._suffixes or path.is_dir() else path.parent)
        except SandglassError as error:
            self.refuse(abridged(str(error)))
        else:
            self.close()

    def _ask_for_folder(self) -> None:
        typed = NameText(self.refuse, _LONGEST_NAME, Case.FREE, "_")
        self.push(TypingDialog(self, typed, "picker.new", self._make_folder))

    def _make_folder(self, name: str) -> None:
        """Make a folder in the one shown, or find it there, and open it."""
        assert self.folder
        if not _PORTABLE_NAME.fullmatch(name) or _DEVICE.fullmatch(name):
            raise SandglassError("picker.bad_name")
        with naming_file(Path(name)):
            (self.folder / name).mkdir(exist_ok=True)
        self._open(self.folder / name)

    def _row(self, item: _Item) -> Node:
        action = partial(self.drop if item.is_file else self._open, item.path)
        mark = Icon("log" if item.is_file else "folder")
        name, title = _shown(item.name), item.is_file and self._title_of(item.path)
        line = Row(mark, Text(f"{title} ({name})" if title else name, face=Typeface.BODY, grow=1))
        return PanelButton(f"item-{item.name}", action, line, padding=(Gap.WIDE, Gap.TIGHT))

    def _open(self, folder: Path | None) -> None:
        try:
            self._items = self._list(folder) if folder else _places()
        except OSError as error:
            self.refuse(say("data.in_file", file=_shown(str(folder)), cause=error.strerror))
            if self.folder:
                return
            folder, self._items = None, _places()
        self.folder, self._paging = folder and folder.absolute(), Paging()

    def _list(self, folder: Path) -> list[_Item]:
        items = []
        with os.scandir(folder) as entries:
            for entry in islice(entries, _MOST_ENTRIES):
                path = Path(entry.path).absolute()
                with contextlib.suppress(OSError):
                    is_wanted = entry.is_dir() or path.suffix.lower() in self._suffixes
                    if is_wanted and entry.name[0] != ".":
                        items.append(_Item(not entry.is_dir(), entry.name, path))
        return sorted(items, key=lambda item: (item.is_file, item.name.casefold()))


def _places() -> list[_Item]:
    """Return the home folder, and the drives and memory sticks."""
    if sys.platform == "win32":
        drives = [Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:]]
    else:
        drives = [*(path for pattern in _MOUNTS for path in Path("/").glob(pattern)), Path("/")]
    found = filter(os.path.isdir, [Path.home(), *drives])
    return [_Item(False, path.name or str(path), path) for path in found]


def _shown(name: str) -> str:
    """Return a name from the file system as text that can be drawn."""
    return one_line(os.fsencode(name).decode(errors="replace"))
