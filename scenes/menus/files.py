"""The dialog of the player's files: their folders, and making and restoring a backup."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from game.base.errors import DataError, naming_file
from game.base.text import say
from game.storage import backup
from game.storage.data_folder import DataFolder
from scenes import theme
from scenes.kit.skin import Skin
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.dialogs import ErrorDialog, MenuEntry, ReportDialog
from scenes.stack.file_picker import FilePicker
from scenes.theme import Gap, TypeSize, Width
from scenes.ui import Button, Column, FormFactor, Grid, Node, Paragraph, Recess, Row, Text

_LIBRARY_PATH = "LD_LIBRARY_PATH"


class FilesDialog(Dialog):
    least_width = most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, skin: Skin, data: DataFolder) -> None:
        super().__init__(context, skin)
        self._data = data
        self._opening: subprocess.Popen[bytes] | None = None

    def heading(self) -> str:
        return say("files.heading")

    def update(self, seconds: float) -> None:
        if self._opening and self._opening.poll():
            self._opening = None
            self.refuse(say("files.no_file_manager"))

    def content(self, form: FormFactor) -> Node:
        backups = Grid(
            Button("back-up", say("files.back_up"), self._pick_destination, "copy"),
            Button("restore", say("files.restore"), partial(self._pick_backup, None), "undo"),
            columns=2,
        )
        return Column(
            self._folder("data", self._data.folder),
            self._folder("levels", self.context.levels),
            Recess(Column(Paragraph(say("files.about_backups")), backups), padding=Gap.WIDE),
        )

    def _folder(self, name: str, path: Path) -> Node:
        about = Column(
            Text(say(f"files.folder.{name}"), colour=theme.GOLD),
            Paragraph(str(path.absolute()), TypeSize.SMALL, self.skin.soft),
            gap=0,
            grow=1,
        )
        show = Button(f"open-{name}", say("files.open"), partial(self._open, path), "folder")
        return Recess(Row(about, show), padding=Gap.WIDE)

    def _open(self, folder: Path) -> None:
        try:
            with naming_file(folder):
                folder.mkdir(parents=True, exist_ok=True)
        except DataError as error:
            self.push(ErrorDialog(self.context, error))
            return
        try:
            self._opening = _show_in_file_manager(folder.absolute())
        except OSError:
            self.refuse(say("files.no_file_manager"))

    def _pick_destination(self) -> None:
        self.push(FilePicker(self.context, "files.where", None, self._back_up))

    def _back_up(self, folder: Path) -> None:
        path = self._data.back_up(folder)
        self.push(ReportDialog(self.context, self.skin, "backed_up", file=path))

    def _pick_backup(self, start: Path | None) -> None:
        kept = self._data.folder / backup.KEPT
        earlier = MenuEntry("earlier", "files.earlier", "undo", partial(self._pick_backup, kept))
        others = [earlier] if start is None and kept.is_dir() else []
        self.push(
            FilePicker(self.context, "files.restore", start, self._restore, [backup.SUFFIX], others)
        )

    def _restore(self, path: Path) -> None:
        backup.check_backup(path)
        self.go(routes.OpenFile(path))


def _show_in_file_manager(folder: Path) -> "subprocess.Popen[bytes] | None":
    """Open a folder, and return the process whose status will say whether that worked."""
    if sys.platform == "win32":
        os.startfile(folder)
        return None
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):  # a package's own libraries would break the file manager
        variables[_LIBRARY_PATH] = variables.get(f"{_LIBRARY_PATH}_ORIG", "")
    opener = "open" if sys.platform == "darwin" else "xdg-open"
    return subprocess.Popen([opener, folder], env=variables)
