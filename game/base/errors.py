"""Errors that a user can cause. Each is shown as one line from the text catalogue."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.base.text import current_language, say, speaking


class SandglassError(Exception):
    """An error with a catalogue key and values, worded in the language in use when it is shown."""

    exit_status = 1
    language = ""  # that of its reader, once it has left `reporting_in`

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def __str__(self) -> str:
        with speaking(self.language or current_language()):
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


def cause_of(error: Exception) -> str:
    """Return why something failed, without the number and the path that the system adds."""
    return getattr(error, "strerror", None) or str(error) or repr(error)


@contextmanager
def reporting_in(language: str) -> Iterator[None]:
    """Speak a language for a whole command, so that the error that ends it is in that one too."""
    try:
        with speaking(language):
            yield
    except SandglassError as error:
        error.language = error.language or language
        raise


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Turn an `OSError` or a `DataError` into a `DataError` that names the file."""
    try:
        yield
    except OSError as error:
        raise DataError("data.in_file", file=path, cause=cause_of(error)) from error
    except DataError as error:
        raise DataError("data.in_file", file=path, cause=error) from error


@contextmanager
def errors_shown_by(show: Callable[[str], object]) -> Iterator[None]:
    """End the block at a `SandglassError`, and pass its text to `show` in place of raising it."""
    try:
        yield
    except SandglassError as error:
        show(str(error))
