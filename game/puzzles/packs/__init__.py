"""Loads puzzle packs, which are Tiled maps. `docs/create/levels.md` describes them."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.base.errors import DataError, naming_file
from game.base.parsing import read_saved_text
from game.base.paths import LEVELS
from game.base.reading import Parsed
from game.base.text import translated
from game.levels import integer_or_text, short_line
from game.levels.faults import Faults, collecting_faults, naming_place
from game.levels.folder import GAME_FILES, LevelFile, file_names, misplaced_error
from game.levels.tiled import Map, check_ids, load_map
from game.puzzles.drawing import Drawing
from game.puzzles.packs.drawings import find_drawings
from game.puzzles.packs.drawn_puzzles import read_puzzle
from game.puzzles.protocol import Puzzle

MOST_PACKS = 100  # in a folder
LONGEST_NAME = 60
ORDER_FILE = "packs/order.txt"  # the ids of a folder's packs, one a line
_SHIPPED_IDS = ("figures", *(f"ladder-{rung}" for rung in range(1, 9)))
_HIGHEST_RUNG = 9999
_SUFFIXES = (".tmx", ".tmj")  # a JSON map is listed only so that its error can say what to do


@dataclass(frozen=True)
class Entry:
    """One puzzle of a pack."""

    id: str  # the pack's id and the object's number in Tiled, which no edit changes
    written_name: str
    puzzle: Puzzle

    @property
    def name(self) -> str:
        """The puzzle's name in the current language. It may be empty."""
        return translated("figure", self.written_name)


@dataclass(frozen=True)
class Pack:
    id: str  # the file's name, without `.tmx`
    written_title: str
    rung: int | None  # its order in the ladder, if it is part of it
    entries: tuple[Entry, ...]
    shipped: bool

    @property
    def title(self) -> str:
        return translated("pack", self.written_title)


def load_packs(folders: Sequence[Path]) -> tuple[list[Pack], list[DataError]]:
    """Return the packs, with the ladder's first, and a fault for each pack that was skipped.

    A pack replaces one of the same id from an earlier folder.
    """
    packs: dict[str, Pack] = {}
    faults = Faults()
    for folder in dict.fromkeys(folders):
        for file in pack_files(folder, faults):
            with faults.catching():
                # Shipped packs are solved by the tests, so that menus need not wait for that.
                pack = load_pack(file, prove=not _is_shipped(file))
                packs.pop(pack.id, None)  # a replacement is listed in its own folder's order
                packs[pack.id] = pack
    return sorted(packs.values(), key=_menu_order), list(faults)


def pack_files(levels: Path, faults: Faults) -> list[LevelFile]:
    """List the packs in a levels folder and its `packs/` in their order, without loading them."""
    files: dict[str, LevelFile] = {}
    for folder in ("packs", ""):
        with faults.catching(), naming_file(levels / folder):
            for name in _pack_names(levels / folder):
                file = LevelFile(levels, str(Path(folder, name)))
                if not folder and name.lower() in GAME_FILES:
                    faults.append(misplaced_error(file.path))
                elif (first := files.setdefault(file.id, file)) is not file:
                    cause = DataError("levels.twin_packs", other=first.name)
                    faults.append(DataError("data.in_file", file=file.path, cause=cause))
    places = {pack_id: place for place, pack_id in enumerate(_written_order(levels))}
    return sorted(files.values(), key=lambda file: (places.get(file.id, len(places)), file.id))


def load_pack(file: LevelFile, prove: bool = True) -> Pack:
    """Load a pack. With `prove`, a puzzle that cannot be solved is a fault."""
    pack_id = file.id
    with file.opened(), collecting_faults() as faults:
        source = load_map(file, ("title", "rung"))
        drawings = find_drawings(source, faults)
        entries = faults.each(lambda drawing: _entry(pack_id, drawing, prove), drawings)
        with faults.catching():
            check_ids(drawing.frame for drawing in drawings)
        with faults.catching():
            title = short_line(source.properties.get("title", ""), "title", LONGEST_NAME) or pack_id
        rung = _rung(source)
    return Pack(pack_id, title, rung, tuple(entries), _is_shipped(file))


def _written_order(levels: Path) -> list[str]:
    with contextlib.suppress(DataError), LevelFile(levels, ORDER_FILE).opened() as path:
        return [line.strip() for line in read_saved_text(path).splitlines()]
    return []


def _is_shipped(file: LevelFile) -> bool:
    return file.levels == LEVELS and file.id in _SHIPPED_IDS


def _pack_names(folder: Path) -> list[str]:
    names = file_names(folder, _SUFFIXES)
    if len(names) > MOST_PACKS:
        raise DataError("levels.many_packs", most=MOST_PACKS)
    return sorted(names, key=lambda name: (not name.lower().endswith(_SUFFIXES[0]), name))


def _entry(pack_id: str, drawing: Drawing, prove: bool) -> Entry:
    item = drawing.frame
    with naming_place(item.place):
        puzzle = read_puzzle(drawing, prove)
        return Entry(f"{pack_id}/{item.id}", short_line(item.name, "name", LONGEST_NAME), puzzle)


def _rung(source: Map) -> int | None:
    written = Parsed(integer_or_text(source.properties.get("rung") or "0"), "rung")
    return written.integer(0, _HIGHEST_RUNG) or None


def _menu_order(pack: Pack) -> tuple[int, bool]:
    return pack.rung or _HIGHEST_RUNG + 1, not pack.shipped
