"""The playout policy for two seats, which solves each offering as a zero-sum game.

The offering decides what gold is worth, and no heuristic comes near its mixed strategies.
"""

from functools import cache

import numpy as np

from game.amunre.bots.arrays import GOLD_IN, Array, offer_from, picked
from game.amunre.bots.policy import POINT_WORTH, Policy
from game.amunre.gold import MOST_GOLD
from game.amunre.table import Phase

CHOICES = 7  # amounts weighed for each seat
_ROUNDS = 20


class DuelPolicy(Policy):
    largest_batch = 300

    def offers(self) -> Array:
        amounts, mixes, _ = self._solve()
        drawn = (mixes.cumsum(0)[:-1] < self.games.random_numbers()).sum(0)
        return picked(amounts, drawn)

    def evaluate(self, kingdom: int) -> Array:
        self.play_through(kingdom, stop_at=Phase.OFFER)
        if self.games.phase is not Phase.OFFER:
            return super().evaluate(kingdom)
        _, mixes, outcomes = self._solve()
        expected: Array = (outcomes * (mixes[:, None, 0] * mixes[None, :, 1])).sum((2, 3))
        return expected

    def _solve(self) -> tuple[Array, Array, Array]:
        """Return the amounts and their shares, by choice and seat, and each pair's outcome."""
        hands = self.games.hands
        to_beat = GOLD_IN.take(hands[::-1]) + (self.games.places > 0)
        amounts = np.concatenate([_spread_of_offers()[:, hands], [offer_from(hands, to_beat)]])
        pairs = np.broadcast_arrays(amounts[:, None, 0], amounts[None, :, 1])
        after = Policy(self.games.repeated(CHOICES**2), self.stats, self.weights)
        after.games.flood(np.reshape(pairs, (2, -1)))
        outcomes = after.evaluate(self.games.kingdom).reshape(2, 2, CHOICES, CHOICES, -1)
        chance, points = outcomes
        return amounts, _equilibria(chance[0] + POINT_WORTH * (points[0] - points[1])), outcomes


def thin_out(amounts: list[int]) -> None:
    """Remove the amount with the closest neighbours, but never the two smallest or the largest."""
    del amounts[min(range(2, len(amounts) - 1), key=lambda i: amounts[i + 1] - amounts[i - 1])]


@cache
def _spread_of_offers() -> Array:
    """Tabulate a spread of amounts to offer, by choice and hand."""
    hands, rows = np.arange(len(GOLD_IN))[:, None], []
    for offers in offer_from(hands, np.arange(MOST_GOLD + 1)).tolist():
        amounts = sorted(set(offers))
        while len(amounts) >= CHOICES:
            thin_out(amounts)
        rows.append((amounts * CHOICES)[: CHOICES - 1])
    return np.array(rows, np.int32).T


def _equilibria(worths: Array) -> Array:
    """Solve many zero-sum games at once by regret matching. `worths` are the first seat's."""
    tables = worths, -worths.swapaxes(0, 1)
    mixes = np.full((2, *worths.shape[1:]), 1 / CHOICES, np.float32)
    regrets, sums = np.zeros_like(mixes), np.zeros_like(mixes)
    for number in range(1, _ROUNDS + 1):
        for seat, table in enumerate(tables):
            results = np.einsum("ijg,jg->ig", table, mixes[1 - seat])
            gains = results - (results * mixes[seat]).sum(0)
            regrets[seat] = np.maximum(regrets[seat] + gains, 1e-9)
            # Counting the latest gains twice anticipates the next round, and converges sooner.
            predicted = np.maximum(regrets[seat] + gains, 1e-9)
            mixes[seat] = predicted / predicted.sum(0)
        sums += number**2 * mixes
    shares: Array = (sums / sums.sum(1, keepdims=True)).swapaxes(0, 1)
    return shares
