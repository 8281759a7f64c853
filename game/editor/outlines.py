"""Traces the outline of shards, which may touch at a point or leave holes."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, pairwise

from game.base.errors import DataError
from game.puzzles import tangram
from game.puzzles.tangram import Point, Polygon


def outline_of(shards: Sequence[Polygon]) -> tuple[Polygon, ...]:
    """Return the outer ring and then the holes, or raise if the shards lie apart."""
    border: dict[Point, set[Point]] = defaultdict(set)
    for edge in (edge for shard in shards for edge in pairwise((*shard, shard[0]))):
        for start, end in pairwise(tangram.grid_points(edge)):
            border[start] ^= {end}  # a step that two shards share is no border
            border[end] ^= {start}
    rings = []
    while starts := [point for point, ends in border.items() if ends]:
        rings.append(_corners(_walk(border, min(starts))))
    if not tangram.enclosed(rings[:1]).issuperset(chain(*map(tangram.quarters_of, shards))):
        raise DataError("editor.puzzle.apart")
    return tuple(rings)


def _walk(border: dict[Point, set[Point]], start: Point) -> list[Point]:
    """Take every step that is joined to `start` out of the border, in one round trip."""
    trail, trip = [start], []
    while trail:
        if ends := border[here := trail[-1]]:
            trail.append(there := min(ends))
            ends.remove(there)
            border[there].remove(here)
        else:
            trip.append(trail.pop())
    return trip[:-1]


def _corners(ring: list[Point]) -> Polygon:
    """Leave out the points at which a ring goes straight on."""
    around = zip((ring[-1], *ring[:-1]), ring, (*ring[1:], ring[0]), strict=True)
    return tuple((x, y) for (a, b), (x, y), (c, d) in around if (a + c, b + d) != (2 * x, 2 * y))
