"""What is remembered between runs: the window, the way to offer, and each game's last table."""

import contextlib
import json
from functools import partial
from pathlib import Path

from filelock import FileLock

from game.errors import DataError
from game.match import Plan
from game.parsing import parse_json, read_json_text
from game.reading import Json, Node
from game.record import read_seats, write_seats
from game.registry import GAMES
from game.storage.files import write_atomically
from game.storage.scribe import Scribe
from game.text import say

FORMAT = 1
_LOCK_SECONDS = 2
_LARGEST_WINDOW = 16_384


class Settings:
    """A value that is missing or wrong reads as its default, and the others still count."""

    def __init__(self, path: Path, scribe: Scribe) -> None:
        self._path = path
        self._scribe = scribe
        self._values: Json = {}
        with contextlib.suppress(DataError, OSError):
            self._values = self._load()
        if self._values.get("format") != FORMAT:
            self._values = {}

    @property
    def fullscreen(self) -> bool:
        return self._values.get("fullscreen") is True

    @fullscreen.setter
    def fullscreen(self, value: bool) -> None:
        self._set("fullscreen", value)

    @property
    def discreet(self) -> bool:
        return self._values.get("discreet") is True

    @discreet.setter
    def discreet(self, value: bool) -> None:
        self._set("discreet", value)

    @property
    def window(self) -> tuple[int, int] | None:
        with contextlib.suppress(DataError):
            width, height = Node(self._values)["window"].exactly(2)
            return width.integer(1, _LARGEST_WINDOW), height.integer(1, _LARGEST_WINDOW)
        return None

    @window.setter
    def window(self, size: tuple[int, int]) -> None:
        self._set("window", list(size))

    def last_table(self, game: str) -> Plan | None:
        with contextlib.suppress(DataError):
            table = Node(self._values)[f"table.{game}"]
            seats = read_seats(table["seats"], GAMES[game])
            return Plan(game, seats, GAMES[game].read_options(table["options"], len(seats)))
        return None

    def remember_table(self, plan: Plan) -> None:
        table = {"seats": write_seats(plan.seats), "options": dict(plan.options)}
        self._set(f"table.{plan.game}", table)

    def _set(self, key: str, value: object) -> None:
        if self._values.get(key) != value:
            self._values[key] = value
            self._scribe.submit("settings", key, partial(self._store, key, value))

    def _load(self) -> Json:
        root = Node(parse_json(read_json_text(self._path)))
        root["format"].integer()
        assert isinstance(root.value, dict)
        return root.value

    def _store(self, key: str, value: object) -> None:
        """Change one key of the file as it is now, which another copy may have changed too."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self._path.with_suffix(".lock"), _LOCK_SECONDS):
            stored: Json = {"format": FORMAT}
            try:
                stored = self._load()
            except FileNotFoundError:
                pass
            except DataError:
                self._path.replace(self._path.with_suffix(".damaged"))
            if stored["format"] != FORMAT:
                raise OSError(say("data.unknown_format", found=stored["format"], known=FORMAT))
            text = json.dumps({**stored, key: value}, ensure_ascii=False, indent=2)
            write_atomically(self._path, text + "\n")
