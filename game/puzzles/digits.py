"""Packs a series of choices into one number, as digits that each have a base of their own."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from game.base.errors import DataError
from game.base.reading import Json

_T = TypeVar("_T")
_CHUNK = 8  # an integer of any size is written in this base, each digit saying if more follow


class DigitWriter:
    def __init__(self) -> None:
        self._digits: list[tuple[int, int]] = []

    def put(self, digit: int, base: int) -> None:
        assert 0 <= digit < base
        self._digits.append((digit, base))

    def choose(self, choice: _T, options: Sequence[_T]) -> None:
        self.put(options.index(choice), len(options))

    def integer(self, value: int) -> None:
        """Write any integer from 0 up."""
        more, digit = divmod(value, _CHUNK)
        self.put(digit, _CHUNK)
        self.put(more > 0, 2)
        if more:
            self.integer(more - 1)

    def number(self) -> int:
        """Return the number. Its lowest digit is the first, and a 1 above them marks the end."""
        number = 1
        for digit, base in reversed(self._digits):
            number = number * base + digit
        return number


class DigitReader:
    """Takes the digits of a written number. Raises `DataError` if it has too few or too many."""

    def __init__(self, number: int) -> None:
        self._rest = number

    def take(self, base: int) -> int:
        self._rest, digit = divmod(self._rest, base)
        if not self._rest:
            raise DataError("code.typo")
        return digit

    def choose(self, options: Sequence[_T]) -> _T:
        return options[self.take(len(options))]

    def integer(self) -> int:
        value, unit = self.take(_CHUNK), _CHUNK
        while self.take(2):
            value, unit = value + unit * (1 + self.take(_CHUNK)), unit * _CHUNK
        return value

    def finish(self) -> None:
        if self._rest != 1:
            raise DataError("code.typo")


class CodeForm(NamedTuple):
    """How a kind of puzzle is written as digits. `Puzzle.code_form` names one of these."""

    number: int  # a code's first digit, which tells its kind. It is below 16, and never reused
    write: Callable[[DigitWriter, Any], None]
    read: Callable[[DigitReader], Json]
