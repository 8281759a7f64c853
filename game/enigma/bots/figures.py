"""The figures by which a player can tell two moves apart: points, squares to fill, tokens."""

from typing import NamedTuple

from game.enigma.bots import tally
from game.enigma.bots.position import Position
from game.enigma.bots.sites import Placement
from game.enigma.bots.situation import Situation
from game.enigma.bots.tiles import Tile


class Topic(NamedTuple):
    """What a figure counts. `name` is also the catalogue key of its sentence."""

    name: str
    rival: int | None = None


class Figure(NamedTuple):
    number: int
    weight: float  # roughly the points of lead for each one counted, negative if fewer is better


Figures = dict[Topic, Figure]

_AGAINST = -0.8  # a rival's point, beside one's own
_WAITING = 0.5  # a point in a system that is still open
_NEARER = -0.15  # a square to fill, for each point that waits on it
_NEXT_ROUND = 0.3  # a point that a tile on show could score
_TOKEN = 0.25
_FREE_CELL = 0.1
_PERCENT = 0.04
_CLOSE_ODDS = 5  # chances of solving are told to the nearest 5%


def of_chamber(situation: Situation, chamber: str) -> Figures:
    """Return the most that a chamber's tile could do on the present map, and the odds of it."""
    seat, position, order = situation.seat, situation.position, situation.table.order
    tile, chance, _ = situation.branch(chamber)
    results = [position.after(each) for each in position.placements(seat, tile)]
    percent = _CLOSE_ODDS * round(100 * chance / _CLOSE_ODDS)
    figures = {
        Topic("can_score"): Figure(_most_points(position, seat, tile), 1),
        Topic("solvable"): Figure(percent, _PERCENT),
        Topic("can_build"): Figure(max(_waiting(each, seat) for each in results), _WAITING),
    }
    for rival in order[order.index(seat) + 1 :]:
        denied = _most_points(position, rival, tile)
        figures[Topic("keeps_from", rival)] = Figure(denied, -_AGAINST)
    for owner in range(len(position.scores)):
        if _waiting(position, owner):
            stakes = [each for result in results if (each := _richest(result, owner))]
            cells = max(stakes, default=(0, 0))[0]
            gaps = [gaps for points, gaps in stakes if points == cells]
            if gaps and owner == seat:
                figures[Topic("can_near")] = Figure(min(gaps), _NEARER * cells)
            elif gaps:
                weight = _AGAINST * _NEARER * cells
                figures[Topic("can_spoil", owner)] = Figure(max(gaps), weight)
    return figures


def of_laying(situation: Situation, placement: Placement) -> Figures:
    """Return what a laying does at once."""
    after, points = situation.position.after(placement), situation.points(placement)
    seat, figures = situation.seat, {}
    for owner in range(len(points)):
        own = owner == seat
        rival, sign = (None, 1.0) if own else (owner, _AGAINST)
        figures[Topic("scores" if own else "gives", rival)] = Figure(points[owner], sign)
        waiting = Figure(_waiting(after, owner), sign * _WAITING)
        figures[Topic("builds" if own else "starves", rival)] = waiting
        if richest := _richest(after, owner):
            cells, gaps = richest
            figures[Topic("nears" if own else "spoils", rival)] = Figure(
                gaps, sign * _NEARER * cells
            )
        free = Figure(_most_free_cells(after, owner), sign * _FREE_CELL)
        figures[Topic("offers" if own else "withholds", rival)] = free
    figures[Topic("keeps")] = Figure(after.supply[seat], _TOKEN)
    return figures


def of_replies(situation: Situation, placement: Placement) -> Figures:
    """Return what the tiles in sight could score after a laying. This is slower to count."""
    seat, after = situation.seat, situation.position.after(placement)
    then, figures = situation.branch().then, {}
    for rival in then.held.keys() & then.seats_to_lay:
        points = _most_points(after, rival, then.held[rival][0])
        figures[Topic("denies", rival)] = Figure(points, _AGAINST)
    if situation.search.is_over(after, then):
        return figures
    tops = [pile.top for pile in situation.node.piles.values() if pile.top]
    for owner in range(len(after.scores)):
        points = max((_most_points(after, owner, tile) for tile in tops), default=0)
        if owner == seat:
            figures[Topic("prepares")] = Figure(points, _NEXT_ROUND)
        else:
            figures[Topic("guards", owner)] = Figure(points, _AGAINST * _NEXT_ROUND)
    return figures


def _stakes(position: Position, seat: int) -> list[tuple[int, int]]:
    """Return the points and the gaps of each open system that would pay a seat."""
    seats = len(position.scores)
    claimed = (each for each in position.systems if each & tally.TOKENS)
    stakes = ((tally.points_in(each, seats)[seat], each & tally.GAPS) for each in claimed)
    return [stake for stake in stakes if stake[0]]


def _waiting(position: Position, seat: int) -> int:
    return sum(points for points, _ in _stakes(position, seat))


def _richest(position: Position, seat: int) -> tuple[int, int] | None:
    return max(_stakes(position, seat), key=lambda stake: (stake[0], -stake[1]), default=None)


def _most_free_cells(position: Position, seat: int) -> int:
    """Return the most cells that a new token of a seat's could claim in one open system."""
    colours = position.variant.colours(seat)
    return max(
        (
            tally.cells_in(system, colour)
            for system in position.systems
            for colour in tally.unclaimed(system)
            if colour in colours
        ),
        default=0,
    )


def _most_points(position: Position, seat: int, tile: Tile) -> int:
    best = max(position.after(each).scores[seat] for each in position.placements(seat, tile))
    return best - position.scores[seat]
