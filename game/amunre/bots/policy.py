"""How every seat plays in a playout, and what a position between kingdoms is worth.

The weights are tuned by self-play, with `python -m assets.bots.make.amunre`.
"""

import json
from collections.abc import Mapping
from functools import cache

import numpy as np

from game.amunre.bots.arrays import (
    GOLD_IN,
    Array,
    best_of,
    best_rival,
    card_from,
    card_up_to,
    offer_from,
    picked,
)
from game.amunre.bots.games import ANKHS, CARAVANS, FIELDS, PYRAMIDS, Games, lowest_after
from game.amunre.bots.market import Market
from game.amunre.gold import MOST_GOLD, OPENING_GOLD
from game.amunre.table import AUCTIONS, FIELDS_FOR_BONUS, KINGDOMS, Phase
from game.base.paths import ASSETS

WEIGHTS_FILE = ASSETS / "bots" / "amunre.json"
Weights = Mapping[str, Array]  # by kingdom; in tuning, by seat and game too

POINT_WORTH = 0.02  # of a win, so that a game that is won or lost is still played well

_PURSE_BANDS = {"small_purse": (0, 7), "middle_purse": (7, 15), "large_purse": (15, MOST_GOLD)}
_BUILDS_WEIGHED = 5
_PUSH = 0.02  # what it is worth to drive up the price of a lot that one will lose
_NEVER = np.float32(-1e9)


@cache
def tuned_weights(seat_count: int) -> Weights:
    weights = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))[str(seat_count)]
    return {name: np.array(values, np.float32) for name, values in weights.items()}


class Policy:
    largest_batch = 4000  # games; more would only take memory

    def __init__(self, games: Games, market: Market, weights: Weights) -> None:
        self.games, self.market, self.weights = games, market, weights

    def play_through(self, kingdom: int, stop_at: Phase = Phase.HAND) -> None:
        """Play on until that kingdom has been scored, or has come to the phase."""
        games = self.games
        while games.phase not in (Phase.HAND, stop_at) or games.kingdom < kingdom:
            match games.phase:
                case Phase.HAND:
                    games.next_kingdom()
                case Phase.BID:
                    self._bid_to_the_end()
                    games.close_auction()
                case Phase.COVER:
                    games.cover(games.owing, self._covers())
                    games.crown()
                case Phase.OFFER:
                    games.flood(self.offers())
                case _:
                    games.build(games.owing, *self.builds())
                    games.score()

    def assets(self) -> dict[str, Array]:
        """What each seat takes into the next kingdom."""
        games = self.games
        gold = GOLD_IN.take(games.hands)
        return {
            "pyramids_kept": _real(games.heights.sum(0)),
            "unevenness": np.maximum(_real(games.heights.max(0) - games.heights.min(0)) - 1, 0),
            "ankhs_kept": _real(games.ankhs.sum(0)) / self.market.ankh_spread,
            "crown": _real(games.seats == games.pharaoh),
            **self._purse_assets(gold, best_rival(gold)),
        }

    def judge(self, kingdom: int) -> Array:
        """Play the kingdom out. Then each seat's chance to win, and its final points, roughly."""
        self.play_through(kingdom)
        games = self.games
        points = _real(games.scores)
        if games.kingdom == KINGDOMS - 1:
            return np.array([_real(games.seats == games.winners()), points])
        points += sum(self._weight(name) * amount for name, amount in self.assets().items())
        odds = np.exp((points - points.max(0)) / self._weight("doubt"))
        return np.array([odds / odds.sum(0), points])

    def offers(self) -> Array:
        """Either enough to beat the richest rival, or an amount that suits the flood."""
        games, weight = self.games, self._weight
        gold = _real(GOLD_IN.take(games.hands))
        to_beat = best_rival(gold) + (games.places > 0)
        interest = _real(games.fields) - weight("caravan_fear") * _real(games.caravans)
        interest = (interest - interest.mean(0)) / self.market.field_spread
        zeal = weight("zeal") + weight("zeal_if_rich") * (gold >= to_beat)
        zeal += weight("zeal_for_flood") * interest
        zeal -= weight("thrift") * np.minimum(gold, to_beat) / self.market.price
        modest = gold * (weight("share") + weight("share_spread") * (games.luck() - 0.5))
        modest = np.maximum(modest + 2 * weight("flood_gold") * interest, 1)
        return offer_from(games.hands, np.where(games.luck() < _likely(zeal), to_beat, modest))

    def builds(self) -> tuple[Array, Array]:
        """How many pyramids each seat builds, and their cost."""
        games, market = self.games, self.market
        option = np.searchsorted(market.costs, games.incomes, "right") - 1
        if games.kingdom < KINGDOMS - 1:
            option = self._thrifty_option(option)
        return market.builds.take(option), market.costs.take(option)

    def _weight(self, name: str) -> Array:
        weight: Array = self.weights[name][self.games.kingdom]
        return weight

    def _purse_assets(self, gold: Array, richest_rival: Array) -> dict[str, Array]:
        """Gold counts for itself, and for the favour and the lots that the richest can force."""
        bands = {
            name: _real(np.clip(gold, low, high) - low) / self.market.price
            for name, (low, high) in _PURSE_BANDS.items()
        }
        lead = _real(gold - richest_rival)
        richer = _likely(lead / 3) - 0.5
        poverty = 1 - _real(np.minimum(gold, richest_rival)) / MOST_GOLD
        leads = {
            "richer": richer,
            "far_richer": _likely(lead / 12),
            "richer_of_few": richer * poverty,
        }
        return bands | leads

    def _thrifty_option(self, dearest: Array) -> Array:
        """Each seat guesses its rivals' purses. All but the pharaoh then answer those choices."""
        games, market = self.games, self.market
        options = np.maximum(dearest - np.arange(_BUILDS_WEIGHED)[:, None, None], 0)
        counts = market.builds.take(options)
        built = _real(lowest_after(games.heights, counts))
        built += self._weight("pyramids_kept") * _real(counts)
        purses = np.minimum(games.incomes - market.costs.take(options), MOST_GOLD)

        gold = np.arange(MOST_GOLD + 1)
        assets = self._purse_assets(gold, gold[:, None])
        worths = np.ravel(sum(self._weight(name) * amount for name, amount in assets.items()))

        def answer(guess: Array) -> Array:
            rival = best_rival(np.where(games.owing, guess, GOLD_IN.take(games.hands)))
            return best_of(built + worths.take(rival * len(gold) + purses))

        first = answer(np.minimum(games.incomes * 2 // 3, MOST_GOLD))
        return picked(options, np.where(games.places > 0, answer(picked(purses, first)), first))

    def _bid_to_the_end(self) -> None:
        """Bid the least that no rival would top, or else as much as the lot is worth."""
        games = self.games
        if (games.turn < 0).all():
            return
        gains = self._lot_worths()
        gains -= gains.min(0)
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
            surplus = gains.reshape(len(seats), -1).take(own, 1) - _real(gold)
            surplus = np.where(gold < safe, _PUSH * (surplus + _real(gold)), surplus)
            lot = best_of(surplus + _NEVER * (gold < asking))
            games.bid(live, lot, picked(gold, lot))

    def _lot_worths(self) -> Array:
        """In gold, by lot and seat."""
        games, market, weight = self.games, self.market, self._weight
        lots, rivals = _real(games.lots[:, :, None]), len(games.seats) - 1
        to_come = AUCTIONS - games.auction - 1
        doubt = 0.3 + to_come**0.5

        fields = _real(games.fields) + (to_come * market.fields - FIELDS_FOR_BONUS + 0.5)
        bonus = _likely((fields + lots[FIELDS]) / (doubt * market.field_spread))
        ankhs = _real((games.ankhs * ~games.uncovered).sum(0))
        edge = lots[ANKHS] - (lots[ANKHS].sum(0) - lots[ANKHS]) / rivals
        edge = edge + ankhs + 0.4 * _real(games.seats == games.pharaoh) - 0.2
        most = _likely((edge - best_rival(ankhs)) / (doubt * market.ankh_spread))
        not_fewest = _likely((edge + best_rival(-ankhs)) / (doubt * market.ankh_spread))
        pyramids = weight("pyramid") * lots[PYRAMIDS] + weight("field_bonus") * bonus
        pyramids += weight("most_ankhs") * most + weight("not_fewest") * not_fewest
        pyramids += weight("ankh") * lots[ANKHS] / market.ankh_spread

        worths = market.price * pyramids + 2 * weight("field") * lots[FIELDS]
        worths += lots[CARAVANS] * (5 * weight("caravan") + weight("caravans") * games.caravans)
        worths += weight("spite") * ((worths.sum(1, keepdims=True) - worths) / rivals - worths)
        gold = _real(GOLD_IN.take(games.hands)) / OPENING_GOLD
        spending = weight("spend") + weight("spend_early") * to_come / 2
        lead = gold - best_rival(gold)
        ahead = _likely(lead * OPENING_GOLD / 3)
        spending += weight("spend_wealth") * gold + weight("spend_lead") * lead
        spending += weight("spend_ahead") * ahead + weight("spend_close") * 4 * ahead * (1 - ahead)
        return _real(worths * np.exp(spending))

    def _covers(self) -> Array:
        games = self.games
        loss = _real(games.heights) * (_real(games.won[PYRAMIDS]) - 0.3)
        loss += self._weight("keep_ankhs") * _real(games.ankhs)
        return best_of(_NEVER * ~games.uncovered - loss)


def _real(values: Array) -> Array:
    return values.astype(np.float32, copy=False)


def _likely(edge: Array) -> Array:
    """An S-curve from 0 to 1 that is cheaper than the logistic."""
    chance: Array = 0.5 + 0.5 * edge / np.sqrt(1 + edge * edge)
    return chance
