"""Expectimax search, in which each seat that wins its tile tries a few promising layings."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from game.enigma.bots.evaluator import Evaluator, Evaluators, lead
from game.enigma.bots.features import HORIZONS
from game.enigma.bots.memo import Memo
from game.enigma.bots.position import Position
from game.enigma.bots.ranking import ASSUMED_SUPPLY, Ranker, by_gain
from game.enigma.bots.schedule import Branch, SearchNode
from game.enigma.bots.sites import TileOnSite
from game.enigma.bots.tiles import Variant

Widths = tuple[int, ...]  # how many layings to try, for each turn ahead

_ROUND_SPREAD = 0.9  # the spread of one round's points, as the scale of a logistic curve
_POINT = 0.004  # a point as a share of a win, so that a decided game is still played well
_SURE = 0.99
_NEAR_THE_END = 2  # rounds
_LOST = float("-inf")


class Evaluation(NamedTuple):
    """The value of a position, by seat.

    Each utility is the seat's chance of winning plus a little for its lead. They add up to 1.
    """

    utilities: list[float]
    leads: list[float]
    items: Sequence[float] = ()  # of the expected scores, if the search `itemises`

    def blended(self, chance: float, otherwise: "Evaluation") -> "Evaluation":
        def mix(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
            return [b + chance * (a - b) for a, b in zip(ours, theirs, strict=True)]

        return Evaluation(*map(mix, self, otherwise))


class Search:
    def __init__(self, evaluators: Evaluators, variant: Variant, goal: int, solving: float) -> None:
        self.evaluators = evaluators
        self.positions = 0  # evaluated so far
        self.itemises = False  # whether evaluations carry `Evaluator.items`, which advice needs
        self.rankers: Memo[tuple[Evaluator, int, int], Ranker] = Memo(lambda k: Ranker(*k, variant))
        self._rounds_to_goal: Memo[int, int] = Memo(
            lambda score: max(evaluators.deck.rounds_to_score(goal - score, solving), 0)
        )
        self._no_bounds = [_LOST] * variant.seat_count

    @property
    def options_evaluated(self) -> int:
        """How many pairs of a site and a tile have been evaluated, as a measure of work."""
        return sum(ranker.evaluated for ranker in self.rankers.values())

    def horizon(self, position: Position, node: SearchNode) -> int:
        """Return how many more rounds are likely to begin."""
        return min(self._rounds_to_goal[max(position.scores)], node.rounds_left, HORIZONS[-1])

    def is_over(self, position: Position, node: SearchNode) -> bool:
        return node.starts_round and not self.horizon(position, node)

    def evaluator(self, position: Position, node: SearchNode) -> Evaluator:
        if self.is_over(position, node):
            return self.evaluators.final
        return self.evaluators.by_timing[node.tempos, self.horizon(position, node)]

    def estimate(self, position: Position, node: SearchNode) -> Evaluation:
        """Evaluate a position without looking ahead."""
        self.positions += 1
        evaluator = self.evaluator(position, node)
        scores = evaluator.expected_scores(position)
        top, density = max(scores), self.evaluators.deck.density
        if self.is_over(position, node):
            ranks = position.ranks
            odds = [float(rank == max(ranks)) for rank in ranks]
        else:
            spread = _ROUND_SPREAD * density * sqrt(self.horizon(position, node) + 0.5)
            odds = [exp((score - top) / spread) for score in scores]
        leads = [lead(scores, seat) for seat in range(len(scores))]
        total, point = sum(odds), _POINT / density
        utilities = [odd / total + point * leads[seat] for seat, odd in enumerate(odds)]
        return Evaluation(utilities, leads, evaluator.items(position) if self.itemises else ())

    def evaluation(
        self,
        position: Position,
        node: SearchNode,
        widths: Widths,
        lower_bounds: list[float] | None = None,
    ) -> Evaluation:
        """Evaluate a position by searching one turn ahead for each of the `widths`.

        `lower_bounds` are the utilities that seats can get in other lines. A line that one of them
        would avoid is left unfinished, as in alpha-beta search.
        """
        if not widths or self.is_over(position, node):
            return self.estimate(position, node)
        seat, lower_bounds = node.seat, list(lower_bounds or self._no_bounds)
        enough = 1 - max(lower_bounds[:seat] + lower_bounds[seat + 1 :])
        best = missed = None
        for (_, chance, then), placement in self.promising(position, node, widths[0]):
            if chance >= _SURE:
                found = self.evaluation(position.after(placement), then, widths[1:], lower_bounds)
            else:
                missed = missed or self.evaluation(position, then, widths[1:])
                needed = _bounds_if_solved(lower_bounds, chance, missed)
                found = self.evaluation(position.after(placement), then, widths[1:], needed)
                found = found.blended(chance, missed)
            if best is None or found.utilities[seat] > best.utilities[seat]:
                best = found
                lower_bounds[seat] = max(lower_bounds[seat], best.utilities[seat])
                if best.utilities[seat] >= enough:
                    break
        assert best is not None
        return best

    def ranker(self, evaluator: Evaluator, position: Position, seat: int) -> Ranker:
        return self.rankers[evaluator, seat, min(position.supply[seat], ASSUMED_SUPPLY)]

    def promising(
        self, position: Position, node: SearchNode, width: int
    ) -> list[tuple[Branch, TileOnSite]]:
        """Return the layings to search. Near the goal they include the one that scores most now."""
        then = node.branches[0].then
        evaluator = self.evaluator(position, then)
        found = self._best(position, node, evaluator, width)
        rounds = min(self._rounds_to_goal[position.scores[node.seat]], then.rounds_left)
        if rounds <= _NEAR_THE_END and evaluator is not self.evaluators.final:
            found += [
                e for e in self._best(position, node, self.evaluators.final, 1) if e not in found
            ]
        return found

    def _best(
        self, position: Position, node: SearchNode, evaluator: Evaluator, width: int
    ) -> list[tuple[Branch, TileOnSite]]:
        ranker = self.ranker(evaluator, position, node.seat)
        sites = [
            (gain * branch.chance, branch, site)
            for branch in node.branches
            for gain, site in ranker.best_sites(position, branch.tile, width)
        ]
        sites.sort(key=by_gain, reverse=True)
        options = [
            (option[0] * branch.chance, branch, option)
            for _, branch, site in sites[:width]
            for option in ranker.options_at(site, branch.tile)[: 1 + (width > 2)]
        ]
        options.sort(key=by_gain, reverse=True)
        return [(branch, TileOnSite(*option[1:])) for _, branch, option in options[:width]]


def _bounds_if_solved(
    lower_bounds: Sequence[float], chance: float, missed: Evaluation
) -> list[float]:
    pairs = zip(lower_bounds, missed.utilities, strict=True)
    return [(bound - (1 - chance) * utility) / max(chance, 1e-9) for bound, utility in pairs]
