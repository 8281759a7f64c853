"""What is remembered between runs: preferences, what has been seen, the last tables and players."""

import contextlib
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar, cast

from game.base.errors import DataError
from game.base.files import DAMAGED_SUFFIX, move, write_atomically
from game.base.parsing import parse_json, read_json_text
from game.base.reading import Json, Parsed
from game.base.text import say
from game.match.match import MatchConfig
from game.match.record import read_seats, write_seats
from game.match.registry import GAMES
from game.storage.background_writer import BackgroundWriter
from game.storage.bookmark import Bookmark
from game.storage.evening import Evening
from game.storage.guest_list import GuestList

FORMAT = 1
_LOCK_SECONDS = 2
_LARGEST_WINDOW = 16_384
SPEEDS = (0.5, 1.0, 1.5, 2.0)  # any faster, and bots' moves flicker over three times a second

_T = TypeVar("_T")


class _Option(Generic[_T]):
    """A descriptor that exposes one key of the settings file as an attribute."""

    def __init__(self, default: _T, allowed: Callable[[object], bool]) -> None:
        self._default = default
        self._allowed = allowed

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    def __get__(self, settings: "Settings", owner: type) -> _T:
        value = settings._values.get(self._key)
        return cast(_T, value) if self._allowed(value) else self._default

    def __set__(self, settings: "Settings", value: _T) -> None:
        settings._set(self._key, value)


def _switch() -> _Option[bool]:
    return _Option(False, lambda value: isinstance(value, bool))


def _number(default: float, low: float, high: float) -> _Option[float]:
    return _Option(default, lambda v: type(v) in (int, float) and low <= cast(float, v) <= high)


class Settings:
    """A value that is missing or wrong reads as its default, and the others still count.

    `Settings()`, with no file, lives in memory only.
    """

    fullscreen = _switch()
    maximised = _switch()
    discreet = _switch()
    flat_table = _switch()  # a split screen's panes face the edges
    large_text = _switch()
    reduced_motion = _switch()
    speed = _number(1.0, min(SPEEDS), max(SPEEDS))  # of animations, never of a race's clock
    sound_volume = _number(0.8, 0, 1)
    music_volume = _number(0.8, 0, 1)
    language = _Option("", lambda value: isinstance(value, str))  # blank follows the system

    def __init__(self, path: Path | None = None, writer: BackgroundWriter | None = None) -> None:
        self._path = path
        self._writer = writer
        self._values: Json = {}
        self._unwritten: Json = {}  # used only on the writer's thread
        self.fault: DataError | None = None  # why the file could not be read
        try:
            self._values = _load(path) if path else {}
        except DataError as error:
            assert path
            kept = path.with_suffix(DAMAGED_SUFFIX).name
            self.fault = DataError("settings_file.unreadable", file=path, cause=error, kept=kept)
        except OSError:
            pass
        if self._values.get("format") != FORMAT:
            self._values = {}

    def has_seen(self, thing: str) -> bool:
        return self._values.get(f"seen.{thing}") is True

    def mark_seen(self, thing: str) -> None:
        self._set(f"seen.{thing}", True)

    @property
    def window(self) -> tuple[int, int] | None:
        with contextlib.suppress(DataError):
            width, height = Parsed(self._values)["window"].exactly(2)
            return width.integer(1, _LARGEST_WINDOW), height.integer(1, _LARGEST_WINDOW)
        return None

    @window.setter
    def window(self, size: tuple[int, int]) -> None:
        self._set("window", list(size))

    @property
    def evening(self) -> Evening:
        with contextlib.suppress(DataError):
            return Evening.read(Parsed(self._values)["evening"])
        return Evening()

    @evening.setter
    def evening(self, evening: Evening) -> None:
        if evening != self.evening:
            self._set("evening", evening.to_json())

    @property
    def guest_list(self) -> GuestList:
        with contextlib.suppress(DataError):
            return GuestList.read(Parsed(self._values)["phones"])
        return GuestList()

    @guest_list.setter
    def guest_list(self, guest_list: GuestList) -> None:
        self._set("phones", guest_list.to_json())

    def bookmark(self, player: int) -> Bookmark | None:
        with contextlib.suppress(DataError):
            parts = Parsed(self._values)[f"journey.{player}"].exactly(len(Bookmark._fields))
            return Bookmark(*(part.text() for part in parts))
        return None

    def remember_bookmark(self, player: int, bookmark: Bookmark) -> None:
        self._set(f"journey.{player}", list(bookmark))

    def last_table(self, game: str) -> MatchConfig | None:
        with contextlib.suppress(DataError):
            table = Parsed(self._values)[f"table.{game}"]
            seats = read_seats(table["seats"], GAMES[game])
            return MatchConfig(game, seats, GAMES[game].read_options(table["options"], len(seats)))
        return None

    def fits_opponents(self, game: str) -> bool:
        """Return whether a game's opponents follow the player's rating, or were chosen by hand."""
        table = self._values.get(f"table.{game}")
        return not isinstance(table, dict) or table.get("fitted") is True

    def remember_table(self, config: MatchConfig, is_fitted: bool) -> None:
        table = {"seats": write_seats(config.seats), "options": dict(config.options)}
        self._set(f"table.{config.game}", table | {"fitted": is_fitted})

    def retry_failed_writes(self) -> None:
        self._submit(self, {})

    def _set(self, key: str, value: object) -> None:
        if self._values.get(key) != value:
            self._values[key] = value
            self._submit(key, {key: value})

    def _submit(self, subject: object, changes: Json) -> None:
        if self._path and self._writer:
            self._writer.submit("settings", subject, partial(self._write, self._path, changes))

    def _write(self, path: Path, changes: Json) -> None:
        self._unwritten |= changes
        if self._unwritten:
            _store(path, self._unwritten)
            self._unwritten = {}


def _load(path: Path) -> Json:
    root = Parsed(parse_json(read_json_text(path)))
    root["format"].integer()
    assert isinstance(root.value, dict)
    return root.value


def _store(path: Path, changes: Json) -> None:
    """Change some keys in the file, keeping what another running copy may have written there."""
    from filelock import FileLock  # slow to load, and a launch writes nothing

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), _LOCK_SECONDS):
        stored: Json = {"format": FORMAT}
        try:
            stored = _load(path)
        except FileNotFoundError:
            pass
        except DataError:
            move(path, path.with_suffix(DAMAGED_SUFFIX))
        if stored["format"] != FORMAT:
            raise OSError(say("data.unknown_format", found=stored["format"], known=FORMAT))
        text = json.dumps(stored | changes, ensure_ascii=False, indent=2)
        write_atomically(path, text + "\n")
