"""Mistakes that a user can make. Each explains itself in one line from the catalogue."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.base.text import say


class SandglassError(Exception):
    exit_status = 1

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return say(self.key, **self.values)

    def __reduce__(self) -> tuple[object, ...]:
        """Unpickle without calling `__init__`, whose arguments differ between subclasses."""
        return Exception.__new__, (type(self), self.key), vars(self)


class UsageError(SandglassError):
    """The command line is wrong."""

    exit_status = 2


class DataError(SandglassError):
    """A record, a level file or a part of one is malformed."""


class IllegalMoveError(SandglassError):
    """The rules forbid a well-formed move."""


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Make any trouble with a file into an error that names it."""
    try:
        yield
    except OSError as error:
        raise DataError("data.in_file", file=path, cause=error.strerror or error) from error
    except DataError as error:
        raise DataError("data.in_file", file=path, cause=error) from error
