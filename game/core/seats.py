"""Who sits at the table, and in which order they play."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from game.base.text import say, translate_default_name
from game.core.looks import Colour, Look, Looks, Portrait, share_out

_Item = TypeVar("_Item")


class SeatKind(StrEnum):
    HUMAN = "human"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


BOTS = (SeatKind.EASY, SeatKind.MEDIUM, SeatKind.HARD)


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: SeatKind
    colour: Colour | None = None  # None leaves the choice to `looks_of`
    portrait: Portrait | None = None

    @property
    def shown_name(self) -> str:
        """The name to show. A default name is translated into the current language."""
        return translate_default_name(self.name)

    @property
    def is_human(self) -> bool:
        return self.player is SeatKind.HUMAN


def looks_of(seats: Sequence[Seat]) -> Looks:
    """Return each seat's colour and portrait. No two seats get the same, whatever they chose."""
    colours = share_out([seat.colour for seat in seats], list(Colour))
    portraits = share_out([seat.portrait for seat in seats], list(Portrait))
    return tuple(map(Look, colours, portraits))


def default_name(seat: int) -> str:
    return say(f"seat_name.{seat}")


def comparable_name(name: str) -> str:
    """Return a name as players would read it: translated, without regard to case or spacing."""
    return " ".join(translate_default_name(name.strip()).casefold().split())


def clockwise(first: int, seat_count: int) -> tuple[int, ...]:
    return tuple((first + step) % seat_count for step in range(seat_count))


def with_item(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    """Return a copy of the tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])
