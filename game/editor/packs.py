"""Opens the player's packs for editing, and passes them on to a friend or to the kiosk."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.base.errors import DataError
from game.base.files import file_stem, free_path
from game.base.text import say
from game.editor.document import Document, Files
from game.editor.making import BLANKS
from game.editor.own_files import keep_copy, put
from game.editor.pack_map import kit, number_of, pack_map
from game.kiosk.config import Config
from game.kiosk.puzzle_sets import load_offered_packs
from game.kiosk.store import KioskStore
from game.kiosk.succession import Role
from game.levels.faults import Faults
from game.levels.folder import LevelFile
from game.puzzles.packs import MOST_PACKS, ORDER_FILE, Entry, Pack, load_pack, pack_files
from game.puzzles.packs.adding import free_pack_file
from game.puzzles.packs.drawings import MOST_PUZZLES
from game.puzzles.protocol import Puzzle

_FIRST_TITLE = "My pack"  # the catalogue translates it


def move_pack_up(levels: Path, pack_id: str) -> None:
    """List a pack one place earlier. No map is rewritten for that."""
    ids = [file.id for file in pack_files(levels, Faults())]
    if pack_id in ids[1:]:
        place = ids.index(pack_id)
        ids.insert(place - 1, ids.pop(place))
        put(levels / ORDER_FILE, "".join(f"{each}\n" for each in ids).encode())


class PackDocument(Document[Pack]):
    """A pack in the editor. It has no file while it is empty, since an empty map is a fault."""

    def __init__(self, file: LevelFile, pack: Pack) -> None:
        self.file, self.path = file, file.levels / file.name
        super().__init__(file.levels, pack, self._files, kit().pictures_beside(file.name))

    @classmethod
    def opened(cls, file: LevelFile) -> "PackDocument":
        """Raise `DataError` if the pack is faulty, or has a kind that the editor cannot write."""
        pack = load_pack(file)
        if others := [each.puzzle.kind for each in pack.entries if each.puzzle.kind not in BLANKS]:
            raise DataError("editor.pack.only_in_tiled", kind=say(f"chamber.{others[0]}"))
        return cls(file, pack)

    @classmethod
    def new(cls, levels: Path) -> "PackDocument":
        if len(pack_files(levels, Faults())) >= MOST_PACKS:
            raise DataError("levels.many_packs", most=MOST_PACKS)
        file = free_pack_file(levels, "pack")
        return cls(file, Pack(file.id, _FIRST_TITLE, None, (), shipped=False))

    @property
    def is_unnamed(self) -> bool:
        return self.value.written_title == _FIRST_TITLE

    def splice(self, start: int, stop: int, *entries: Entry, amend: bool = False) -> None:
        """Put entries in place of a run of the pack's."""
        old = self.value.entries
        self.change(replace(self.value, entries=(*old[:start], *entries, *old[stop:])), amend)

    def set_puzzle(self, index: int, puzzle: Puzzle, amend: bool) -> None:
        """Replace a puzzle, or add one at the index after the last."""
        entries = self.value.entries
        if index < len(entries):
            entry = replace(entries[index], puzzle=puzzle)
        elif index < MOST_PUZZLES:
            number = max(map(number_of, entries), default=0) + 1
            entry = Entry(f"{self.value.id}/{number}", "", puzzle)
        else:
            raise DataError("editor.full")
        self.splice(index, index + 1, entry, amend=amend)

    def delete(self) -> Path:
        """Take the pack out of the game, and return where its file is kept."""
        copy = keep_copy(self.path)
        put(self.path, None)
        return copy

    def save_for_friend(self, folder: Path) -> Path:
        path = free_path(folder, file_stem("Sandglass", self.value.title), ".tmx")
        put(path, pack_map(self.value))
        return path

    def offer_at_kiosk(self, data: Path) -> None:
        """Give the kiosk's event a copy of the pack, in place of any earlier one."""
        load_offered_packs.cache_clear()  # it may hold this file as it was
        with closing(KioskStore(data, Config(), role=Role.COMMAND, levels=self.levels)) as store:
            names = store.config.packs
            offered = zip(names, load_offered_packs(names, self.levels), strict=True)
            others = [str(name) for name, pack in offered if pack.id != self.value.id]
            store.change_setting("packs", [*others, str(self.path.absolute())])
            if error := store.scores.file.write_error:
                raise DataError("unsaved.scores", cause=error)

    def _files(self, pack: Pack) -> Files:
        return {self.file.name: pack_map(pack) if pack.entries else None}
