"""The yardsticks of the Enigma benchmark: players who try every laying and never look ahead."""

from functools import cache

from game.enigma.bots import tally
from game.enigma.bots.position import Position, as_move
from game.enigma.bots.tiles import StudiedTile
from game.enigma.moves import Choose
from game.enigma.table import Phase

CLOSING_CHANCE = 0.72  # for each empty square that a system still needs
EXPECTED_GROWTH = 0.5  # cells of a colour that an open system has yet to gain
TOKEN_RENT = 0.7  # what it costs to have a token tied up


def prospect(cells, gaps):
    if not gaps:
        return cells
    chance = CLOSING_CHANCE**gaps
    return (cells + EXPECTED_GROWTH) * chance - TOKEN_RENT * (1 - chance)


def greedy(placement, seat, seats):
    """Points now plus discounted open systems, less the average rival's."""
    after = sum(_lead(system, seat, seats) for system in placement.tallies())
    return after - sum(_lead(system, seat, seats) for system in placement.site.met)


@cache
def _lead(system, seat, seats):
    return sum(
        prospect(tally.cells_in(system, colour), system & tally.GAPS)
        * (1 if owner == seat else -1 / (seats - 1))
        for owner, colour in sorted(set(tally.tokens_in(system)))
    )


def newcomer(placement, seat, seats):
    """Its own points now and nothing else, so a token goes down only to score at once."""
    closed = (system for system in placement.tallies() if not system & tally.GAPS)
    return sum(tally.points_in(each, seats)[seat] for each in closed) - 0.1 * bool(placement.claim)


RIVALS = {"greedy": greedy, "newcomer": newcomer}


def best_move(worth, view):
    table, seat = view.table, view.seat
    position = Position.of(table)

    def best(face):
        tile = StudiedTile(face, position.variant)
        evaluated = (
            (worth(e, seat, len(table.scores)), e) for e in position.placements(seat, tile)
        )
        gain, placement = max(evaluated, key=lambda pair: pair[0])
        return gain, as_move(seat, tile, placement)

    if table.phase is Phase.LAY:
        return best(table.holdings[seat].face)[1]
    return Choose(seat, max(table.open_chambers, key=lambda n: best(table.chambers[n].top)[0]))
