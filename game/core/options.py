"""The options of a game: the keys of its setup that players may choose.

Records, set-up screens, the command line and the kiosk all read them from here.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass

from game.base.errors import DataError
from game.base.reading import LARGEST_INTEGER, Json, Parsed


@dataclass(frozen=True)
class Option(ABC):
    key: str
    _: KW_ONLY
    is_rule: bool = False  # it chooses between sets of rules, so set-up offers it first
    is_optional: bool = False  # a record may lack it, or use its key for something else

    @abstractmethod
    def read(self, node: Parsed, seat_count: int) -> object:
        """Return the value as a setup holds it. Raise `DataError` if it is not allowed."""


@dataclass(frozen=True)
class Choice(Option):
    """One of a few words, or of a few numbers."""

    values: tuple[str, ...] | tuple[int, ...]
    usual: str | int
    is_flag: bool = False  # `play` and `simulate` take it as `--KEY`

    def read(self, node: Parsed, seat_count: int) -> str | int:
        for value in self.values:
            if type(value) is type(node.value) and value == node.value:
                return value
        raise node.fault("data.not_a_choice", options=", ".join(map(str, self.values)))


@dataclass(frozen=True)
class Number(Option):
    usual: int
    offered: tuple[int, ...] = ()  # by set-up. A record or a twist may have any other

    def read(self, node: Parsed, seat_count: int) -> int:
        return node.integer()


@dataclass(frozen=True)
class PerSeat(Option):
    """A number for each seat. Numbers that differ are a handicap."""

    low: int = 0
    high: int = LARGEST_INTEGER

    def read(self, node: Parsed, seat_count: int) -> list[int]:
        return [item.integer(self.low, self.high) for item in node.exactly(seat_count)]


@dataclass(frozen=True)
class StartSeat(Option):
    """The seat that begins, which the deal draws by lot unless it is chosen."""

    def read(self, node: Parsed, seat_count: int) -> int:
        return node.integer(0, seat_count - 1)


def by_key(*options: Option) -> Mapping[str, Option]:
    return {option.key: option for option in options}


def read_options(options: Iterable[Option], node: Parsed, seat_count: int, strict: bool) -> Json:
    """Return the values of the options that an object holds. See `Game.read_options`."""
    values = {}
    for option in options:
        try:
            if option.key in node:
                values[option.key] = option.read(node[option.key], seat_count)
        except DataError:
            if strict or not option.is_optional:
                raise
    return values
