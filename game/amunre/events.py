"""What everybody sees happen in Amun-Re."""

from dataclasses import dataclass

from game.amunre.estate import Income, Province
from game.amunre.gold import Cards
from game.amunre.table import Lot


@dataclass(frozen=True)
class HandPicked:
    seat: int


@dataclass(frozen=True)
class Dealt:
    pass


@dataclass(frozen=True)
class BidPlaced:
    seat: int
    province: int
    gold: int
    before: Lot  # whose bid, if any, was knocked back


@dataclass(frozen=True)
class AuctionEnded:
    pass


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
    lost: int  # gold that no hand can hold


@dataclass(frozen=True)
class KingdomScored:
    pass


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
