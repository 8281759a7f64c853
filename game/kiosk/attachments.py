"""The files that belong to an event, its logo and its packs. Each is named by its content."""

import hashlib
import re
from pathlib import Path

from game.base.errors import naming_file
from game.base.files import write_atomically

MOST_MEGABYTES = 32
NAME = re.compile(r"[0-9a-f]{32}\.(png|jpg|jpeg|svg|pack)")


def name_for(content: bytes, suffix: str) -> str:
    return hashlib.sha256(content).hexdigest()[:32] + suffix.lower()


class Attachments:
    """This station's copies of the files, which stay when a memory stick is taken away."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def add(self, content: bytes, suffix: str) -> str:
        path = self.folder / name_for(content, suffix)
        with naming_file(path):
            if not path.exists():
                self.folder.mkdir(parents=True, exist_ok=True)
                write_atomically(path, content)
        return path.name

    def find(self, name: object) -> Path | None:
        """Return the path of an attachment, or None if this station has no copy yet."""
        is_here = isinstance(name, str) and NAME.fullmatch(name) and (self.folder / name).is_file()
        return self.folder / str(name) if is_here else None
