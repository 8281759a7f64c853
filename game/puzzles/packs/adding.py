"""Adds a pack that somebody was given to their levels folder."""

from pathlib import Path

from game.base.errors import DataError, naming_file
from game.base.files import numbered, remove, write_atomically
from game.base.paths import LEVELS
from game.base.reading import read_bytes
from game.levels.faults import Faults
from game.levels.folder import LevelFile
from game.puzzles.packs import MOST_PACKS, Pack, load_pack, pack_files


def read_given_pack(path: Path) -> Pack:
    """Load a pack from anywhere, or raise all its faults."""
    return load_pack(LevelFile(path.parent, path.name))


def add_pack(path: Path, levels: Path) -> Pack:
    """Copy a pack under a name that no other has. One that is there already is not added twice."""
    with naming_file(path):
        content = read_bytes(path)
        if same := known_copy(content, levels):
            return load_pack(same)
        if len(pack_files(levels, Faults())) >= MOST_PACKS:
            raise DataError("levels.many_packs", most=MOST_PACKS)
    copy = free_pack_file(levels, path.stem)
    with naming_file(copy.path):
        copy.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(copy.path, content, private=False)
    try:
        return load_pack(copy)
    except DataError:  # it needs files that lay beside it
        remove(copy.path)
        raise


def known_copy(content: bytes, levels: Path) -> LevelFile | None:
    """Return the shipped or added pack whose file has this content, if there is one."""
    known = (file for folder in (LEVELS, levels) for file in pack_files(folder, Faults()))
    return next((file for file in known if _holds(file, content)), None)


def free_pack_file(levels: Path, stem: str) -> LevelFile:
    """Return a file in `packs/` that neither replaces a pack nor hides a shipped one."""
    taken = {f.id.casefold() for root in (LEVELS, levels) for f in pack_files(root, Faults())}
    stems = numbered(stem.lstrip(".") or "pack")
    files = (LevelFile(levels, f"packs/{each}.tmx") for each in stems)
    return next(f for f in files if f.id.casefold() not in taken and not f.path.exists())


def _holds(file: LevelFile, content: bytes) -> bool:
    path = file.path
    return path.is_file() and path.stat().st_size == len(content) and read_bytes(path) == content
