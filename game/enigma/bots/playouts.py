"""With several rivals no line can be foreseen, so each move is tried in many imagined futures."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from game.enigma.bots.memo import Memo
from game.enigma.bots.position import Position
from game.enigma.bots.schedule import SearchNode
from game.enigma.bots.search import Outlook, Search
from game.enigma.bots.sites import Placement
from game.enigma.bots.tiles import Tile

_Candidate = TypeVar("_Candidate")

HEATS = (8, 8, 16, 16)  # futures in each, after which the worse half of the moves is dropped
MOST_OPTIONS = 10_000  # judged for a site and a tile. No further future is begun after so many
_GLANCE_WEIGHT = 6  # futures that a move's first impression counts as
_WHIM = 0.5  # points by which a rival misjudges a square or a chamber
_SITES_IN_DOUBT = 4


class Start(NamedTuple):
    """Where a move leads, and how that looks at a glance."""

    position: Position
    stage: SearchNode
    glance: Outlook


class _Future:
    """All that is left to chance. Each move meets the same, so that luck favours none."""

    def __init__(self, tiles: Sequence[Tile], chambers: int, whim: float, rng: Random) -> None:
        self.tops = tuple(rng.choices(tiles, k=chambers))
        self.whims: Memo[Hashable, float] = Memo(lambda _: rng.gauss(0, whim))
        self.races: Memo[Hashable, float] = Memo(lambda _: rng.random())


class Playouts:
    def __init__(self, search: Search, seat: int, tiles: Sequence[Tile], rng: Random) -> None:
        self._search, self._seat, self._tiles, self._rng = search, seat, tiles, rng

    def best(self, starts: Mapping[_Candidate, Start]) -> _Candidate:
        totals = {
            each: _GLANCE_WEIGHT * start.glance.merits[self._seat] for each, start in starts.items()
        }
        for futures in HEATS:
            if len(totals) == 1:
                break
            for _ in range(futures):
                if self._search.options_judged > MOST_OPTIONS:
                    break
                outlooks = self._in_one_future([starts[each] for each in totals])
                for each, outlook in zip(totals, outlooks, strict=True):
                    totals[each] += outlook.merits[self._seat]
            ranked = sorted(totals, key=totals.__getitem__, reverse=True)
            totals = {each: totals[each] for each in ranked[: max(2, (len(ranked) + 1) // 2)]}
        return next(iter(totals))

    def outlooks(self, starts: Sequence[Start]) -> list[Outlook]:
        """The mean for each."""
        means = [start.glance for start in starts]
        for done in range(sum(HEATS) // 2):
            pairs = zip(self._in_one_future(starts), means, strict=True)
            means = [new.blended(1 / (_GLANCE_WEIGHT + done + 1), mean) for new, mean in pairs]
        return means

    def _in_one_future(self, starts: Sequence[Start]) -> list[Outlook]:
        whim = _WHIM * self._search.panel.deck.richness
        chambers = max(len(start.stage.piles) for start in starts)
        future = _Future(self._tiles, chambers, whim, self._rng)
        outlooks = [self._play(start.position, start.stage, future) for start in starts]
        for ranker in self._search.rankers.values():
            ranker.forget_options()
        return outlooks

    def _play(self, position: Position, stage: SearchNode, future: _Future) -> Outlook:
        """To the end of the next round."""
        for _ in range(1 if stage.starts_round else 2):
            if self._search.is_over(position, stage):
                break
            for seat in stage.layers:
                if seat not in stage.held:
                    stage = stage.taking(seat, self._chamber(position, stage, seat, future))
            stage = replace(stage, guesses=future.tops)
            while not stage.starts_round:
                position, stage = self._lay(position, stage, future)
        return self._search.glance(position, stage)

    def _chamber(self, position: Position, stage: SearchNode, seat: int, future: _Future) -> str:
        names = [name for name in stage.piles if name not in stage.taken]
        if len(names) == 1:
            return names[0]
        judge = self._search.judge(position, stage.timing_after(seat))
        ranker = self._search.ranker(judge, position, seat)

        def appeal(name: str) -> float:
            tile = stage.piles[name].top
            assert tile is not None
            gain = ranker.best_sites(position, tile, 1)[0][0] + self._search.panel.deck.richness
            whim = 0 if seat == self._seat else future.whims[stage.first, seat, name]
            return gain * stage.chances[seat].get(name, 1) + whim

        return max(names, key=appeal)

    def _lay(
        self, position: Position, stage: SearchNode, future: _Future
    ) -> tuple[Position, SearchNode]:
        seat, (tile, chance, then) = stage.seat, stage.branches[0]
        if future.races[stage.first, seat] >= chance:
            return position, then
        ranker = self._search.ranker(self._search.judge(position, then), position, seat)
        sites = ranker.best_sites(position, tile, 1 if seat == self._seat else _SITES_IN_DOUBT)
        _, site = max(sites, key=lambda e: e[0] + future.whims[stage.first, seat, e[1].square])
        return position.after(Placement(*ranker.options_at(site, tile)[0][1:])), then
