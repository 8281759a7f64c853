"""The moves of Amun-Re, and how they are read from a record."""

from dataclasses import dataclass

from game.amunre.gold import Cards
from game.base.reading import Parsed
from game.core.move import Move


@dataclass(frozen=True)
class PickHand(Move):
    do = "hand"
    gold: Cards


@dataclass(frozen=True)
class Bid(Move):
    do = "bid"
    province: int
    gold: int


@dataclass(frozen=True)
class Cover(Move):
    do = "cover"
    stack: int


@dataclass(frozen=True)
class Offer(Move):
    do = "offer"
    gold: Cards


@dataclass(frozen=True)
class Build(Move):
    do = "build"
    pyramids: int


def read_move(node: Parsed) -> Move:
    seat = node["seat"].integer()
    match node["do"].choice([kind.do for kind in (PickHand, Bid, Cover, Offer, Build)]):
        case PickHand.do:
            return PickHand(seat, node["gold"].integers())
        case Bid.do:
            return Bid(seat, node["province"].integer(), node["gold"].integer())
        case Cover.do:
            return Cover(seat, node["stack"].integer())
        case Offer.do:
            return Offer(seat, node["gold"].integers())
        case _:
            return Build(seat, node["pyramids"].integer())
