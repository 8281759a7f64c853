"""The public events of Enigma, which the screen animates and the log lists."""

from dataclasses import dataclass

from game.core.grid import Square
from game.enigma.laying import Payout
from game.enigma.table import Token


@dataclass(frozen=True)
class Chosen:
    seat: int
    chamber: str


@dataclass(frozen=True)
class RaceEnded:
    """Every seat has finished. `Table.holdings` says who was in time."""


@dataclass(frozen=True)
class Laid:
    seat: int
    square: Square
    token: Token | None


@dataclass(frozen=True)
class Scored:
    payout: Payout


@dataclass(frozen=True)
class RoundBegan:
    """A round after the first has begun, with the next start player."""


Event = Chosen | RaceEnded | Laid | Scored | RoundBegan
