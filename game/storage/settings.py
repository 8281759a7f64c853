"""What is remembered between runs: preferences, what has been seen, the last tables and players."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar, cast

from game.base.errors import DataError
from game.base.files import DAMAGED_SUFFIX
from game.base.reading import Json, Parsed
from game.match.match import MatchConfig
from game.match.record import read_seats, write_seats
from game.match.registry import GAMES
from game.storage.background_writer import BackgroundWriter
from game.storage.bookmark import Bookmark
from game.storage.evening import Evening
from game.storage.guest_list import GuestList
from game.storage.settings_file import SettingsFile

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
        self._file = SettingsFile(path, FORMAT) if path else None
        self._writer = writer
        self._values: Json = {}
        self.fault: DataError | None = None  # why the file could not be read
        if self._file:
            self._load(self._file)

    def has_seen(self, thing: str) -> bool:
        return self._values.get(f"seen.{thing}") is True

    def mark_seen(self, thing: str) -> None:
        self._set(f"seen.{thing}", True)

    @property
    def window(self) -> tuple[int, int] | None:
        return self._get("window", _read_size)

    @window.setter
    def window(self, size: tuple[int, int]) -> None:
        self._set("window", list(size))

    @property
    def evening(self) -> Evening:
        return self._get("evening", Evening.read) or Evening()

    @evening.setter
    def evening(self, evening: Evening) -> None:
        if evening != self.evening:
            self._set("evening", evening.to_json())

    @property
    def guest_list(self) -> GuestList:
        return self._get("phones", GuestList.read) or GuestList()

    @guest_list.setter
    def guest_list(self, guest_list: GuestList) -> None:
        self._set("phones", guest_list.to_json())

    def bookmark(self, player: int) -> Bookmark | None:
        return self._get(f"journey.{player}", _read_bookmark)

    def remember_bookmark(self, player: int, bookmark: Bookmark) -> None:
        self._set(f"journey.{player}", list(bookmark))

    def last_table(self, game: str) -> MatchConfig | None:
        return self._get(f"table.{game}", partial(_read_table, game))

    def fits_opponents(self, game: str) -> bool:
        """Return whether a game's opponents follow the player's rating, or were chosen by hand."""
        table = self._values.get(f"table.{game}")
        return not isinstance(table, dict) or table.get("fitted") is True

    def remember_table(self, config: MatchConfig, is_fitted: bool) -> None:
        table = {"seats": write_seats(config.seats), "options": dict(config.options)}
        self._set(f"table.{config.game}", table | {"fitted": is_fitted})

    def retry_failed_writes(self) -> None:
        self._submit(self, {})

    def _load(self, file: SettingsFile) -> None:
        try:
            self._values = file.read()
        except DataError as error:
            path, kept = file.path, file.path.with_suffix(DAMAGED_SUFFIX).name
            self.fault = DataError("settings_file.unreadable", file=path, cause=error, kept=kept)
        except OSError:
            pass

    def _get(self, key: str, read: Callable[[Parsed], _T]) -> _T | None:
        return Parsed(self._values).optional(key, read, None)

    def _set(self, key: str, value: object) -> None:
        if self._values.get(key) != value:
            self._values[key] = value
            self._submit(key, {key: value})

    def _submit(self, subject: object, changes: Json) -> None:
        if self._file and self._writer:
            self._writer.submit("settings", subject, partial(_store, self._file, changes))


def _store(file: SettingsFile, changes: Json) -> None:
    """Write under a lock, since two running copies may change the settings at one moment."""
    file.unwritten |= changes
    if file.unwritten:
        from filelock import FileLock  # slow to load, and a launch writes nothing

        with FileLock(file.path.with_suffix(".lock"), _LOCK_SECONDS):
            file.write()


def _read_size(node: Parsed) -> tuple[int, int]:
    width, height = node.exactly(2)
    return width.integer(1, _LARGEST_WINDOW), height.integer(1, _LARGEST_WINDOW)


def _read_bookmark(node: Parsed) -> Bookmark:
    return Bookmark(*(part.text() for part in node.exactly(len(Bookmark._fields))))


def _read_table(game: str, node: Parsed) -> MatchConfig:
    seats = read_seats(node["seats"], GAMES[game])
    return MatchConfig(game, seats, GAMES[game].read_options(node["options"], len(seats)))
