"""A JSON file of settings, which is changed key by key so that no other key is ever lost."""

import json
from pathlib import Path

from game.base.errors import DataError
from game.base.files import DAMAGED_SUFFIX, move, write_atomically
from game.base.parsing import read_json
from game.base.reading import Json
from game.base.text import say


class SettingsFile:
    """Reads formats 1 to `version`, and writes `version`. A file of any other is left alone."""

    def __init__(self, path: Path, version: int) -> None:
        self.path = path
        self.unwritten: Json = {}  # the changes that the next `write` stores
        self._version = version
        self._stored: Json = {}  # what the file held when it was last read or written

    def read(self) -> Json:
        """Return the settings. Raise `DataError` if the file is damaged, and else `OSError`."""
        root = read_json(self.path)
        if not 1 <= (found := root["format"].integer()) <= self._version:
            raise OSError(say("data.unknown_format", found=found, known=self._version))
        self._stored = {key: node.value for key, node in root.members().items()}
        return dict(self._stored)

    def write(self) -> None:
        """Store the `unwritten` changes, or raise `OSError` and keep them. None removes a key.

        The file is read again first, since another running program may have changed it. A
        damaged one is set aside, and the settings that it last held are written afresh.
        """
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self.read()
        except FileNotFoundError:
            pass
        except DataError:
            move(self.path, self.path.with_suffix(DAMAGED_SUFFIX))
        merged = self._stored | {"format": self._version} | self.unwritten
        values = {key: value for key, value in merged.items() if value is not None}
        write_atomically(self.path, json.dumps(values, ensure_ascii=False, indent=2) + "\n")
        self._stored, self.unwritten = values, {}
