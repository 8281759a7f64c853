"""Rates moves by playing each out over the same redeals of the unseen cards."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar, cast

import numpy as np

from game.amunre.bots.arrays import Array, best_rival, mask_of, picked
from game.amunre.bots.batch import NOBODY, GameBatch
from game.amunre.bots.deck_stats import DeckStats
from game.amunre.bots.duel import DuelPolicy
from game.amunre.bots.ledger import Ledger
from game.amunre.bots.policy import POINT_WORTH, Policy, tuned_weights
from game.amunre.moves import Bid, Build, Cover, PickHand
from game.amunre.table import AUCTIONS, KINGDOMS, Phase, Table, View
from game.core.move import Move

_WinningBid = tuple[int, int, int]  # a seat, the lot that it has bid on, and its gold
_Ending = tuple[_WinningBid, ...]
_Start = TypeVar("_Start")


class MoveRating(NamedTuple):
    worth: float  # the chance to win, and a little for the lead
    lead: float  # points


class Forecast(NamedTuple):
    """What a move leads to on average, with the `Ledger` entries that explain it."""

    rating: MoveRating
    entries: Array
    lot_lost: float = 0  # for a bid, the chance that the province goes to somebody else


class MoveRanking(NamedTuple):
    finalists: dict[Move, MoveRating]
    dropped: list[Move]  # the better ones first


class Search:
    """Rates one seat's moves. A playout runs to the next scoring that the move can change."""

    def __init__(self, view: View, seat: int, rng: np.random.Generator, vary_rivals: bool) -> None:
        self.view, self.seat, self.rng = view, seat, rng
        self._stats = DeckStats(view)
        table = view.table
        self._policy = DuelPolicy if len(table.estates) == 2 else Policy
        rivals = [rival for rival in range(len(table.estates)) if rival != seat]
        # A single rival needs no guessing, since the bidding against it is solved by minimax.
        self._varied_seats = rivals if vary_rivals and len(rivals) > 1 else []
        self.horizon = min(KINGDOMS - 1, table.kingdom + bool(table.level))
        self._endings: dict[Move, _Ending] = {}  # how `rate` expects a duel's bids to turn out

    def begin(self, deals: int, copies: int) -> Policy:
        games = GameBatch(self.view, self.rng, deals, copies)
        return self._policy(games, self._stats, tuned_weights(len(games.seats)), self._varied_seats)

    def finish(self, policy: Policy) -> Array:
        """Play the games out, and return the worth and the lead, by seat and game."""
        chance, points = policy.evaluate(self.horizon)
        lead = points - best_rival(points)
        return np.array([chance + POINT_WORTH * lead, lead])

    def rate(self, moves: Sequence[Move], playouts: int) -> MoveRanking:
        """Rate the moves, dropping the worse half of them after each round."""
        if self.view.table.phase is Phase.BID and len(self.view.table.estates) == 2:
            return self._rate_duel(cast(Sequence[Bid], moves), playouts)
        rounds = max(1, math.ceil(math.log2(len(moves))))
        totals, played = {move: np.zeros(2) for move in moves}, 0
        dropped: list[Move] = []
        for _ in range(rounds):
            deals = max(1, playouts // rounds // len(totals))
            means = self._play_out(list(totals), deals, self._make)
            totals = {m: totals[m] + deals * mean for m, mean in zip(totals, means, strict=True)}
            played += deals
            ranked = sorted(totals, key=lambda move: -totals[move][0])
            dropped = ranked[max(2, -(-len(totals) // 2)) :] + dropped
            totals = {move: total for move, total in totals.items() if move not in dropped}
        return MoveRanking(
            {m: MoveRating(*(sums / played).tolist()) for m, sums in totals.items()}, dropped
        )

    def forecast(self, moves: Sequence[Move], playouts: int) -> list[Forecast]:
        """Play moves out afresh with a ledger. A duel's bids must have been rated first."""
        batches = math.ceil(playouts / self._policy.largest_batch)
        outcomes, entries, lost = [], [], []
        for _ in range(batches):
            policy = self.begin(math.ceil(playouts / batches / len(moves)), len(moves))
            ledger = Ledger(policy)
            if self._endings:
                _end_auctions(policy.games, [self._endings[move] for move in moves])
            else:
                self._make(policy.games, moves)
            if counts := [move.pyramids for move in moves if isinstance(move, Build)]:
                ledger.book_builds(self.seat, [(n, self.view.table.cost(n)) for n in counts])
            lost.append(self._lots_lost(policy, moves))
            ledger.play_through(self.horizon)
            outcomes.append(_mean_by_copy(self.finish(policy)[:, self.seat], len(moves)))
            entries.append(_mean_by_copy(ledger.entries, len(moves)))
        means = zip(*(np.mean(each, 0) for each in (outcomes, entries, lost)), strict=True)
        return [Forecast(MoveRating(*rating.tolist()), *details) for rating, *details in means]

    def _lots_lost(self, policy: Policy, moves: Sequence[Move]) -> Array:
        """Finish the auction, and return how often each bid's province goes to a rival."""
        if not (lots := [move.province for move in moves if isinstance(move, Bid)]):
            return np.zeros(len(moves))
        policy.bid_to_the_end()
        buyers = picked(policy.games.bidders, policy.games.by_copy(lots))
        return _mean_by_copy(buyers != self.seat, len(moves))

    def _play_out(
        self,
        starts: Sequence[_Start],
        deals: int,
        make: Callable[[GameBatch, Sequence[_Start]], None],
    ) -> Array:
        """Return the seat's mean worth and lead after each start."""
        table = self.view.table
        all_dealt = table.lots and table.auction == AUCTIONS - 1
        deals = 1 if all_dealt and self._policy is DuelPolicy else deals  # no luck is left
        batches = math.ceil(deals * len(starts) / self._policy.largest_batch)
        means = np.zeros((len(starts), 2))
        for _ in range(batches):
            policy = self.begin(math.ceil(deals / batches), len(starts))
            make(policy.games, starts)
            means += _mean_by_copy(self.finish(policy)[:, self.seat], len(starts))
        return means / batches

    def _make(self, games: GameBatch, moves: Sequence[Move]) -> None:
        make_moves(games, self.view.table, moves)

    def _rate_duel(self, legal: Sequence[Bid], playouts: int) -> MoveRanking:
        """Rate bids for two seats, by rating every ending of the auction and then by minimax."""
        table, seat = self.view.table, self.seat
        rival = 1 - seat

        def yielding(claim: _WinningBid, gold: int = 0) -> _Ending:
            return claim, (1 - claim[0], 1 - claim[1], gold)

        def ending_of(bid: Bid) -> _Ending | None:
            other = table.lots[1 - bid.province]
            ends = other.bidder is not None
            return yielding((rival, 1 - bid.province, other.gold), bid.gold) if ends else None

        bids = [bid for bid in legal if not (ending_of(bid) and bid.gold)]
        contested = {bid.province for bid in bids if not ending_of(bid)}
        endings = [ending for bid in bids if (ending := ending_of(bid))] + [
            yielding((bidder, lot, gold))
            for lot in sorted(contested)
            for bidder in (seat, rival)
            for gold in table.estates[bidder].hand
            if gold >= table.lots[lot].lowest_bid
        ]
        means = self._play_out(endings, max(1, playouts // len(endings)), _end_auctions)
        ratings = {
            end: MoveRating(*mean.tolist()) for end, mean in zip(endings, means, strict=True)
        }

        @cache
        def after(bidder: int, lot: int, gold: int) -> _Ending:
            higher = (card for card in table.estates[1 - bidder].hand if card > gold)
            replies = [yielding((bidder, lot, gold))]
            replies += (after(1 - bidder, lot, card) for card in higher)
            return (min if bidder == seat else max)(replies, key=ratings.__getitem__)

        self._endings = {b: ending_of(b) or after(seat, b.province, b.gold) for b in legal}
        finalists: dict[Move, MoveRating] = {bid: ratings[self._endings[bid]] for bid in bids}
        return MoveRanking(finalists, [bid for bid in legal if bid not in finalists])


def _mean_by_copy(values: Array, copies: int) -> Array:
    """Average over each copy's games, which are the last axis, and put the copies first."""
    means: Array = np.moveaxis(values.reshape(*values.shape[:-1], copies, -1).mean(-1), -1, 0)
    return means


def make_moves(games: GameBatch, table: Table, moves: Sequence[Move]) -> None:
    """Make one of the moves in each copy of the games."""
    seat = moves[0].seat
    who = games.seats == seat
    match moves[0]:
        case PickHand():
            hands = [mask_of(move.gold) for move in cast(Sequence[PickHand], moves)]
            games.hands[seat] = games.by_copy(hands)
        case Bid():
            bids = games.by_copy([(bid.province, bid.gold) for bid in cast(Sequence[Bid], moves)])
            games.bid(np.arange(bids.shape[1]), *bids)
        case Cover():
            games.cover(who, games.by_copy([move.stack for move in cast(Sequence[Cover], moves)]))
        case Build():
            counts = [move.pyramids for move in cast(Sequence[Build], moves)]
            games.build(who, *games.by_copy([(count, table.cost(count)) for count in counts]))


def _end_auctions(games: GameBatch, endings: Sequence[_Ending]) -> None:
    by_lot = [sorted(ending, key=lambda claim: claim[1]) for ending in endings]
    games.bidders, _, gold = games.by_copy(by_lot)
    games.asking = gold + 1
    games.turn[:] = NOBODY
