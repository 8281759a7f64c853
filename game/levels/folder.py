"""Finds level files in the user's folder or else the shipped one. No path may leave the two."""

import os.path
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PureWindowsPath

from game.base.errors import DataError, naming_file
from game.base.paths import LEVELS
from game.base.reading import read_bytes
from game.levels import one_line

_DECKS = ("deck.tmx", "deck-2.tmx", "deck-3.tmx", "deck-claim.tmx")
GAME_FILES = (*_DECKS, "start.tmx", "scenery.tmx", "cards.csv", "tables.toml")


@dataclass(frozen=True)
class LevelFile:
    """A file named by its path within a levels folder."""

    levels: Path  # the user's folder, which need not exist
    name: str  # a path from there

    @cached_property
    def path(self) -> Path:
        """The path of the user's file, or else of the shipped one with the same name."""
        # Like Tiled, resolve `..` in the text of the path, without following links.
        own = Path(os.path.normpath(self.levels / self.name))
        if os.path.lexists(own):
            return own
        # A pack at the top of the folder refers to shipped tilesets as if it were in `packs/`.
        for root in (LEVELS, LEVELS / "packs"):
            shipped = Path(os.path.normpath(root / self.name))
            if shipped.is_relative_to(LEVELS) and os.path.lexists(shipped):
                return shipped
        return own

    @property
    def id(self) -> str:
        """The file's stem as valid Unicode, since an id is shown and stored."""
        return one_line(os.fsencode(Path(self.name).stem).decode(errors="replace"))

    def is_edited(self) -> bool:
        """Return whether the user has a file that differs from the shipped one of this name."""
        try:
            with self.opened() as path:
                return read_bytes(path).splitlines() != read_bytes(LEVELS / self.name).splitlines()
        except DataError:
            return True

    def resolve_reference(self, reference: str) -> "LevelFile":
        """Resolve a path that is written in this file. Raise if it leaves the levels folders."""
        name = Path(self.name).parent / reference.replace("\\", "/")
        other = LevelFile(self.levels, str(name))
        # The drive is checked as text first: on Windows, resolving `//host/share` contacts it.
        drives = {"", *(root.absolute().drive.lower() for root in (LEVELS, self.levels))}
        if PureWindowsPath(reference).drive.lower() not in drives or other._is_outside():
            raise DataError("levels.outside", path=reference)
        return other

    @contextmanager
    def opened(self) -> Iterator[Path]:
        """Yield the path if it is safe to read, and name it in any error from the block."""
        with naming_file(self.path):
            if self._is_outside():
                raise DataError("levels.outside", path=self.name)
            # Opening a named pipe would block for ever.
            if self.path.exists() and not self.path.is_file():
                raise DataError("levels.not_a_file")
            yield self.path

    def _is_outside(self) -> bool:
        real = Path(os.path.realpath(self.path))
        return not any(
            real.is_relative_to(os.path.realpath(root)) for root in (LEVELS, self.levels)
        )


def file_names(folder: Path, suffixes: tuple[str, ...]) -> list[str]:
    """Return the sorted names with one of the suffixes. A folder that is not there has none."""
    found = os.listdir(folder) if os.path.isdir(folder) else []  # noqa: PTH112, PTH208
    # Names that begin with a dot are temporary files of editors and file managers.
    return sorted(name for name in found if name.lower().endswith(suffixes) and name[0] != ".")


def misplaced_error(path: Path) -> DataError:
    """Return the error for one of the `GAME_FILES` that lies where the game never looks."""
    places = sorted(place.relative_to(LEVELS) for place in LEVELS.glob(f"*/{path.name.lower()}"))
    cause = DataError("levels.misplaced", names=", ".join(place.as_posix() for place in places))
    return DataError("data.in_file", file=path, cause=cause)


def edited_files(levels: Path, game: str) -> list[str]:
    """Return the names of the user's files that change how this game is dealt."""
    shipped = sorted(path.name for path in (LEVELS / game).glob("*.*") if path.stem != "scenery")
    return [name for name in shipped if LevelFile(levels, f"{game}/{name}").is_edited()]
