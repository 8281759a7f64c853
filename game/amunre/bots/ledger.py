"""Where each seat's points come from in a batch of playouts, so that advice can give the cause."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from game.amunre.bots.arrays import GOLD_IN, Array
from game.amunre.bots.policy import Policy
from game.amunre.estate import STACKS
from game.amunre.table import FIELDS_FOR_BONUS, KINGDOMS, Phase


class Source(StrEnum):
    PRINTED = "printed"  # pyramids on provinces
    FAVOURS = "favours"
    BUILT = "built"
    ROWS = "rows"  # pyramids that stand evenly, and so score
    HARVEST = "harvest"  # gold from fields and caravans
    THRIFT = "thrift"  # gold that is not spent
    FIELD_BONUS = "field_bonus"
    PHARAOH = "pharaoh"
    NOT_FEWEST = "not_fewest"


# One player's gain from these is always a rival's loss, so the two make one cause.
CONTESTED = (Source.PHARAOH, Source.NOT_FEWEST)
_PYRAMIDS = (Source.PRINTED, Source.FAVOURS, Source.BUILT)


class Cause(NamedTuple):
    """How much better one move does than another from one source, on average."""

    source: Source
    is_denial: bool  # the rivals get less, as against the player getting more
    amount: float  # in pyramids, gold or points, as suits the source
    points: float


def causes_of(difference: Array, seat: int) -> list[Cause]:
    """Split the difference between the mean entries of two moves into causes, the largest first."""
    causes = []
    for source, entry in zip(Source, difference, strict=True):
        own, rivals = entry[:, seat], np.delete(entry, seat, axis=1).mean(1)
        if source in CONTESTED:
            causes.append(Cause(source, False, *(own - rivals).tolist()))
        else:
            causes += Cause(source, False, *own.tolist()), Cause(source, True, *(-rivals).tolist())
    return sorted((_netted(cause, causes) for cause in causes), key=lambda cause: -cause.points)


def _netted(cause: Cause, causes: list[Cause]) -> Cause:
    """Cancel the evenness that comes only of having fewer pyramids, since that is no gain."""
    if cause.source is not Source.ROWS or cause.points <= 0:
        return cause
    same_side = (each for each in causes if each.is_denial == cause.is_denial)
    forgone = min(0, sum(each.points for each in same_side if each.source in _PYRAMIDS))
    points = max(0, cause.points + forgone)
    return cause._replace(amount=points, points=points)


class Ledger:
    """Plays a policy's games on, and books what each seat gains.

    `entries` is indexed by source, then by amount or worth in points, then by seat and game.
    What a playout goes on to build is not booked, since it only converts gold that was.
    """

    def __init__(self, policy: Policy) -> None:
        self._policy, self._games = policy, policy.games
        self.entries = np.zeros((len(Source), 2, *self._games.hands.shape), np.float32)

    def book_builds(self, seat: int, builds: Sequence[tuple[int, int]]) -> None:
        """Book a seat's build in each copy of the games: its pyramids and their cost."""
        pyramids, cost = self._games.by_copy(builds)
        is_builder = self._games.seats == seat
        self._book(Source.BUILT, is_builder * pyramids, self._pyramid_points)
        self._book(Source.THRIFT, is_builder * -cost, self._gold_points)

    def flood(self, offers: Array) -> None:
        games = self._games
        kept = GOLD_IN.take(games.hands) - offers
        games.flood(offers)
        self._book(Source.THRIFT, -offers, self._gold_points)
        self._book(Source.FAVOURS, games.favours, self._pyramid_points)
        self._book(Source.HARVEST, games.incomes - kept, self._gold_points)

    def play_through(self, kingdom: int) -> None:
        games = self._games
        while games.phase is not Phase.HAND or games.kingdom < kingdom:
            if games.phase is Phase.OFFER:
                self.flood(self._policy.offers())
            elif games.phase is Phase.BUILD:
                self._score()
            else:
                self._hold_auctions()

    def _hold_auctions(self) -> None:
        games = self._games
        gold, pyramids = GOLD_IN.take(games.hands), games.heights.sum(0)
        self._policy.play_through(games.kingdom + (games.phase is Phase.HAND), Phase.OFFER)
        self._book(Source.THRIFT, GOLD_IN.take(games.hands) - gold, self._gold_points)
        self._book(Source.PRINTED, games.heights.sum(0) - pyramids, self._pyramid_points)

    def _score(self) -> None:
        games = self._games
        self._policy.play_through(games.kingdom)
        self._book(Source.ROWS, games.heights.min(0) - games.heights.mean(0))
        self._book(Source.FIELD_BONUS, games.fields >= FIELDS_FOR_BONUS)
        self._book(Source.PHARAOH, games.seats == games.pharaoh)
        self._book(Source.NOT_FEWEST, games.seats != games.fewest_ankhs())

    def _book(self, source: Source, amounts: Array, points_each: float = 1) -> None:
        self.entries[list(Source).index(source)] += (amounts, amounts * points_each)

    @property
    def _pyramid_points(self) -> float:
        """A pyramid is a third of a row, and a row scores in this kingdom and each later one."""
        return (KINGDOMS - self._games.kingdom) / STACKS

    @property
    def _gold_points(self) -> float:
        return self._pyramid_points / self._policy.stats.pyramid_price
