"""Evaluates a position without search, as the score that each seat can expect."""

import json
from collections.abc import Sequence
from functools import cache
from operator import mul

from game.base.paths import ASSETS
from game.enigma.bots import features, tally
from game.enigma.bots.features import DeckStats, Terms
from game.enigma.bots.memo import Memo
from game.enigma.bots.position import Position
from game.enigma.bots.tally import Tally
from game.enigma.bots.tiles import Variant
from game.enigma.table import TOKENS

Weights = Sequence[Sequence[Sequence[float]]]  # by tempo, horizon and feature
Tempos = tuple[int, ...]  # by seat

WEIGHTS_FILE = ASSETS / "bots" / "enigma.json"
_TIE_BREAK = 0.01  # points for a token on the map at the end, since tokens break a tie


def weights_name(variant: Variant) -> str:
    return f"{variant.scoring} {variant.seat_count}"


@cache
def tuned_weights(variant: Variant) -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))[weights_name(variant)]
    return weights


def lead(scores: Sequence[float], seat: int) -> float:
    """Return a seat's lead over the average of its rivals."""
    return (scores[seat] * len(scores) - sum(scores)) / (len(scores) - 1)


class Evaluator:
    """Evaluates positions with the weights for one order of play and number of rounds left."""

    def __init__(
        self, weights: list[list[float]], terms: Memo[Tally, list[Terms]], deck: DeckStats
    ):
        self._weights, self._terms = weights, terms
        self.worth: Memo[Tally, list[float]] = Memo(self._worth)
        supplies = [features.supply_terms(supply, deck) for supply in range(TOKENS + 1)]
        self.in_hand = [[_weigh(own, terms) for terms in supplies] for own in weights]

    def expected_scores(self, position: Position) -> list[float]:
        in_hand = map(list.__getitem__, self.in_hand, position.supply)
        systems = map(self.worth.__getitem__, position.systems)
        return list(map(sum, zip(position.scores, in_hand, *systems, strict=True)))

    def items(self, position: Position) -> list[float]:
        """Split the expected scores: all seats' points, their claimed systems, and the rest."""
        held = [0.0] * len(position.scores)
        for system in position.systems:
            for seat in {seat for seat, _ in tally.tokens_in(system)}:
                held[seat] += self.worth[system][seat]
        totals = zip(self.expected_scores(position), position.scores, held, strict=True)
        return [*position.scores, *held, *(total - a - b for total, a, b in totals)]

    def _worth(self, system: Tally) -> list[float]:
        if system & tally.GAPS:
            return list(map(_weigh, self._weights, self._terms[system]))
        return list(map(float, tally.points_in(system, len(self._weights))))


class Evaluators:
    """The evaluators for one variant and deck, by timing, and `final` for a finished game."""

    def __init__(self, variant: Variant, deck: DeckStats, weights: Weights) -> None:
        self.deck, self._weights = deck, weights
        self.terms: Memo[Tally, list[Terms]] = Memo(
            lambda system: features.system_terms(system, variant, deck)
        )
        self.by_timing: Memo[tuple[Tempos, int], Evaluator] = Memo(lambda key: self._build(*key))
        at_the_end = [0.0] * features.SUPPLY_AT + [-_TIE_BREAK / deck.density] * TOKENS
        self.final = Evaluator([at_the_end] * variant.seat_count, self.terms, deck)

    def _build(self, tempos: Tempos, horizon: int) -> Evaluator:
        blend = features.horizon_blend(horizon)
        weights = [
            [sum(map(mul, blend, column)) for column in zip(*self._weights[tempo], strict=True)]
            for tempo in tempos
        ]
        return Evaluator(weights, self.terms, self.deck)


def _weigh(weights: Sequence[float], terms: Terms) -> float:
    return sum([weights[feature] * amount for feature, amount in terms])
