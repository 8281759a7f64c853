"""Checks the types and ranges of parsed JSON and TOML, with errors that name the place."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from game.base.errors import DataError

Json = dict[str, Any]
MAX_FILE_MEGABYTES = 4
LARGEST_INTEGER = 2**63

_Text = TypeVar("_Text", bound=str)
_Value = TypeVar("_Value")
_Default = TypeVar("_Default")


def read_bytes(path: Path, megabytes: int = MAX_FILE_MEGABYTES) -> bytes:
    """Read a file, refusing one that is larger than `megabytes`."""
    limit = megabytes << 20
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise DataError("data.too_large", megabytes=megabytes)
    return content


@dataclass(frozen=True, slots=True)
class Parsed:
    """A parsed value and its place, such as `seats[0].name`. A wrong value raises `DataError`."""

    value: object
    place: str = ""

    def __getitem__(self, key: str) -> "Parsed":
        if not isinstance(self.value, dict):
            raise self.fault("data.not_object")
        child = Parsed(self.value.get(key), f"{self.place}.{key}" if self.place else key)
        if key not in self.value:
            raise child.fault("data.missing")
        return child

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def optional(
        self, key: str, read: Callable[["Parsed"], _Value], default: _Default
    ) -> _Value | _Default:
        """Read a key's value, or return `default` if it is missing or `read` refuses it.

        This never fails, since other programs may use the same key for something else.
        """
        try:
            return read(self[key]) if key in self else default
        except DataError:
            return default

    def optional_text(self, key: str) -> str:
        return self.optional(key, Parsed.text, "")

    def is_true(self, key: str) -> bool:
        return key in self and self[key].value is True

    def members(self) -> dict[str, "Parsed"]:
        """Return an object's values by their keys."""
        if not isinstance(self.value, dict):
            raise self.fault("data.not_object")
        return {key: self[key] for key in self.value}

    def integer(self, low: int | None = 0, high: int | None = LARGEST_INTEGER) -> int:
        if not isinstance(self.value, int) or isinstance(self.value, bool):
            raise self.fault("data.not_integer")
        if low is not None and self.value < low:
            raise self.fault("data.too_low", low=low)
        if high is not None and self.value > high:
            raise self.fault("data.too_high", high=high)
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.fault("data.not_text")
        return self.value

    def choice(self, options: Collection[_Text]) -> _Text:
        for option in options:
            if option == self.value:
                return option
        raise self.fault("data.not_a_choice", options=", ".join(options))

    def items(self, least: int = 0, most: int | None = None) -> list["Parsed"]:
        if not isinstance(self.value, list | tuple):
            raise self.fault("data.not_list")
        if least == most and len(self.value) != least:
            raise self.fault("data.wrong_length", count=least)
        if len(self.value) < least:
            raise self.fault("data.too_short", count=least)
        if most is not None and len(self.value) > most:
            raise self.fault("data.too_long", count=most)
        return [Parsed(item, f"{self.place}[{index}]") for index, item in enumerate(self.value)]

    def exactly(self, count: int) -> list["Parsed"]:
        return self.items(count, count)

    def integers(self, least: int = 0, most: int | None = None) -> tuple[int, ...]:
        return tuple(item.integer() for item in self.items(least, most))

    def fault(self, key: str, /, **values: object) -> DataError:
        """Return an error about this value, for the caller to raise."""
        return DataError(key, place=self.place or "JSON", **values)
