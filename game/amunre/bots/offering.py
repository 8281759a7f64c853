"""Solves the sealed offering for a mixed strategy, so that no rival can predict the offer."""

import math
from dataclasses import dataclass
from functools import reduce

import numpy as np

from game.amunre.bots.arrays import Array
from game.amunre.bots.duel import thin_out
from game.amunre.bots.ledger import Ledger
from game.amunre.bots.search import Forecast, MoveRating, Search
from game.amunre.gold import selections

_RARE = 0.03  # a smaller probability in the mixed strategy is only the solver's noise


@dataclass(frozen=True)
class OfferOutcome:
    """The expected result of offering one amount, against the rivals' mixed strategies."""

    share: float  # how often to offer it
    forecast: Forecast
    level: int  # the likeliest flood
    favour: int  # the likeliest number of pyramids


def solve_offering(search: Search, most_outcomes: int, rounds: int) -> dict[int, OfferOutcome]:
    seat = search.seat
    amounts = _amounts(search, most_outcomes)
    shape = tuple(map(len, amounts))
    offers = np.array(np.meshgrid(*amounts, indexing="ij"), np.int32).reshape(len(shape), -1)
    policy = search.begin(1, offers.shape[1])
    ledger = Ledger(policy)
    ledger.flood(offers)
    ledger.play_through(search.horizon)
    level, favour = np.asarray(policy.games.level), policy.games.favours[seat]
    worths, leads = search.finish(policy)
    mixes = _equilibrium(worths.reshape(-1, *shape), rounds)
    rivals = reduce(
        np.multiply.outer, [*mixes[:seat], np.ones_like(mixes[seat]), *mixes[seat + 1 :]]
    )
    shares = mixes[seat] * (mixes[seat] >= min(_RARE, mixes[seat].max()))

    def outcome(gold: int, share: float) -> OfferOutcome:
        games = np.flatnonzero(offers[seat] == gold)
        chances = rivals.reshape(-1)[games]
        rating = MoveRating(
            float(worths[seat, games] @ chances), float(leads[seat, games] @ chances)
        )
        forecast = Forecast(rating, ledger.entries[..., games] @ chances)
        likeliest = (int(np.bincount(each[games], chances).argmax()) for each in (level, favour))
        return OfferOutcome(share, forecast, *likeliest)

    return {gold: outcome(gold, float(shares[index])) for index, gold in enumerate(amounts[seat])}


def _amounts(search: Search, most_outcomes: int) -> list[list[int]]:
    """Return the amounts that each seat can offer, thinning the rivals' if there are too many."""
    estates = search.view.table.estates
    amounts = [sorted({sum(cards) for cards in selections(estate.hand)}) for estate in estates]
    rivals = [each for seat, each in enumerate(amounts) if seat != search.seat]
    while math.prod(map(len, amounts)) > most_outcomes and len(longest := max(rivals, key=len)) > 3:
        thin_out(longest)
    return amounts


def _equilibrium(worths: Array, rounds: int) -> list[Array]:
    """Return each seat's mixed strategy, by regret matching that weights later rounds more."""
    tables = [_seat_first(worth, seat) for seat, worth in enumerate(worths)]
    mixes = [np.full(len(table), 1 / len(table), np.float32) for table in tables]
    regrets, sums = [0 * mix for mix in mixes], [0 * mix for mix in mixes]
    for number in range(1, rounds + 1):
        for seat, table in enumerate(tables):
            results = _against(table, mixes, seat)
            regrets[seat] = np.maximum(regrets[seat] + results - results @ mixes[seat], 0)
            if (total := regrets[seat].sum()) > 0:
                mixes[seat] = regrets[seat] / total
            sums[seat] += number**2 * mixes[seat]
    return [total / total.sum() for total in sums]


def _seat_first(outcomes: Array, seat: int) -> Array:
    return np.moveaxis(outcomes, seat, 0).reshape(outcomes.shape[seat], -1).astype(np.float32)


def _against(table: Array, mixes: list[Array], seat: int) -> Array:
    """Return the mean outcome of each of a seat's offers, against the other seats' strategies."""
    others = (mix for other, mix in enumerate(mixes) if other != seat)
    means: Array = table @ reduce(np.multiply.outer, others).reshape(-1)
    return means
