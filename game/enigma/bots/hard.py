"""Hard: which lines to search, and how far."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.core.grid import Square
from game.enigma.bots.playouts import Start
from game.enigma.bots.position import Position
from game.enigma.bots.schedule import SearchNode
from game.enigma.bots.search import Outlook, Widths
from game.enigma.bots.sites import Placement
from game.enigma.bots.situation import Situation
from game.enigma.moves import Choose, Lay
from game.enigma.table import Phase

Candidate = str | Placement  # a chamber or a laying
_Candidate = TypeVar("_Candidate", str, Placement)


@dataclass(frozen=True)
class Effort:
    choosing: Widths  # from the round's first laying
    replies: Widths  # after the seat's own laying
    shortlists: tuple[int, ...]  # layings kept after a glance, and after following one line


# By seats. With more than two only the last round is searched, and the others are played out.
EFFORTS = {
    2: Effort(choosing=(6, 5, 3, 1), replies=(6, 4, 2), shortlists=(32, 10)),
    3: Effort(choosing=(4, 3, 3, 1), replies=(3, 2, 1, 1), shortlists=(10,)),
    4: Effort(choosing=(3, 2, 2, 2), replies=(2, 2, 1, 1), shortlists=(10,)),
}
MOST_POSITIONS = 2000  # no further laying is studied after so many
MOST_SITES = 36


def hard_move(situation: Situation) -> Choose | Lay:
    narrow(situation)
    if situation.table.phase is Phase.CHOOSE:
        return Choose(situation.seat, _best_chamber(situation))
    return situation.move(situation.branch().tile, _best_laying(situation))


def _best_chamber(situation: Situation) -> str:
    def at_a_glance(chamber: str) -> float:
        branch = situation.branch(chamber)
        return branch.chance * situation.options(branch)[0][0]

    return _best(situation, sorted(situation.table.open_chambers, key=at_a_glance, reverse=True))


def _best_laying(situation: Situation) -> Placement:
    search, position, seat = situation.search, situation.position, situation.seat
    tile, _, then = situation.branch()
    results: dict[Placement, Position] = {
        placement: position.after(placement) for placement in position.placements(seat, tile)
    }
    candidates = list(results)
    one_line = (1,) * len(_replies(situation, then))
    shortlists = EFFORTS[len(position.scores)].shortlists
    for widths, survivors in zip(((), one_line), shortlists, strict=False):
        merits = {c: search.outlook(results[c], then, widths).merits[seat] for c in candidates}
        candidates = sorted(candidates, key=merits.__getitem__, reverse=True)[:survivors]
    return _best(situation, candidates)


def outlooks(situation: Situation, candidates: Sequence[Candidate]) -> list[Outlook]:
    if _plays_out(situation):
        return situation.playouts.outlooks([_start(situation, each) for each in candidates])
    return [_searched(situation, each) for each in candidates]


def _plays_out(situation: Situation) -> bool:
    rounds_to_come = situation.search.horizon(situation.position, situation.stage)
    return len(situation.table.scores) > 2 and rounds_to_come > 0


def _start(situation: Situation, candidate: Candidate) -> Start:
    search, position = situation.search, situation.position
    if isinstance(candidate, Placement):
        after, then = position.after(candidate), situation.branch().then
        return Start(after, then, search.glance(after, then))
    branch = situation.branch(candidate)
    laid = position.after(Placement(*situation.options(branch)[0][1:]))
    won, lost = (search.glance(each, branch.then) for each in (laid, position))
    stage = situation.stage.taking(situation.seat, candidate)
    return Start(position, stage, won.blended(branch.chance, lost))


def _searched(
    situation: Situation, candidate: Candidate, floors: list[float] | None = None
) -> Outlook:
    search, position = situation.search, situation.position
    if isinstance(candidate, Placement):
        then = situation.branch().then
        return search.outlook(position.after(candidate), then, _replies(situation, then), floors)
    stage = situation.stage.taking(situation.seat, candidate)
    return search.outlook(position, stage, EFFORTS[len(position.scores)].choosing, floors)


def _replies(situation: Situation, then: SearchNode) -> Widths:
    """No further than the end of the next round, since the tiles after that are unknown."""
    seats = len(situation.table.scores)
    return EFFORTS[seats].replies[: len(then.layers) + (0 if then.starts_round else seats)]


def _best(situation: Situation, candidates: Sequence[_Candidate]) -> _Candidate:
    if _plays_out(situation):
        return situation.playouts.best({each: _start(situation, each) for each in candidates})
    seat, best = situation.seat, candidates[0]
    floors = [float("-inf")] * len(situation.table.scores)
    for candidate in candidates:
        merit = _searched(situation, candidate, floors).merits[seat]
        if merit > floors[seat] + 1e-9:
            best, floors[seat] = candidate, merit
        if isinstance(candidate, Placement) and situation.search.positions >= MOST_POSITIONS:
            break
    return best


def narrow(situation: Situation, wanted: Collection[Square] = ()) -> None:
    """On a large map, keep to the sites where some seat can do most with a tile in sight."""
    position, stage, search = situation.position, situation.stage, situation.search
    if len(position.sites) <= MOST_SITES:
        return
    tops = [pile.top for pile in stage.piles.values() if pile.top]
    places = dict.fromkeys(position.sites.values(), len(position.sites))
    for seat in range(len(position.scores)):
        held = [stage.held[seat][0]] if seat in stage.held else []
        pairs = [(search.judge(position, stage), tile) for tile in held + tops]
        for judge, tile in pairs + [(search.panel.final, tile) for tile in held]:
            best = search.ranker(judge, position, seat).best_sites(position, tile, MOST_SITES)
            for place, (_, site) in enumerate(best):
                places[site] = min(places[site], place)
    ranked = sorted(places, key=lambda site: (site.square not in wanted, places[site]))
    position.keep_to(ranked[:MOST_SITES])
