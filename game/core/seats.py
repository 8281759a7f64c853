"""Who sits at the table, and in which order they play."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from itertools import count
from typing import TypeVar

from game.base.text import say, translate_default_name
from game.core.looks import PLAYER_PORTRAITS, Colour, Look, Looks, Portrait, share_out
from game.core.opponents import Opponent

LONGEST_NAME = 16  # that can be typed

_Item = TypeVar("_Item")


class SeatKind(StrEnum):
    HUMAN = "human"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


BOTS = (SeatKind.EASY, SeatKind.MEDIUM, SeatKind.HARD)

Level = SeatKind | Opponent  # who plays a seat
LEVEL_BY_WORD: dict[str, Level] = {level.value: level for level in (*SeatKind, *Opponent)}
_KIND_BY_STEP = (SeatKind.EASY,) * 3 + (SeatKind.MEDIUM,) * 3 + (SeatKind.HARD,) * 2


def kind_of(level: Level) -> SeatKind:
    """Return a record's word for a level. A release without opponents plays the seat by it."""
    return _KIND_BY_STEP[level.step - 1] if isinstance(level, Opponent) else level


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: SeatKind
    colour: Colour | None = None  # None leaves the choice to `looks_of`
    portrait: Portrait | None = None
    opponent: Opponent | None = None  # if set, `player` is `kind_of` it
    profile: int | None = None  # the id of the player whose game it is; a guest has none
    # As whom a plain level of bot is shown. It is never stored, and changes nothing in play.
    stand_in: Opponent | None = field(default=None, compare=False)

    @property
    def level(self) -> Level:
        return self.opponent or self.player

    @property
    def face(self) -> Opponent | None:
        """The opponent as whom the seat is shown."""
        return self.opponent or self.stand_in

    def played_by(self, level: Level) -> "Seat":
        opponent = level if isinstance(level, Opponent) else None
        return replace(self, player=kind_of(level), opponent=opponent, stand_in=None)

    @property
    def shown_name(self) -> str:
        """The name to show. A default name is translated into the current language."""
        name = translate_default_name(self.name)
        if self.stand_in and self.profile is None and not _is_chosen(name):
            return self.stand_in.shown_name
        return name

    @property
    def is_human(self) -> bool:
        return self.player is SeatKind.HUMAN


def seats_for(levels: Sequence[Level]) -> tuple[Seat, ...]:
    """Return a seat for each level. An opponent's first seat has their name; others a default."""
    seats = []
    for seat, level in enumerate(levels):
        name = default_name(seat)
        if isinstance(level, Opponent) and level not in levels[:seat]:
            name = level.shown_name
        seats.append(Seat(name, SeatKind.HUMAN).played_by(level))
    return tuple(seats)


def looks_of(seats: Sequence[Seat]) -> Looks:
    """Return each seat's colour and portrait. No two seats get the same, whatever they chose.

    A named opponent always has their own portrait, and a plain bot its stand-in's unless it chose.
    """
    colours = share_out([seat.colour for seat in seats], list(Colour))
    portraits = share_out([seat.portrait for seat in seats], PLAYER_PORTRAITS)
    for index, seat in enumerate(seats):
        if (face := seat.face) and (seat.opponent or seat.portrait is None):
            portraits[index] = face.portrait
    return tuple(map(Look, colours, portraits))


def default_name(seat: int) -> str:
    return say(f"seat_name.{seat}")


def free_guest_name(taken: Container[str]) -> str:
    """Return the first numbered name for a guest whose `comparable_name` is not taken."""
    names = (say("setup.guest_number", number=number) for number in count(1))
    return next(name for name in names if comparable_name(name) not in taken)


def _is_chosen(name: str) -> bool:
    return name.strip() not in ("", *map(default_name, range(len(Colour))))


def comparable_name(name: str) -> str:
    """Return a name as players would read it: translated, without regard to case or spacing."""
    return " ".join(translate_default_name(name.strip()).casefold().split())


@cache
def clockwise(first: int, seat_count: int) -> tuple[int, ...]:
    return tuple((first + step) % seat_count for step in range(seat_count))


def with_item(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    """Return a copy of the tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])
