"""The puzzles of the modes without a clock: the family's animals, and the organiser's packs."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

from game.base.errors import DataError, naming_file
from game.base.parsing import parse_json
from game.base.paths import LEVELS
from game.base.reading import Parsed, read_bytes
from game.levels.faults import collecting_faults
from game.levels.folder import LevelFile
from game.puzzles.codes import code_of, puzzle_of
from game.puzzles.kinds import make_puzzles
from game.puzzles.packs import Entry, Pack, load_pack, pack_files

PACK_SUFFIX = ".pack"  # of a pack as it travels between stations
RUN_LENGTH = 3  # puzzles
_ANIMALS = ("Swan", "Camel", "Whale", "Seagull", "Cat", "Butterfly", "Duck", "Hen", "Horse", "Dog")
_LOOSE_SHARDS = (3, 4)  # of the first animal, and of the second


@cache
def animals() -> list[Entry]:
    figures = load_pack(LevelFile(LEVELS, "packs/figures.tmx"), prove=False)
    return [entry for entry in figures.entries if entry.written_name in _ANIMALS]


def family_run(figures: Sequence[Entry], rng: Random) -> list[Entry]:
    """Return two half-built animals with pipes between them. Nothing in them needs counting."""
    first, last = map(_half_built, rng.sample(figures, 2), _LOOSE_SHARDS)
    return [first, Entry("", "", make_puzzles("conduits", 1, rng, grade=1)[0]), last]


@cache
def load_offered_packs(names: tuple[str | Path, ...], levels: Path) -> list[Pack]:
    """Load packs by their paths, or by their names in the levels folders.

    They are kept, since proving their puzzles is slow and their files may be on a stick.
    """
    packs = [_load(name, levels) for name in names]
    if empty := next((pack for pack in packs if not pack.entries), None):
        raise DataError("kiosk.config.empty_pack", name=empty.id)
    return packs


def title_in(path: Path) -> str:
    """Return the title of the pack in a map, or nothing if it holds none that can be read."""
    try:
        return load_pack(_find(path, LEVELS), prove=False).title
    except DataError:
        return ""


def pack_as_file(pack: Pack) -> bytes:
    """Return a pack in one file, which needs none of the tilesets that its map refers to."""
    puzzles = [[entry.id, entry.written_name, code_of(entry.puzzle)] for entry in pack.entries]
    return json.dumps({"id": pack.id, "title": pack.written_title, "puzzles": puzzles}).encode()


def _load(name: str | Path, levels: Path) -> Pack:
    if not isinstance(name, Path) or name.suffix != PACK_SUFFIX:
        file = _find(name, levels)
        return load_pack(file, prove=file.levels != LEVELS)
    with naming_file(name):
        root = Parsed(parse_json(read_bytes(name).decode(errors="replace")))
        rows = ([cell.text() for cell in row.exactly(3)] for row in root["puzzles"].items())
        entries = tuple(Entry(key, title, puzzle_of(code)) for key, title, code in rows)
        return Pack(root["id"].text(), root["title"].text(), None, entries, shipped=False)


def _find(name: str | Path, levels: Path) -> LevelFile:
    if isinstance(name, Path):
        root = name.parent.parent if name.parent.name == "packs" else name.parent
        return LevelFile(root, str(name.relative_to(root)))
    with collecting_faults() as faults:
        files = [file for folder in (LEVELS, levels) for file in pack_files(folder, faults)]
    by_name = {Path(file.name).stem.casefold(): file for file in files}
    if file := by_name.get(name.casefold().removesuffix(".tmx")):
        return file
    raise DataError("kiosk.config.no_pack", name=name, options=", ".join(sorted(by_name)))


def _half_built(entry: Entry, loose: int) -> Entry:
    puzzle = entry.puzzle
    missing = len(next(puzzle.solutions())) - len(puzzle.fixed)
    return Entry(entry.id, entry.written_name, puzzle.with_more_placed(max(0, missing - loose)))
