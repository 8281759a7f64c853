"""Finds outlines that are good to look at: simple, compact, and symmetric where possible."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random

from game.puzzles import tangram
from game.puzzles.tangram import Point, Polygon, Quarters

LARGEST_SPAN = 5  # so that a figure is large on the workbench

_SLIT = 3.0
_PER_EMPTY_SQUARE = 0.5
_SYMMETRY = -5.0
_PLACES_TRIED = 10
_TEMPERATURE = 1.0  # how much worse a figure the walk moves on to, on average
_RECTANGLE: tuple[Polygon, ...] = (
    ((0, 0), (2, 0), (0, 2)),
    ((2, 0), (2, 2), (0, 2)),
    ((2, 0), (4, 0), (3, 1)),
    ((2, 0), (3, 1), (3, 2), (2, 1)),
    ((2, 1), (3, 2), (2, 2)),
    ((3, 1), (4, 1), (4, 2), (3, 2)),
    ((4, 0), (4, 1), (3, 1)),
)


def best_outlines(count: int, steps: int, rng: Random) -> list[Polygon]:
    """Return the most regular outlines of a random walk, without rotations or reflections."""
    found = {min(tangram.images([ring]))[0] for ring in set(_walk(steps, rng))}
    return sorted(found, key=lambda ring: (irregularity(ring), ring))[:count]


def irregularity(ring: Polygon) -> float:
    """Score an outline: its corners, slits and hollows, less a bonus for symmetry."""
    is_symmetric = len(set(tangram.images([ring]))) < 8
    return _roughness(ring) + _SYMMETRY * is_symmetric


def slits(ring: Polygon) -> int:
    """Count the notches of 45 degrees."""
    corners = zip(ring[-1:] + ring, ring, ring[1:] + ring[:1], strict=False)
    way = _area(ring)
    return sum(_area((a, b, c)) * way < 0 and _is_acute(a, b, c) for a, b, c in corners)


def hollow_area(ring: Polygon) -> float:
    """Return the empty space inside the convex hull, in squares."""
    hull: list[Point] = []
    for points in (sorted(ring), sorted(ring, reverse=True)):
        half: list[Point] = []
        for point in points:
            while len(half) > 1 and _area((half[-2], half[-1], point)) <= 0:
                half.pop()
            half.append(point)
        hull += half[:-1]
    return _area(tuple(hull)) - abs(_area(ring))


def _roughness(ring: Polygon) -> float:
    return len(ring) + _SLIT * slits(ring) + _PER_EMPTY_SQUARE * hollow_area(ring)


def _walk(steps: int, rng: Random) -> Iterator[Polygon]:
    """Yield outlines by moving a few shards at a time, mostly keeping the figure as smooth."""
    shards, roughness = list(_RECTANGLE), 4.0
    for _ in range(steps):
        moved = _move_some(shards, rng)
        ring = tangram.simple_outline(moved) if len(moved) == len(shards) else None
        if ring and max(map(max, ring)) <= LARGEST_SPAN:
            yield ring
            if _roughness(ring) < roughness + _TEMPERATURE * rng.expovariate(1):
                shards, roughness = moved, _roughness(ring)


def _move_some(shards: list[Polygon], rng: Random) -> list[Polygon]:
    """Move a few shards, each to the tightest of some random places, or drop it if none fits."""
    shuffled, count = rng.sample(shards, len(shards)), rng.choice((1, 1, 2, 2, 3))
    figure = shuffled[count:]
    filled = frozenset().union(*(tangram.quarters_of(shard) for shard in figure))
    for shard in shuffled[:count]:
        rim = {near for quarter in filled for near in tangram.neighbours(quarter)} - filled
        places: list[tuple[int, Polygon, Quarters]] = []
        for x, y, side in rng.choices(sorted(rim), k=_PLACES_TRIED):
            pose, left, top = rng.choice(_anchors(tangram.at_origin(shard), side))
            under = tangram.covered(pose, at := (x - left, y - top))
            if under.isdisjoint(filled):
                places.append((len(under & rim), tangram.shifted(pose, at), under))
        if places:
            _, place, under = max(places, key=lambda each: each[0])
            figure.append(place)
            filled |= under
    return figure


@cache
def _anchors(shard: Polygon, side: int) -> list[tuple[Polygon, int, int]]:
    """Return a shard's poses, with each of their squares that has a quarter on the given side."""
    return [
        (pose, x, y)
        for pose in tangram.poses(tangram.name_of(shard))
        for x, y, its_side in sorted(tangram.covered(pose, (0, 0)))
        if its_side == side
    ]


def _area(ring: Polygon) -> float:
    """Return a ring's signed area. The sign says which way round the ring goes."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise((*ring, ring[0]))) / 2


def _is_acute(before: Point, at: Point, after: Point) -> bool:
    return sum((a - b) * (c - b) for a, b, c in zip(before, at, after, strict=True)) > 0
