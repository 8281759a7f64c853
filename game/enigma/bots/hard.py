"""The Hard bot: which moves it searches, and how deeply."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.core.grid import Square
from game.enigma.bots.playouts import Start
from game.enigma.bots.schedule import SearchNode
from game.enigma.bots.search import Evaluation, Widths
from game.enigma.bots.sites import TileOnSite
from game.enigma.bots.situation import Situation
from game.enigma.moves import Choose, Lay
from game.enigma.table import Phase

Candidate = str | TileOnSite  # a chamber or a laying
_Candidate = TypeVar("_Candidate", str, TileOnSite)


@dataclass(frozen=True)
class Effort:
    """The size of Hard's search, as counts of moves and never as times."""

    choosing: Widths  # when choosing a chamber, from the round's first laying on
    replies: Widths  # when laying, for the turns after the seat's own
    shortlists: tuple[int, ...]  # layings kept after an estimate, then after one line of play


# By number of seats. With more than two, rounds before the last use playouts instead of search.
EFFORTS = {
    2: Effort(choosing=(6, 5, 3, 1), replies=(6, 4, 2), shortlists=(32, 10)),
    3: Effort(choosing=(4, 3, 3, 1), replies=(3, 2, 1, 1), shortlists=(10,)),
    4: Effort(choosing=(3, 2, 2, 2), replies=(2, 2, 1, 1), shortlists=(10,)),
}
MOST_POSITIONS = 2000  # no further laying is searched once this many have been evaluated
MOST_SITES = 36


def hard_move(situation: Situation) -> Choose | Lay:
    limit_sites(situation)
    if situation.table.phase is Phase.CHOOSE:
        return Choose(situation.seat, _best(situation, situation.chambers_by_estimate()))
    placements = situation.position.placements(situation.seat, situation.branch().tile)
    return situation.move(_best(situation, shortlist(situation, placements)))


def shortlist(situation: Situation, placements: Iterable[TileOnSite]) -> list[TileOnSite]:
    """Return the layings that deserve the whole search, the most promising first."""
    search, position, seat = situation.search, situation.position, situation.seat
    then = situation.branch().then
    results = {placement: position.after(placement) for placement in placements}
    candidates = list(results)
    one_line = (1,) * len(_replies(situation, then))
    shortlists = EFFORTS[len(position.scores)].shortlists
    for widths, survivors in zip(((), one_line), shortlists, strict=False):
        utilities = {
            c: search.evaluation(results[c], then, widths).utilities[seat] for c in candidates
        }
        candidates = sorted(candidates, key=utilities.__getitem__, reverse=True)[:survivors]
    return candidates


def evaluations(situation: Situation, candidates: Sequence[Candidate]) -> list[Evaluation]:
    if _plays_out(situation):
        return situation.playouts.evaluations([_start(situation, each) for each in candidates])
    return [_searched(situation, each) for each in candidates]


def _plays_out(situation: Situation) -> bool:
    rounds_to_come = situation.search.horizon(situation.position, situation.node)
    return len(situation.table.scores) > 2 and rounds_to_come > 0


def _start(situation: Situation, candidate: Candidate) -> Start:
    search, position = situation.search, situation.position
    if isinstance(candidate, TileOnSite):
        after, then = position.after(candidate), situation.branch().then
        return Start(after, then, search.estimate(after, then))
    branch = situation.branch(candidate)
    laid = position.after(TileOnSite(*situation.options(branch)[0][1:]))
    won, lost = (search.estimate(each, branch.then) for each in (laid, position))
    node = situation.node.taking(situation.seat, candidate)
    return Start(position, node, won.blended(branch.chance, lost))


def _searched(
    situation: Situation, candidate: Candidate, lower_bounds: list[float] | None = None
) -> Evaluation:
    search, position = situation.search, situation.position
    if isinstance(candidate, TileOnSite):
        then = situation.branch().then
        return search.evaluation(
            position.after(candidate), then, _replies(situation, then), lower_bounds
        )
    node = situation.node.taking(situation.seat, candidate)
    return search.evaluation(position, node, EFFORTS[len(position.scores)].choosing, lower_bounds)


def _replies(situation: Situation, then: SearchNode) -> Widths:
    """Return the search widths, up to the end of the next round: later tiles are unknown."""
    seats = len(situation.table.scores)
    return EFFORTS[seats].replies[: len(then.seats_to_lay) + (0 if then.starts_round else seats)]


def _best(situation: Situation, candidates: Sequence[_Candidate]) -> _Candidate:
    if _plays_out(situation):
        return situation.playouts.best({each: _start(situation, each) for each in candidates})
    seat, best = situation.seat, candidates[0]
    lower_bounds = [float("-inf")] * len(situation.table.scores)
    for candidate in candidates:
        utility = _searched(situation, candidate, lower_bounds).utilities[seat]
        if utility > lower_bounds[seat] + 1e-9:
            best, lower_bounds[seat] = candidate, utility
        if isinstance(candidate, TileOnSite) and situation.search.positions >= MOST_POSITIONS:
            break
    return best


def limit_sites(situation: Situation, wanted: Collection[Square] = ()) -> None:
    """On a large map, limit the search to the sites where a visible tile gains some seat most."""
    position, node, search = situation.position, situation.node, situation.search
    if len(position.sites) <= MOST_SITES:
        return
    tops = [pile.top for pile in node.piles.values() if pile.top]
    places = dict.fromkeys(position.sites.values(), len(position.sites))
    for seat in range(len(position.scores)):
        held = [node.held[seat][0]] if seat in node.held else []
        pairs = [(search.evaluator(position, node), tile) for tile in held + tops]
        for evaluator, tile in pairs + [(search.evaluators.final, tile) for tile in held]:
            best = search.ranker(evaluator, position, seat).best_sites(position, tile, MOST_SITES)
            for place, (_, site) in enumerate(best):
                places[site] = min(places[site], place)
    ranked = sorted(places, key=lambda site: (site.square not in wanted, places[site]))
    position.restrict_to(ranked[:MOST_SITES])
