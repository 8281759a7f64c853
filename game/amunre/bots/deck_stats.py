"""Statistics of the deck and cost table in play, which let the same weights suit edited ones."""

from statistics import fmean

import numpy as np

from game.amunre.bots.batch import UNREACHABLE
from game.amunre.bots.heuristic import CARAVAN_CHANCE, TYPICAL_FLOOD
from game.amunre.estate import CARAVAN_GOLD, STACKS
from game.amunre.table import View

_CHEAPEST, _DEAREST = 1.5, 14.0  # gold for a pyramid; beyond these, favours set its price
_LEAST_SPREAD = 0.3


class DeckStats:
    def __init__(self, view: View) -> None:
        table = view.table
        owned = (card for estate in table.estates for s in estate.stacks for card in s.cards)
        cards = [*view.unseen, *owned, *(lot.card for lot in table.lots)]
        self.fields = fmean(card.fields for card in cards)
        self.field_spread = max(_LEAST_SPREAD, float(np.std([card.fields for card in cards])))
        self.ankh_spread = max(_LEAST_SPREAD, float(np.std([card.ankhs for card in cards])))

        costs = [0, *(min(cost, UNREACHABLE) for cost in table.costs)]
        # An edited table may sell more for less, and then the smaller build is never made.
        worthwhile = [n for n, cost in enumerate(costs) if all(cost < c for c in costs[n + 1 :])]
        self.builds = np.array(worthwhile, np.int32)
        self.costs = np.array([costs[count] for count in worthwhile], np.int32)

        caravan_gold = fmean(card.caravans for card in cards) * CARAVAN_GOLD * CARAVAN_CHANCE
        self.pyramid_price = self._price_at(STACKS * (self.fields * TYPICAL_FLOOD + caravan_gold))

    def _price_at(self, income: float) -> float:
        """Return the gold that one more pyramid costs, around this income."""
        half, more = np.interp((income / 2, income * 1.5), self.costs, self.builds)
        return float(np.clip(income / max(more - half, 1e-6), _CHEAPEST, _DEAREST))
