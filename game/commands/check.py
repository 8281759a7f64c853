"""The `check` command: lists every fault in a levels folder, and its puzzles' grades."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from game.base.errors import DataError, naming_file
from game.base.paths import LEVELS
from game.base.reading import read_bytes
from game.base.text import say
from game.levels.faults import Faults, collecting_faults
from game.levels.folder import GAME_FILES, LevelFile, misplaced_error
from game.levels.scenery import Scenery, load_scenery
from game.levels.tiled import reading_strictly
from game.match.registry import GAMES
from game.puzzles.packs import load_pack, pack_files
from game.puzzles.packs.fault_lines import fault_lines, printable_line
from game.solo.journey.loading import MAP_LAYER, load_region, prove_region, region_names

_PICTURE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM", b"RIFF")


def run(folder: Path) -> int:
    faults = Faults()
    with reading_strictly():
        count = _check(folder, faults)
    lines = fault_lines(faults)
    for line in lines:
        print(line.worded(line.answer()))
    print(say("check.faults", count=len(lines)) if lines else say("check.sound", count=count))
    return 1 if lines else 0


def _check(folder: Path, faults: Faults) -> int:
    """Add the folder's faults to `faults`, and return how many maps and tables were read."""
    if not os.path.isdir(folder):  # noqa: PTH112 - `Path` raises for a name that is too long
        faults.append(DataError("data.in_file", file=folder, cause=DataError("check.no_folder")))
        return 0
    files = pack_files(folder, faults)
    checks: list[Callable[[], object]] = [
        *_game_checks(folder),
        *(partial(_print_grades, file) for file in files),
        *(partial(_check_region, folder, name) for name in region_names(folder, faults)),
    ]
    faults.each(lambda check: check(), checks)
    faults.extend(map(misplaced_error, _misplaced_files(folder)))
    if not checks and not faults:
        faults.append(DataError("data.in_file", file=folder, cause=DataError("check.nothing")))
    return len(checks)


def _print_grades(file: LevelFile) -> None:
    for entry in load_pack(file).entries:
        number, puzzle = entry.id.rpartition("/")[2], entry.puzzle
        name = f"{number} “{entry.written_name}”" if entry.written_name else number
        line = say("check.grade", file=file.path, name=name, kind=puzzle.kind, grade=puzzle.grade)
        print(printable_line(line))


def _game_checks(folder: Path) -> Iterator[Callable[[], object]]:
    """Yield checks for all of a game's files if the folder has any of them.

    An edited file may break a shipped one that refers to it.
    """
    for name, game in GAMES.items():
        if _has_files(folder / name):
            yield from game.level_checks(folder, max(game.seat_counts))
            yield partial(_check_backdrop, folder, name)


def _check_region(folder: Path, name: str) -> None:
    file = LevelFile(folder, name)
    packs = (each for root in (LEVELS, folder) for each in pack_files(root, Faults()))
    prove_region(file, {each.id for each in packs})
    _check_scenery(file, load_region(file).scenery, [MAP_LAYER])


def _has_files(folder: Path) -> bool:
    return any(files for _, _, files in os.walk(folder))


def _check_backdrop(folder: Path, game: str) -> None:
    file = LevelFile(folder, f"{game}/scenery.tmx")
    _check_scenery(file, load_scenery(folder, game), GAMES[game].scenery_layers)


def _check_scenery(file: LevelFile, scenery: Scenery, shown: Sequence[str]) -> None:
    """Refuse each layer that the game would not draw, and each file that is no picture."""
    unshown = [name for name, items in scenery.layers.items() if items and name not in shown]
    with file.opened(), collecting_faults() as faults:
        for name in (*unshown, *scenery.unshown):
            faults.append(DataError("check.unshown", layer=name, options=", ".join(shown)))
        faults.each(_check_picture, sorted(scenery.images))


def _check_picture(path: Path) -> None:
    """Check only a picture's signature, since decoding it would need pygame."""
    with naming_file(path):
        content = read_bytes(path)
        is_svg = path.suffix.lower() == ".svg"
        if not (b"</svg>" in content if is_svg else content.startswith(_PICTURE_SIGNATURES)):
            raise DataError("check.not_a_picture")


def _misplaced_files(folder: Path) -> Iterator[Path]:
    """Yield the games' files that lie where no game looks for them."""
    for path in sorted((*folder.glob("*"), *folder.glob("*/*"))):
        name = path.relative_to(folder)
        is_game_file = path.name.lower() in GAME_FILES and not name.match("packs/*.tmx")
        if is_game_file and not os.path.lexists(LEVELS / name):
            yield path
