"""A user's levels folder lies over the shipped one, file by file. No path may leave the two."""

import os.path
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PureWindowsPath

from game.base.errors import DataError, naming_file
from game.base.paths import LEVELS
from game.base.reading import read_bytes

# What decides a game's deal, as opposed to its looks.
_DEALT_FROM = {
    "enigma": ("deck.tmx", "start.tmx", "faces.tsx"),
    "amunre": ("cards.csv", "tables.toml"),
}
GAME_FILES = ("deck.tmx", "start.tmx", "scenery.tmx", "cards.csv", "tables.toml")


@dataclass(frozen=True)
class LevelFile:
    levels: Path  # the user's folder, which need not exist
    name: str  # a path from there

    @cached_property
    def path(self) -> Path:
        """The user's file, or else the shipped one of the same name."""
        # Tiled works out `..` by the letters of a path, without regard to links.
        own = Path(os.path.normpath(self.levels / self.name))
        if os.path.lexists(own):
            return own
        # A pack at the top of the folder names the kit as it would from within `packs/`.
        for top in (LEVELS, LEVELS / "packs"):
            shipped = Path(os.path.normpath(top / self.name))
            if shipped.is_relative_to(LEVELS) and os.path.lexists(shipped):
                return shipped
        return own

    def beside(self, reference: str) -> "LevelFile":
        """The file that a path written in this one leads to."""
        name = Path(self.name).parent / reference.replace("\\", "/")
        other = LevelFile(self.levels, str(name))
        # Told by its letters, since on Windows a mere look at `//host/share` would call that host.
        drive = PureWindowsPath(reference).drive.lower()
        if drive not in ("", self.levels.absolute().drive.lower()) or other._strays():
            raise DataError("levels.outside", path=reference)
        return other

    @contextmanager
    def opened(self) -> Iterator[Path]:
        """The path, if it is safe to read. Any fault meanwhile is blamed on it."""
        with naming_file(self.path):
            if self._strays():
                raise DataError("levels.outside", path=self.name)
            # A pipe would never finish opening.
            if self.path.exists() and not self.path.is_file():
                raise DataError("levels.not_a_file")
            yield self.path

    def _strays(self) -> bool:
        real = Path(os.path.realpath(self.path))
        return not any(real.is_relative_to(os.path.realpath(top)) for top in (LEVELS, self.levels))


def misplaced(path: Path) -> DataError:
    """The fault of one of the `GAME_FILES` that lies where the game never looks."""
    homes = sorted(home.relative_to(LEVELS) for home in LEVELS.glob(f"*/{path.name.lower()}"))
    cause = DataError("levels.misplaced", names=", ".join(home.as_posix() for home in homes))
    return DataError("data.in_file", file=path, cause=cause)


def edited_files(levels: Path, game: str) -> list[str]:
    """The names of the user's files that make this game's deal differ from the shipped one."""
    return [name for name in _DEALT_FROM[game] if _differs(LevelFile(levels, f"{game}/{name}"))]


def _differs(file: LevelFile) -> bool:
    try:
        with file.opened() as path:
            return read_bytes(path).splitlines() != read_bytes(LEVELS / file.name).splitlines()
    except DataError:
        return True
