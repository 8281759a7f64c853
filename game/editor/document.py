"""A value that is being edited. Every change is saved at once, and can be undone."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from game.base.errors import DataError
from game.base.paths import LEVELS
from game.editor.own_files import content_of, keep_copy, put

Value = TypeVar("Value")
Files = Mapping[str, bytes | None]  # by their paths in a levels folder; None for no file


class Document(Generic[Value]):
    """A value with its undo history and its files, which `write` makes from the value.

    `pictures` are shipped files that Tiled needs, and are copied beside them.

    A file that holds more than `write` would give, such as notes, is copied before it is replaced.
    """

    def __init__(
        self,
        levels: Path,
        value: Value,
        write: Callable[[Value], Files],
        pictures: Mapping[str, Path] | None = None,
    ) -> None:
        self.levels, self.value = levels, value
        self.copies: list[Path] = []  # kept copies that the player has not been told of yet
        self._write, self._pictures = write, pictures or {}
        self._past: list[Value] = []
        self._future: list[Value] = []
        self._at_first = write(value)
        self._originals = {name: content_of(levels / name) for name in self._at_first}
        self._saved = dict(self._originals)
        self._expendable = {None, *self._at_first.values()}
        self._expendable |= {content_of(LEVELS / name) for name in self._at_first}

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def is_outdated(self) -> bool:
        """Return whether another program has changed a file since it was read or written."""
        try:
            return any(content_of(self.levels / name) != was for name, was in self._saved.items())
        except DataError:
            return True

    def change(self, value: Value, amend: bool = False) -> None:
        """Save a new value, or raise and keep the old. `amend` joins it to the last change."""
        if (before := self.value) != value:
            self._save(value)
            self._past += [] if amend else [before]
            self._future.clear()

    def undo(self) -> None:
        self._retrace(self._past, self._future)

    def redo(self) -> None:
        self._retrace(self._future, self._past)

    def _retrace(self, source: list[Value], target: list[Value]) -> None:
        if source:
            before = self.value
            self._save(source[-1])
            source.pop()
            target.append(before)

    def _save(self, value: Value) -> None:
        for name, content in self._write(value).items():
            # A part that is as it was at first gets its file back, or is the shipped one again.
            wanted = self._originals[name] if content == self._at_first[name] else content
            if wanted != self._saved[name]:
                self._replace(name, wanted)
        self.value = value

    def _replace(self, name: str, content: bytes | None) -> None:
        path = self.levels / name
        found = content_of(path)
        is_ours = found == self._saved[name] != self._originals[name]
        if not is_ours and found not in self._expendable:
            self.copies.append(keep_copy(path))
            self._expendable.add(found)
        for picture, source in self._pictures.items():
            if not (self.levels / picture).exists():
                put(self.levels / picture, content_of(source))
        put(path, content)
        self._saved[name] = content
