"""What is asked when a pack or a backup is dropped on the window, or picked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.errors import DataError, naming_file
from game.base.paths import LEVELS
from game.base.reading import read_bytes
from game.puzzles.packs.adding import add_pack, known_copy, read_given_pack
from game.storage import backup
from scenes.kit.skin import LAPIS
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm, Question, QuestionButton
from scenes.stack.reader import FaultsDialog
from scenes.stack.scene import Push, Scene
from scenes.ui import Style

PACK_SUFFIXES = (".tmx", ".tmj")
BACKUP_SUFFIX = backup.SUFFIX


def pack_offer(context: Context, path: Path, added: Callable[[str], None]) -> Scene:
    """Return the offer to add a pack, or the list of its faults. `added` is given its id."""

    def add() -> None:
        try:
            added(add_pack(path, context.levels).id)
        except DataError as error:
            context.go(Push(FaultsDialog(context, [error])))

    try:
        if context.levels.resolve() == LEVELS:
            raise DataError("levels.shipped_folder")
        pack = read_given_pack(path)
        with naming_file(path):
            topic = "known_pack" if known_copy(read_bytes(path), context.levels) else "add_pack"
    except DataError as error:
        return FaultsDialog(context, [error])
    ways = QuestionButton("no"), QuestionButton("yes", add, Style.PRIMARY)
    return Question(context, LAPIS, topic, *ways, title=pack.title, count=len(pack.entries))


def restore_question(context: Context, path: Path) -> Scene:
    """Return the question before a restore, or raise if the file is no backup."""
    backup.check_backup(path)
    return Confirm(
        context, LAPIS, "restore", partial(context.go, routes.Restore(path)), file=path.name
    )
