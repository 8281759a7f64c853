"""What the lobby knows of the table's seats, and a phone's claim to one of them."""

import secrets
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.phones.page import PhonePage


class Access(Enum):
    """How a phone may come by a seat."""

    OPEN = auto()  # nobody has played it, so the table gives it to a newcomer
    BY_CLAIM = auto()  # the phone says that it is theirs, and the big screen confirms
    CLOSED = auto()


class TableSeat(NamedTuple):
    name: str
    access: Access
    guest: int | None = None  # the number of the phone that holds it


@dataclass(frozen=True)
class Claim:
    """A page's request to be a player whom the host knows. Only the big screen can grant it."""

    page: PhonePage
    name: str
    seat: int | None  # None for a guest who has no seat just now
    guest: int | None  # whose place the page would take; None for a seat without a phone
    # Both screens show this number, so that the right phone is confirmed when several ask.
    check: int = field(default_factory=lambda: 10 + secrets.randbelow(90))
