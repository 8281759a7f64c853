"""Monte Carlo playouts, for three or more seats, where the rivals' moves cannot be foreseen."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from game.enigma.bots.memo import Memo
from game.enigma.bots.position import Position
from game.enigma.bots.schedule import SearchNode
from game.enigma.bots.search import Evaluation, Search
from game.enigma.bots.sites import TileOnSite
from game.enigma.bots.tiles import StudiedTile

_Candidate = TypeVar("_Candidate")

SAMPLES_BY_ROUND = (8, 8, 16, 16)  # the worse half of the moves is dropped after each round
MOST_OPTIONS = 10_000  # pairs of a site and a tile evaluated, after which no sample is begun
_ESTIMATE_WEIGHT = 6  # how many samples a move's static estimate counts as
_RIVAL_ERROR = 0.5  # points by which a rival misjudges a square or a chamber
_RIVAL_SITES = 4


class Start(NamedTuple):
    """The position after a candidate move, with its static estimate."""

    position: Position
    node: SearchNode
    estimate: Evaluation


class _Sample:
    """One draw of all that is left to chance. Every move is played out on the same draw."""

    def __init__(
        self, tiles: Sequence[StudiedTile], chambers: int, error: float, rng: Random
    ) -> None:
        # Each draw has a seed of its own, so a move's result is the same whatever else is tried.
        seed = rng.random()
        self.tops = tuple(Random(seed).choices(tiles, k=chambers))
        self.errors: Memo[Hashable, float] = Memo(lambda k: Random(f"{seed}{k}").gauss(0, error))
        self.races: Memo[Hashable, float] = Memo(lambda key: Random(f"{seed}{key}").random())


class Playouts:
    def __init__(
        self, search: Search, seat: int, tiles: Sequence[StudiedTile], rng: Random
    ) -> None:
        self._search, self._seat, self._tiles, self._rng = search, seat, tiles, rng

    def best(self, starts: Mapping[_Candidate, Start]) -> _Candidate:
        """Return the candidate that does best, found by successive halving."""
        totals = {
            each: _ESTIMATE_WEIGHT * start.estimate.utilities[self._seat]
            for each, start in starts.items()
        }
        for samples in SAMPLES_BY_ROUND:
            if len(totals) == 1:
                break
            for _ in range(samples):
                if self._search.options_evaluated > MOST_OPTIONS:
                    break
                evaluations = self._play_one_sample([starts[each] for each in totals])
                for each, evaluation in zip(totals, evaluations, strict=True):
                    totals[each] += evaluation.utilities[self._seat]
            ranked = sorted(totals, key=totals.__getitem__, reverse=True)
            totals = {each: totals[each] for each in ranked[: max(2, (len(ranked) + 1) // 2)]}
        return next(iter(totals))

    def evaluations(self, starts: Sequence[Start]) -> list[Evaluation]:
        """Return the mean evaluation of each start."""
        means = [start.estimate for start in starts]
        for done in range(sum(SAMPLES_BY_ROUND) // 2):
            pairs = zip(self._play_one_sample(starts), means, strict=True)
            means = [new.blended(1 / (_ESTIMATE_WEIGHT + done + 1), mean) for new, mean in pairs]
        return means

    def _play_one_sample(self, starts: Sequence[Start]) -> list[Evaluation]:
        error = _RIVAL_ERROR * self._search.evaluators.deck.density
        chambers = max(len(start.node.piles) for start in starts)
        sample = _Sample(self._tiles, chambers, error, self._rng)
        evaluations = [self._play(start.position, start.node, sample) for start in starts]
        for ranker in self._search.rankers.values():
            ranker.forget_options()
        return evaluations

    def _play(self, position: Position, node: SearchNode, sample: _Sample) -> Evaluation:
        """Play to the end of the next round, and evaluate the position."""
        for _ in range(1 if node.starts_round else 2):
            if self._search.is_over(position, node):
                break
            for seat in node.seats_to_lay:
                if seat not in node.held:
                    node = node.taking(seat, self._chamber(position, node, seat, sample))
            node = replace(node, guesses=sample.tops)
            while not node.starts_round:
                position, node = self._lay(position, node, sample)
        return self._search.estimate(position, node)

    def _chamber(self, position: Position, node: SearchNode, seat: int, sample: _Sample) -> str:
        names = [name for name in node.piles if name not in node.taken]
        if len(names) == 1:
            return names[0]
        evaluator = self._search.evaluator(position, node.timing_after(seat))
        ranker = self._search.ranker(evaluator, position, seat)

        def rating(name: str) -> float:
            tile = node.piles[name].top
            assert tile is not None
            gain = ranker.best_sites(position, tile, 1)[0][0] + self._search.evaluators.deck.density
            error = 0 if seat == self._seat else sample.errors[node.first, seat, name]
            return gain * node.chances[seat].get(name, 1) + error

        return max(names, key=rating)

    def _lay(
        self, position: Position, node: SearchNode, sample: _Sample
    ) -> tuple[Position, SearchNode]:
        seat, (tile, chance, then) = node.seat, node.branches[0]
        if sample.races[node.first, seat] >= chance:
            return position, then
        ranker = self._search.ranker(self._search.evaluator(position, then), position, seat)
        sites = ranker.best_sites(position, tile, 1 if seat == self._seat else _RIVAL_SITES)
        _, site = max(sites, key=lambda e: e[0] + sample.errors[node.first, seat, e[1].square])
        return position.after(TileOnSite(*ranker.options_at(site, tile)[0][1:])), then
