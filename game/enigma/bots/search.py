"""Looks ahead: each seat in turn makes the best of a few promising layings, if it wins its tile."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from game.enigma.bots.evaluator import Evaluator, Panel, lead
from game.enigma.bots.features import HORIZONS
from game.enigma.bots.memo import Memo
from game.enigma.bots.position import Position
from game.enigma.bots.ranking import SOME, Ranker, by_gain
from game.enigma.bots.schedule import Branch, SearchNode
from game.enigma.bots.sites import Placement
from game.enigma.bots.tiles import Variant

Widths = tuple[int, ...]  # how many layings to try, for each turn ahead

_LUCK = 0.9  # the points that a round's luck is worth, as the scale of a logistic curve
_POINT = 0.004  # of a win, so that a game which is as good as decided is still played properly
_SURE = 0.99
_NEAR_THE_END = 2  # rounds
_LOST = float("-inf")


class Outlook(NamedTuple):
    """By seat. The merits add up to 1: each is a chance of winning, and a little for the lead."""

    merits: list[float]
    leads: list[float]

    def blended(self, chance: float, otherwise: "Outlook") -> "Outlook":
        def mix(ours: list[float], theirs: list[float]) -> list[float]:
            return [b + chance * (a - b) for a, b in zip(ours, theirs, strict=True)]

        return Outlook(*map(mix, self, otherwise))


class Search:
    def __init__(self, panel: Panel, variant: Variant, goal: int, solving: float) -> None:
        self.panel = panel
        self.positions = 0  # judged so far
        self.rankers: Memo[tuple[Evaluator, int, int], Ranker] = Memo(lambda k: Ranker(*k, variant))
        self._rounds_to_goal: Memo[int, int] = Memo(
            lambda score: max(panel.deck.rounds_to_score(goal - score, solving), 0)
        )
        self._no_floors = [_LOST] * variant.seat_count

    @property
    def options_judged(self) -> int:
        """A measure of the work done so far."""
        return sum(ranker.judged for ranker in self.rankers.values())

    def horizon(self, position: Position, stage: SearchNode) -> int:
        """How many more rounds are likely to begin."""
        return min(self._rounds_to_goal[max(position.scores)], stage.rounds_left, HORIZONS[-1])

    def is_over(self, position: Position, stage: SearchNode) -> bool:
        return stage.starts_round and not self.horizon(position, stage)

    def judge(self, position: Position, stage: SearchNode) -> Evaluator:
        if self.is_over(position, stage):
            return self.panel.final
        return self.panel.judges[stage.tempos, self.horizon(position, stage)]

    def glance(self, position: Position, stage: SearchNode) -> Outlook:
        self.positions += 1
        scores = self.judge(position, stage).expected_scores(position)
        top, richness = max(scores), self.panel.deck.richness
        if self.is_over(position, stage):
            ranks = list(zip(position.scores, (-tokens for tokens in position.supply), strict=True))
            odds = [float(rank == max(ranks)) for rank in ranks]
        else:
            luck = _LUCK * richness * sqrt(self.horizon(position, stage) + 0.5)
            odds = [exp((score - top) / luck) for score in scores]
        leads = [lead(scores, seat) for seat in range(len(scores))]
        total, point = sum(odds), _POINT / richness
        return Outlook([odd / total + point * leads[seat] for seat, odd in enumerate(odds)], leads)

    def outlook(
        self,
        position: Position,
        stage: SearchNode,
        widths: Widths,
        floors: list[float] | None = None,
    ) -> Outlook:
        """`floors` are the merits that seats can get in other lines. A line that one of them
        would avoid is left unfinished, as in alpha-beta search."""
        if not widths or self.is_over(position, stage):
            return self.glance(position, stage)
        seat, floors = stage.seat, list(floors or self._no_floors)
        enough = 1 - max(floors[:seat] + floors[seat + 1 :])
        best = missed = None
        for (_, chance, then), placement in self.promising(position, stage, widths[0]):
            if chance >= _SURE:
                found = self.outlook(position.after(placement), then, widths[1:], floors)
            else:
                missed = missed or self.outlook(position, then, widths[1:])
                needed = _floors_if_solved(floors, chance, missed)
                found = self.outlook(position.after(placement), then, widths[1:], needed)
                found = found.blended(chance, missed)
            if best is None or found.merits[seat] > best.merits[seat]:
                best = found
                floors[seat] = max(floors[seat], best.merits[seat])
                if best.merits[seat] >= enough:
                    break
        assert best is not None
        return best

    def ranker(self, judge: Evaluator, position: Position, seat: int) -> Ranker:
        return self.rankers[judge, seat, min(position.supply[seat], SOME)]

    def promising(
        self, position: Position, stage: SearchNode, width: int
    ) -> list[tuple[Branch, Placement]]:
        """Near the end they include the one with most points now, which may finish the game."""
        then = stage.branches[0].then
        judge = self.judge(position, then)
        found = self._best(position, stage, judge, width)
        rounds = min(self._rounds_to_goal[position.scores[stage.seat]], then.rounds_left)
        if rounds <= _NEAR_THE_END and judge is not self.panel.final:
            found += [e for e in self._best(position, stage, self.panel.final, 1) if e not in found]
        return found

    def _best(
        self, position: Position, stage: SearchNode, judge: Evaluator, width: int
    ) -> list[tuple[Branch, Placement]]:
        ranker = self.ranker(judge, position, stage.seat)
        sites = [
            (gain * branch.chance, branch, site)
            for branch in stage.branches
            for gain, site in ranker.best_sites(position, branch.tile, width)
        ]
        sites.sort(key=by_gain, reverse=True)
        options = [
            (option[0] * branch.chance, branch, option)
            for _, branch, site in sites[:width]
            for option in ranker.options_at(site, branch.tile)[: 1 + (width > 2)]
        ]
        options.sort(key=by_gain, reverse=True)
        return [(branch, Placement(*option[1:])) for _, branch, option in options[:width]]


def _floors_if_solved(floors: Sequence[float], chance: float, missed: Outlook) -> list[float]:
    pairs = zip(floors, missed.merits, strict=True)
    return [(floor - (1 - chance) * merit) / max(chance, 1e-9) for floor, merit in pairs]
