"""The rules as array operations, to play thousands of redeals of one position together.

Arrays are indexed by seat or lot, and last by game. A test holds this equal to `rules.py`.
"""

from collections.abc import Sequence
from copy import copy
from functools import cache

import numpy as np

from game.amunre.bots.arrays import GOLD_IN, USUAL_HAND, Array, best_of, clipped, mask_of
from game.amunre.estate import CARAVAN_GOLD, CARAVAN_LEVELS, STACKS, Province
from game.amunre.gold import MOST_GOLD, OPENING_GOLD
from game.amunre.table import AUCTIONS, FIELDS_FOR_BONUS, Phase, Table, View, prizes
from game.core.seats import clockwise

FIELDS, ANKHS, CARAVANS, PYRAMIDS = range(4)
NOBODY = -1
UNREACHABLE = 10**6  # more gold than any income, and small enough for the arrays
_LARGEST_POOL = 60  # of unseen cards to shuffle; a larger deck is sampled


class GameBatch:
    """A batch of `copies` × `deals` games. Copies share their deals, to compare moves fairly.

    The phase is `HAND` between kingdoms, when every seat has its hand.
    """

    hands: Array  # bit masks
    heights: Array  # these three by stack first
    ankhs: Array
    uncovered: Array
    lots: Array  # by symbol first
    bidders: Array
    asking: Array  # the lowest bid that each lot allows

    def __init__(self, view: View, rng: np.random.Generator, deals: int, copies: int = 1) -> None:
        table = view.table
        self.rng, self.deals, self.copies = rng, deals, copies
        self.seats = np.arange(len(table.estates), dtype=np.int32)[:, None]
        self.kingdom, self.auction, self.phase = table.kingdom, table.auction, table.phase
        self.pharaoh = self._for_all_games(table.pharaoh)
        self.scores = self._for_all_games(table.scores)
        self.owing: Array = np.isin(self.seats, table.order[table.order.index(table.waiting[0]) :])
        self._thresholds = [min(gold, UNREACHABLE) for gold in table.flood]
        self._unseen = view.unseen
        self._deck: Array | None = None
        self._load_estates(table)
        self._load_phase(table)

    @property
    def places(self) -> Array:
        """Each seat's place in turn order."""
        places: Array = self.seats - self.pharaoh
        return places + (places < 0) * np.int32(len(self.seats))

    def random_numbers(self) -> Array:
        """Return a random number from 0 to 1 for each seat and game, the same in each copy."""
        return np.tile(self.rng.random((len(self.seats), self.deals), np.float32), self.copies)

    def by_copy(self, values: Sequence[object]) -> Array:
        return np.repeat(np.array(values, np.int32).T, self.deals, axis=-1)

    def repeated(self, times: int) -> "GameBatch":
        """Repeat each game `times` times. Valid only after the auctions."""
        many = copy(self)
        many.copies *= times
        for name in ("hands", "heights", "ankhs", "fields", "caravans", "pharaoh", "scores"):
            setattr(many, name, np.tile(getattr(self, name), times))
        return many

    def next_kingdom(self) -> None:
        self.kingdom, self.auction, self._deck = self.kingdom + 1, 0, None
        self.fields, self.caravans = np.zeros_like(self.hands), np.zeros_like(self.hands)
        self.uncovered = np.ones_like(self.uncovered)
        self._deal()

    def bid(self, games: Array, lot: Array, gold: Array) -> None:
        """Place a bid for the seat whose turn it is, in each of these games."""
        seat = self.turn[games]
        outbid = self.bidders[lot, games]
        standing = (self.standing[games] | 1 << seat) & ~(1 << outbid + 1 >> 1)
        self.bidders[lot, games], self.asking[lot, games] = seat, gold + 1
        self.standing[games] = standing
        self.turn[games] = _next_bidders(len(self.seats))[standing, seat]

    def close_auction(self) -> None:
        won = self.bidders[:, None] == self.seats
        self.hands = self.hands & ~(1 << (won * self.asking[:, None]).sum(0, np.int32) - 1) | 1
        self._take_lots(won)
        self._ask_everyone(Phase.COVER)
        if self.kingdom == 0:
            self.cover(self.owing, np.full_like(self.hands, self.auction))
            self.choose_pharaoh()

    def cover(self, who: Array, stack: Array) -> None:
        chosen = (stack == np.arange(STACKS)[:, None, None]) & who
        self.ankhs += chosen * (self.won[ANKHS] - self.ankhs)
        self.heights += chosen * self.won[PYRAMIDS]
        self.uncovered &= ~chosen
        self.fields += who * self.won[FIELDS]
        self.caravans += who * self.won[CARAVANS]
        self.owing = self.owing & ~who

    def choose_pharaoh(self) -> None:
        self.pharaoh = best_of(self._ranked(self.ankhs.sum(0, np.int32)))
        self.auction += 1
        if self.auction < AUCTIONS:
            self._deal()
        else:
            self.phase = Phase.OFFER

    def flood(self, offers: Array) -> None:
        """Resolve the offering. Offers are amounts, since only their totals matter."""
        ranked = self._ranked(offers)
        beaten_by = (ranked[:, None] > ranked).sum(0, np.int32)
        self.favours = np.array(prizes(len(self.seats)), np.int32).take(beaten_by) * (offers > 0)
        self.heights = raised(self.heights, self.favours)
        self.level = 1 + np.sum([offers.sum(0) >= gold for gold in self._thresholds], 0, np.int32)
        caravan_gold = self.caravans * CARAVAN_GOLD * (self.level <= max(CARAVAN_LEVELS))
        self.incomes = self.fields * self.level + caravan_gold + GOLD_IN.take(self.hands) - offers
        self._ask_everyone(Phase.BUILD)

    def build(self, who: Array, pyramids: Array, cost: Array) -> None:
        """Build pyramids, and turn the gold that is left into the usual hand for that amount."""
        self.heights = raised(self.heights, who * pyramids)
        hands = USUAL_HAND.take(clipped(self.incomes - cost, 0, MOST_GOLD))
        self.hands = np.where(who, hands, self.hands)
        self.owing = self.owing & ~who

    def score(self) -> None:
        points = self.heights.min(0) + (self.fields >= FIELDS_FOR_BONUS)
        points = points + (self.seats == self.pharaoh) - (self.seats == self.fewest_ankhs())
        self.scores = self.scores + np.maximum(points, 0)
        self.phase = Phase.HAND

    def fewest_ankhs(self) -> Array:
        return best_of(-self._ranked(self.ankhs.sum(0, np.int32)))

    def winners(self) -> Array:
        pyramids = self.heights.sum(0, np.int64)
        return best_of(self._ranked(self.scores * (pyramids.max() + 1) + pyramids))

    def _ranked(self, values: Array) -> Array:
        """Return the values with their ties broken by turn order."""
        ranked: Array = values * len(self.seats) - self.places
        return ranked

    def _ask_everyone(self, phase: Phase) -> None:
        self.phase, self.owing = phase, np.ones_like(self.owing)

    def _deal(self) -> None:
        count = len(self.seats)
        if self._deck is None:
            pool = _symbols([card for card in self._unseen if card.kingdom == self.kingdom])
            pool = self.rng.permutation(pool, axis=1)[:, :_LARGEST_POOL]
            order = self.rng.random((self.deals, pool.shape[1]), np.float32).argsort().T
            self._deck = pool[:, order[: (AUCTIONS - self.auction) * count]]
        self.lots, self._deck = np.tile(self._deck[:, :count], self.copies), self._deck[:, count:]
        self.bidders, self.asking = np.full_like(self.hands, NOBODY), np.zeros_like(self.hands)
        self.turn, self.standing = self.pharaoh.copy(), np.zeros_like(self.pharaoh)
        self.phase = Phase.BID

    def _take_lots(self, won: Array) -> None:
        self.won = (self.lots[:, :, None] * won).sum(1, np.int32)

    def _for_all_games(self, values: object) -> Array:
        return np.repeat(np.array(values, np.int32)[..., None], self.deals * self.copies, axis=-1)

    def _load_estates(self, table: Table) -> None:
        stacks = np.zeros((3, STACKS, len(table.estates)), np.int32)
        gained = np.zeros((2, len(table.estates)), np.int32)
        for seat, estate in enumerate(table.estates):
            for index, stack in enumerate(estate.stacks):
                is_new = stack.top.kingdom == table.kingdom
                stacks[:, index, seat] = stack.top.ankhs, stack.pyramids, is_new
                gained[:, seat] += is_new * np.array([stack.top.fields, stack.top.caravans])
        self.ankhs, self.heights, covered = self._for_all_games(stacks)
        self.uncovered = covered == 0
        # Only this kingdom's cards count, since the older ones are covered before any income.
        self.fields, self.caravans = self._for_all_games(gained)
        usual = USUAL_HAND[OPENING_GOLD]
        self.hands = self._for_all_games([mask_of(e.hand) or usual for e in table.estates])

    def _load_phase(self, table: Table) -> None:
        if table.lots:
            self.lots = self._for_all_games(_symbols([lot.card for lot in table.lots]))
            bidders = [NOBODY if lot.bidder is None else lot.bidder for lot in table.lots]
            self.bidders = self._for_all_games(bidders)
            self.asking = self._for_all_games([lot.lowest_bid for lot in table.lots])
            self.turn = self._for_all_games(table.waiting[0])
            self.standing = self._for_all_games(
                sum(1 << seat for seat in bidders if seat != NOBODY)
            )
        if table.phase is Phase.COVER:
            self._take_lots(self.bidders[:, None] == self.seats)
        elif table.level:
            incomes = [table.income(seat).total for seat in range(len(self.seats))]
            self.incomes, self.phase = self._for_all_games(incomes), Phase.BUILD
            if table.phase is Phase.HAND:
                self.owing &= self.seats != table.waiting[0]
        elif table.phase is Phase.HAND:
            self.kingdom -= 1


def lowest_after(heights: Array, pyramids: Array) -> Array:
    """Return the height of the lowest stack once these pyramids are spread over the stacks."""
    total = heights.sum(0, np.int32) + pyramids
    lower_two = (total - heights.max(0)) // 2
    lowest: Array = np.minimum(np.minimum(heights.min(0) + pyramids, lower_two), total // STACKS)
    return lowest


def raised(heights: Array, pyramids: Array) -> Array:
    level = lowest_after(heights, pyramids)
    after: Array = np.maximum(heights, level)
    spare = pyramids - (after - heights).sum(0, np.int32)
    for stack in after:
        grows = (stack == level) & (spare > 0)
        stack += grows
        spare -= grows
    return after


def _symbols(cards: Sequence[Province]) -> Array:
    return np.array([(c.fields, c.ankhs, c.caravans, c.pyramids) for c in cards], np.int32).T


@cache
def _next_bidders(count: int) -> Array:
    """Tabulate whose turn it is, by the mask of seats with a standing bid and the last bidder."""
    return np.array(
        [
            [
                next((s for s in clockwise(seat, count) if not standing >> s & 1), NOBODY)
                for seat in range(count)
            ]
            for standing in range(1 << count)
        ],
        np.int32,
    )
