"""The state of a game of Amun-Re: the public table, the secrets, and one seat's view."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from game.amunre.estate import Estate, Income, Province
from game.amunre.gold import OPENING_GOLD, Cards
from game.core.seats import clockwise, with_item

KINGDOMS = 3
AUCTIONS = 3
FIELDS_FOR_BONUS = 9
TOP_FAVOUR = 3
FLOOD_LEVELS = (1, 2, 3, 4)


def prizes(seat_count: int) -> tuple[int, ...]:
    """Return the pyramids given as favours, from the highest offer down."""
    return (TOP_FAVOUR, 1) if seat_count == 2 else (TOP_FAVOUR, 2, *[1] * (seat_count - 2))


class Phase(StrEnum):
    HAND = "hand"
    BID = "bid"
    COVER = "cover"
    OFFER = "offer"
    BUILD = "build"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Lot:
    """A province up for auction, and the standing bid on it."""

    card: Province
    bidder: int | None = None
    gold: int = 0

    @property
    def lowest_bid(self) -> int:
        return 0 if self.bidder is None else self.gold + 1


@dataclass(frozen=True, slots=True)
class Points:
    """One player's points for one kingdom, itemised."""

    pyramids: int
    fields: int
    pharaoh: int
    fewest_ankhs: int

    @property
    def total(self) -> int:
        return max(0, self.pyramids + self.fields + self.pharaoh + self.fewest_ankhs)


@dataclass(frozen=True, slots=True)
class Table:
    """The public part of the state."""

    flood: tuple[int, ...]
    costs: tuple[int, ...]
    estates: tuple[Estate, ...]
    pharaoh: int
    phase: Phase
    waiting: tuple[int, ...]
    kingdom: int = 0
    auction: int = 0
    lots: tuple[Lot, ...] = ()
    level: int = 0  # of the flood; 0 until this kingdom's offering is revealed
    purse: int = OPENING_GOLD  # what the hand now being picked must add up to
    points: tuple[tuple[Points, ...], ...] = ()  # by finished kingdom, then by seat

    @property
    def order(self) -> tuple[int, ...]:
        return clockwise(self.pharaoh, len(self.estates))

    @property
    def scores(self) -> tuple[int, ...]:
        seats = range(len(self.estates))
        return tuple(sum(kingdom[seat].total for kingdom in self.points) for seat in seats)

    @property
    def in_last_kingdom(self) -> bool:
        return self.kingdom == KINGDOMS - 1

    @property
    def most_ankhs(self) -> int:
        return most_ankhs([estate.ankhs for estate in self.estates], self.pharaoh)

    @property
    def fewest_ankhs(self) -> int:
        return fewest_ankhs([estate.ankhs for estate in self.estates], self.pharaoh)

    def flood_level(self, offered: int) -> int:
        return 1 + sum(offered >= threshold for threshold in self.flood)

    def cost(self, pyramids: int) -> int:
        return self.costs[pyramids - 1] if pyramids else 0

    def income(self, seat: int) -> Income:
        return self.estates[seat].income(self.level)

    def affordable(self, seat: int) -> list[int]:
        income = self.income(seat).total
        return [count for count in range(len(self.costs) + 1) if self.cost(count) <= income]

    def lot_of(self, seat: int) -> Lot:
        return next(lot for lot in self.lots if lot.bidder == seat)

    def favours(self, offers: list[int]) -> list[int]:
        """Return the pyramids that each seat gets for these offers of gold."""
        by_rank = prizes(len(offers))
        ranking = sorted(self.order, key=lambda seat: -offers[seat])
        return [by_rank[ranking.index(seat)] if gold else 0 for seat, gold in enumerate(offers)]

    def points_for(self, seat: int) -> Points:
        """Return what the seat would score if the kingdom ended now."""
        estate = self.estates[seat]
        return Points(
            pyramids=min(estate.pyramids),
            fields=int(estate.fields >= FIELDS_FOR_BONUS),
            pharaoh=int(seat == self.pharaoh),
            fewest_ankhs=-int(seat == self.fewest_ankhs),
        )

    def leader(self) -> int:
        return max(self.order, key=lambda s: (self.scores[s], sum(self.estates[s].pyramids)))

    def with_estate(self, seat: int, estate: Estate) -> "Table":
        return replace(self, estates=with_item(self.estates, seat, estate))


@dataclass(frozen=True, slots=True)
class State:
    """The whole state, with its secrets. Only the rules and the match see it."""

    table: Table
    decks: tuple[tuple[Province, ...], ...]  # the undrawn cards of each kingdom, in draw order
    offers: tuple[Cards, ...]  # by seat; empty until made, and again once revealed


@dataclass(frozen=True, slots=True)
class View:
    """What one seat may see, or an onlooker if `seat` is None."""

    table: Table
    seat: int | None
    unseen: tuple[Province, ...]  # sorted, since the order is secret


def most_ankhs(ankhs: Sequence[int], pharaoh: int) -> int:
    """Return the seat that shows the most ankhs, or the first in turn order of those tied."""
    return max(clockwise(pharaoh, len(ankhs)), key=ankhs.__getitem__)


def fewest_ankhs(ankhs: Sequence[int], pharaoh: int) -> int:
    """Return the seat that shows the fewest ankhs, or the last in turn order of those tied."""
    return min(reversed(clockwise(pharaoh, len(ankhs))), key=ankhs.__getitem__)
