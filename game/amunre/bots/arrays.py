"""Helpers for arrays whose last axis is the game, and tables indexed by a hand's bit mask."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.amunre.gold import GOLD_CARDS, MOST_GOLD, Cards, best_hand

Array = NDArray[Any]
NO_CARD = 99

_HANDS = np.arange(1 << len(GOLD_CARDS))
_GOLD = np.array(GOLD_CARDS)
_HOLDS = (_HANDS[:, None] >> _GOLD & 1).astype(bool)


def mask_of(hand: Cards) -> int:
    return sum(1 << card for card in hand)


def best_of(scores: Array) -> Array:
    """Return `argmax` along the first axis, several times more quickly when that axis is short."""
    best, index = scores[0], np.zeros(scores.shape[1:], np.int32)
    for rank in range(1, len(scores)):
        index = np.maximum(index, (scores[rank] > best) * np.int32(rank))
        best = np.maximum(best, scores[rank])
    return index


def picked(options: Array, index: Array) -> Array:
    """Return, for each game, the entry along the first axis that the index names."""
    flat: Array = options.reshape(-1).take(index.reshape(-1) * index.size + np.arange(index.size))
    return flat.reshape(index.shape)


def best_rival(values: Array) -> Array:
    """Return, for each seat, the greatest value among the other seats."""
    best: Array = values.take(_rivals(len(values)), 0).max(0)
    return best


def clipped(values: Array, low: int, high: int) -> Array:
    """Return `np.clip`, without the checks that take most of its time on a small batch."""
    within: Array = np.minimum(np.maximum(values, low), high)
    return within


@cache
def _rivals(count: int) -> Array:
    """Tabulate the seats that follow each seat, by distance and seat."""
    return (np.arange(1, count)[:, None] + np.arange(count)) % count


def _by_hand_and_gold(table: Array) -> Callable[[Array, Array], Array]:
    flat, width = table.astype(np.int32).reshape(-1), table.shape[1]

    def look_up(hands: Array, gold: Array) -> Array:
        found: Array = flat.take(hands * width + clipped(gold, 0, width - 1).astype(np.int32))
        return found

    return look_up


def _cheapest_offers() -> Array:
    """Tabulate the least offer of at least each amount, by hand, or else the whole hand."""
    parts = (_HANDS[:, None] & _HANDS) == _HANDS
    offers = np.empty((len(_HANDS), MOST_GOLD + 1), int)
    cheapest = GOLD_IN
    for gold in reversed(range(MOST_GOLD + 1)):
        cheapest = np.where(parts[:, gold == GOLD_IN].any(axis=1), gold, cheapest)
        offers[:, gold] = cheapest
    return offers


GOLD_IN: Array = (_HOLDS @ _GOLD).astype(np.int32)
USUAL_HAND: Array = np.array([mask_of(best_hand(gold)) for gold in range(MOST_GOLD + 1)], np.int32)

_LIMITS = np.arange(len(GOLD_CARDS) + 1)[:, None]
card_from = _by_hand_and_gold(np.where(_HOLDS[:, None] & (_GOLD >= _LIMITS), _GOLD, NO_CARD).min(2))
card_up_to = _by_hand_and_gold(np.where(_HOLDS[:, None] & (_GOLD <= _LIMITS), _GOLD, 0).max(2))
offer_from = _by_hand_and_gold(_cheapest_offers())
