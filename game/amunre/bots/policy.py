"""How every seat plays in a playout, and what a position between kingdoms is worth.

The weights are tuned by self-play, with `python -m assets.bots.make.amunre`.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from game.amunre.bots.arrays import (
    GOLD_IN,
    Array,
    best_of,
    best_rival,
    card_from,
    card_up_to,
    clipped,
    offer_from,
    picked,
)
from game.amunre.bots.batch import ANKHS, CARAVANS, FIELDS, PYRAMIDS, GameBatch, lowest_after
from game.amunre.bots.deck_stats import DeckStats
from game.amunre.gold import MOST_GOLD, OPENING_GOLD
from game.amunre.table import AUCTIONS, FIELDS_FOR_BONUS, KINGDOMS, Phase
from game.base.paths import ASSETS

WEIGHTS_FILE = ASSETS / "bots" / "amunre.json"
Weights = Mapping[str, Array]  # by kingdom; in tuning, by seat and game too

POINT_WORTH = 0.02  # a point as a share of a win, so that a decided game is still played well

_PURSE_BANDS = {"small_purse": (0, 7), "middle_purse": (7, 15), "large_purse": (15, MOST_GOLD)}
_BUILDS_WEIGHED = 5
_PRICE_RAISING_WORTH = 0.02  # what it is worth to drive up the price of a lot that one will lose
_NEVER = np.float32(-1e9)


@cache
def tuned_weights(seat_count: int) -> Weights:
    weights = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))[str(seat_count)]
    return {name: np.array(values, np.float32) for name, values in weights.items()}


class Policy:
    largest_batch = 4000  # games; more would only take memory

    def __init__(
        self, games: GameBatch, stats: DeckStats, weights: Weights, varied_seats: Sequence[int] = ()
    ) -> None:
        """The `varied_seats` value lots differently in each game, as unknown players would."""
        self.games, self.stats, self.weights = games, stats, weights
        self._varied_seats = varied_seats

    def play_through(self, kingdom: int, stop_at: Phase = Phase.HAND) -> None:
        """Play on until the kingdom has been scored, or has reached the phase `stop_at`."""
        games = self.games
        while games.phase not in (Phase.HAND, stop_at) or games.kingdom < kingdom:
            match games.phase:
                case Phase.HAND:
                    games.next_kingdom()
                case Phase.BID:
                    self.bid_to_the_end()
                    games.close_auction()
                case Phase.COVER:
                    games.cover(games.owing, self._covers())
                    games.choose_pharaoh()
                case Phase.OFFER:
                    games.flood(self.offers())
                case _:
                    games.build(games.owing, *self.builds())
                    games.score()

    def assets(self) -> dict[str, Array]:
        """Return the features of what each seat takes into the next kingdom."""
        games = self.games
        gold = GOLD_IN.take(games.hands)
        return {
            "pyramids_kept": _floats(games.heights.sum(0)),
            "unevenness": np.maximum(_floats(games.heights.max(0) - games.heights.min(0)) - 1, 0),
            "ankhs_kept": _floats(games.ankhs.sum(0)) / self.stats.ankh_spread,
            "pharaoh": _floats(games.seats == games.pharaoh),
            **self._purse_assets(gold, best_rival(gold)),
        }

    def evaluate(self, kingdom: int) -> Array:
        """Play the kingdom out, and estimate each seat's chance to win and its final points."""
        self.play_through(kingdom)
        games = self.games
        points = _floats(games.scores)
        if games.kingdom == KINGDOMS - 1:
            return np.array([_floats(games.seats == games.winners()), points])
        points += sum(self._weight(name) * amount for name, amount in self.assets().items())
        odds = np.exp((points - points.max(0)) / self._weight("uncertainty"))
        return np.array([odds / odds.sum(0), points])

    def offers(self) -> Array:
        """Return each seat's offer: enough to beat the richest rival, or one to suit the flood."""
        games, weight = self.games, self._weight
        gold = _floats(GOLD_IN.take(games.hands))
        to_beat = best_rival(gold) + (games.places > 0)
        interest = _floats(games.fields) - weight("caravan_loss") * _floats(games.caravans)
        interest = (interest - interest.mean(0)) / self.stats.field_spread
        top_offer = weight("top_offer") + weight("top_offer_if_rich") * (gold >= to_beat)
        top_offer += weight("top_offer_for_flood") * interest
        top_offer -= weight("top_offer_cost") * np.minimum(gold, to_beat) / self.stats.pyramid_price
        modest = gold * (weight("share") + weight("share_spread") * (games.random_numbers() - 0.5))
        modest = np.maximum(modest + 2 * weight("flood_gold") * interest, 1)
        return offer_from(
            games.hands, np.where(games.random_numbers() < _sigmoid(top_offer), to_beat, modest)
        )

    def builds(self) -> tuple[Array, Array]:
        """Return how many pyramids each seat builds, and their cost."""
        games, stats = self.games, self.stats
        option = np.searchsorted(stats.costs, games.incomes, "right") - 1
        if games.kingdom < KINGDOMS - 1:
            option = self._best_build_option(option)
        return stats.builds.take(option), stats.costs.take(option)

    def _weight(self, name: str) -> Array:
        weight: Array = self.weights[name][self.games.kingdom]
        return weight

    def _purse_assets(self, gold: Array, richest_rival: Array) -> dict[str, Array]:
        """Return the features of a purse: its gold, and its lead over the richest rival's."""
        bands = {
            name: _floats(clipped(gold, low, high) - low) / self.stats.pyramid_price
            for name, (low, high) in _PURSE_BANDS.items()
        }
        lead = _floats(gold - richest_rival)
        richer = _sigmoid(lead / 3) - 0.5
        poverty = 1 - _floats(np.minimum(gold, richest_rival)) / MOST_GOLD
        leads = {
            "richer": richer,
            "far_richer": _sigmoid(lead / 12),
            "richer_of_few": richer * poverty,
        }
        return bands | leads

    def _best_build_option(self, dearest: Array) -> Array:
        """Choose each seat's build by the purse that it leaves against the rivals' purses.

        The rivals' purses are first guessed. All but the pharaoh then respond to those first
        choices.
        """
        games, stats = self.games, self.stats
        options = np.maximum(dearest - np.arange(_BUILDS_WEIGHED)[:, None, None], 0)
        counts = stats.builds.take(options)
        built = _floats(lowest_after(games.heights, counts))
        built += self._weight("pyramids_kept") * _floats(counts)
        purses = np.minimum(games.incomes - stats.costs.take(options), MOST_GOLD)

        gold = np.arange(MOST_GOLD + 1)
        assets = self._purse_assets(gold, gold[:, None])
        worths = np.ravel(sum(self._weight(name) * amount for name, amount in assets.items()))

        def answer(guess: Array) -> Array:
            rival = best_rival(np.where(games.owing, guess, GOLD_IN.take(games.hands)))
            return best_of(built + worths.take(rival * len(gold) + purses))

        first = answer(np.minimum(games.incomes * 2 // 3, MOST_GOLD))
        return picked(options, np.where(games.places > 0, answer(picked(purses, first)), first))

    def bid_to_the_end(self) -> None:
        """Finish the auction, each bid the least that no rival would top, up to the lot's worth."""
        games = self.games
        if (games.turn < 0).all():
            return
        gains = self._lot_worths()
        gains -= gains.min(0)
        if self._varied_seats:
            gains *= self._worth_factors()
        limits = card_up_to(games.hands, gains).astype(np.int8)
        while len(live := np.flatnonzero(games.turn >= 0)):
            seat, asking = games.turn.take(live), games.asking.take(live, 1)
            seats = games.seats
            free = (games.standing.take(live) >> seats & 1 == 0) & (seats != seat)
            rivals = free | (games.bidders.take(live, 1)[:, None] == seats)
            threat = (limits.take(live, 2) * rivals).max(1)

            own = seat * len(games.turn) + live
            safe = card_from(games.hands.take(own), np.maximum(asking, threat))
            gold = np.minimum(safe, limits.reshape(len(seats), -1).take(own, 1))
            surplus = gains.reshape(len(seats), -1).take(own, 1) - _floats(gold)
            surplus = np.where(
                gold < safe, _PRICE_RAISING_WORTH * (surplus + _floats(gold)), surplus
            )
            lot = best_of(surplus + _NEVER * (gold < asking))
            games.bid(live, lot, picked(gold, lot))

    def _worth_factors(self) -> Array:
        """Draw how much each varied seat likes to spend, times how much it likes each lot."""
        games = self.games
        spending, *likings = (games.random_numbers() - 0.5 for _ in range(1 + len(games.seats)))
        is_varied = np.isin(games.seats, self._varied_seats)
        factors: Array = np.exp((spending + np.array(likings)) * is_varied)
        return factors

    def _lot_worths(self) -> Array:
        """Return what each lot is worth to each seat, in gold."""
        games, stats, weight = self.games, self.stats, self._weight
        lots, rivals = _floats(games.lots[:, :, None]), len(games.seats) - 1
        to_come = AUCTIONS - games.auction - 1
        uncertainty = 0.3 + to_come**0.5

        fields = _floats(games.fields) + (to_come * stats.fields - FIELDS_FOR_BONUS + 0.5)
        bonus = _sigmoid((fields + lots[FIELDS]) / (uncertainty * stats.field_spread))
        ankhs = _floats((games.ankhs * ~games.uncovered).sum(0))
        edge = lots[ANKHS] - (lots[ANKHS].sum(0) - lots[ANKHS]) / rivals
        edge = edge + ankhs + 0.4 * _floats(games.seats == games.pharaoh) - 0.2
        most = _sigmoid((edge - best_rival(ankhs)) / (uncertainty * stats.ankh_spread))
        not_fewest = _sigmoid((edge + best_rival(-ankhs)) / (uncertainty * stats.ankh_spread))
        pyramids = weight("pyramid") * lots[PYRAMIDS] + weight("field_bonus") * bonus
        pyramids += weight("most_ankhs") * most + weight("not_fewest") * not_fewest
        pyramids += weight("ankh") * lots[ANKHS] / stats.ankh_spread

        worths = stats.pyramid_price * pyramids + 2 * weight("field") * lots[FIELDS]
        worths += lots[CARAVANS] * (5 * weight("caravan") + weight("caravans") * games.caravans)
        worths += weight("rival_worth") * (
            (worths.sum(1, keepdims=True) - worths) / rivals - worths
        )
        gold = _floats(GOLD_IN.take(games.hands)) / OPENING_GOLD
        spending = weight("spend") + weight("spend_early") * to_come / 2
        lead = gold - best_rival(gold)
        ahead = _sigmoid(lead * OPENING_GOLD / 3)
        spending += weight("spend_wealth") * gold + weight("spend_lead") * lead
        spending += weight("spend_ahead") * ahead + weight("spend_close") * 4 * ahead * (1 - ahead)
        return _floats(worths * np.exp(spending))

    def _covers(self) -> Array:
        games = self.games
        loss = _floats(games.heights) * (_floats(games.won[PYRAMIDS]) - 0.3)
        loss += self._weight("keep_ankhs") * _floats(games.ankhs)
        return best_of(_NEVER * ~games.uncovered - loss)


def _floats(values: Array) -> Array:
    return values.astype(np.float32, copy=False)


def _sigmoid(edge: Array) -> Array:
    """An S-curve from 0 to 1 that is cheaper than the logistic."""
    chance: Array = 0.5 + 0.5 * edge / np.sqrt(1 + edge * edge)
    return chance
