"""The public events of Amun-Re, which the screen animates and the log lists."""

from dataclasses import dataclass

from game.amunre.estate import Income, Province
from game.amunre.gold import Cards
from game.amunre.table import Lot


@dataclass(frozen=True)
class HandPicked:
    seat: int


@dataclass(frozen=True)
class Dealt:
    """A new row of provinces is up for auction."""


@dataclass(frozen=True)
class BidPlaced:
    seat: int
    province: int
    gold: int
    before: Lot  # the lot before this bid, with the bid that was beaten, if any


@dataclass(frozen=True)
class AuctionEnded:
    """Every seat has a standing bid, and has paid it."""


@dataclass(frozen=True)
class ProvinceTaken:
    seat: int
    card: Province
    stack: int


@dataclass(frozen=True)
class PharaohChanged:
    seat: int


@dataclass(frozen=True)
class OfferSealed:
    seat: int


@dataclass(frozen=True)
class Flooded:
    offers: tuple[Cards, ...]
    favours: tuple[int, ...]


@dataclass(frozen=True)
class Built:
    seat: int
    income: Income
    pyramids: int
    lost: int  # gold left over that cannot be kept


@dataclass(frozen=True)
class KingdomScored:
    """A kingdom has ended. Its points are the last in `Table.points`."""


Event = (
    HandPicked
    | Dealt
    | BidPlaced
    | AuctionEnded
    | ProvinceTaken
    | PharaohChanged
    | OfferSealed
    | Flooded
    | Built
    | KingdomScored
)
