"""Writes the player's level files, keeps copies of them, and sets a game's deck aside."""

import os.path
from pathlib import Path

from game.base.errors import DataError, naming_file
from game.base.files import free_path, move, remove, write_atomically
from game.base.paths import LEVELS
from game.base.reading import read_bytes
from game.levels.folder import edited_files

_ASIDE = ".aside"  # ends the name of a deck's file while the shipped deck is in use


def refuse_shipped(folder: Path) -> None:
    if Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(LEVELS)):
        raise DataError("levels.shipped_folder")


def content_of(path: Path) -> bytes | None:
    with naming_file(path):
        return read_bytes(path) if path.is_file() else None


def put(path: Path, content: bytes | None) -> None:
    """Write a file, or remove it if `content` is None."""
    refuse_shipped(path.parent)
    with naming_file(path):
        if content is None:
            remove(path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content, private=False)


def keep_copy(path: Path) -> Path:
    """Copy a file to a name beside it that the game does not read."""
    put(copy := _kept_path(path), content_of(path))
    return copy


def has_deck_aside(levels: Path, game: str) -> bool:
    """Return whether the shipped deck is in use while the player's own is kept."""
    return any((levels / game).glob(f"*{_ASIDE}")) and not edited_files(levels, game)


def use_shipped_deck(levels: Path, game: str) -> None:
    if names := edited_files(levels, game):
        retire_deck_aside(levels, game)  # or the files of two decks would come back as one
    for name in names:
        _rename(levels / game / name, name + _ASIDE)


def use_own_deck(levels: Path, game: str) -> None:
    for path in sorted((levels / game).glob(f"*{_ASIDE}")):
        _rename(path, path.stem)


def retire_deck_aside(levels: Path, game: str) -> None:
    """Turn the files that are set aside into kept copies, to make room for another deck."""
    for path in sorted((levels / game).glob(f"*{_ASIDE}")):
        _rename(path, _kept_path(path.with_suffix("")).name)


def _kept_path(path: Path) -> Path:
    """Return a free name such as `deck.tmx.kept-2`. Removing its ending restores the file."""
    return free_path(path.parent, f"{path.name}.kept", "")


def _rename(path: Path, name: str) -> None:
    refuse_shipped(path.parent)
    if (target := path.with_name(name)).exists():
        keep_copy(target)
    with naming_file(path):
        move(path, target)
