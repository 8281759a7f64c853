"""The geometry of shards.

Both diagonals cut each grid square into four *quarters*. Every shard on the grid, and every
outline that shards can fill, is a set of whole quarters, so all of it is exact set arithmetic.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from math import gcd

from game.core.grid import beside, opposite

Point = tuple[int, int]
Polygon = tuple[Point, ...]
Edge = tuple[Point, Point]
Quarter = tuple[int, int, int]  # a square's x and y, and the side that the quarter lies against
Quarters = frozenset[Quarter]

SHAPES: dict[str, Polygon] = {
    "large": ((0, 0), (2, 0), (0, 2)),
    "medium": ((0, 0), (2, 0), (1, 1)),
    "small": ((0, 0), (1, 0), (0, 1)),
    "square": ((0, 0), (1, 0), (1, 1), (0, 1)),
    "parallelogram": ((0, 0), (1, 0), (2, 1), (1, 1)),
}
SET = ("large", "large", "medium", "parallelogram", "square", "small", "small")
QUARTERS = 32  # in the whole set
RIMS = {"large": 6, "medium": 4, "small": 3, "square": 4, "parallelogram": 4}  # see `rim_length`

_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
# A point inside each quarter, in eighths of a square, that lies on no grid line or diagonal.
_SAMPLES = ((4, 2), (6, 4), (4, 6), (2, 4))


def shifted(polygon: Iterable[Point], by: Point) -> Polygon:
    return tuple((x + by[0], y + by[1]) for x, y in polygon)


def corner(polygon: Sequence[Point]) -> Point:
    return min(x for x, _ in polygon), min(y for _, y in polygon)


def at_origin(polygon: Sequence[Point]) -> Polygon:
    """Return the polygon moved against both axes, with its corners in a canonical order."""
    left, top = corner(polygon)
    return from_least(shifted(polygon, (-left, -top)))


def from_least(ring: Polygon) -> Polygon:
    """Return a ring with its corners in a canonical order."""
    least, ways = min(ring), (ring, ring[::-1])
    return min(way[i:] + way[:i] for way in ways for i, point in enumerate(way) if point == least)


def turned(polygon: Polygon) -> Polygon:
    return at_origin([(-y, x) for x, y in polygon])


def flipped(polygon: Polygon) -> Polygon:
    return at_origin([(-x, y) for x, y in polygon])


@cache
def poses(name: str) -> tuple[Polygon, ...]:
    found = [at_origin(SHAPES[name])]
    for pose in found:
        found += [new for new in sorted({turned(pose), flipped(pose)}) if new not in found]
    return tuple(found)


def name_of(polygon: Sequence[Point]) -> str:
    """Return the name of the shard with this shape, or an empty string."""
    pose = at_origin(polygon)
    return next((name for name in SHAPES if pose in poses(name)), "")


def images(rings: Sequence[Polygon]) -> list[tuple[Polygon, ...]]:
    """Return the eight rotations and reflections of an outline, each moved against both axes."""
    found = []
    for across, down, swap in product((1, -1), (1, -1), (1, -1)):
        moved = [[(across * p[::swap][0], down * p[::swap][1]) for p in ring] for ring in rings]
        left, top = corner([point for ring in moved for point in ring])
        found.append(tuple(sorted(from_least(shifted(ring, (-left, -top))) for ring in moved)))
    return found


def fits(region: Quarters) -> Iterator[tuple[str, Polygon, Point, list[Quarter]]]:
    """Yield each way that one shard lies within a region: its name, pose, corner and quarters."""
    in_order = sorted(region)
    for name in SHAPES:
        for pose in poses(name):
            quarters = sorted(_covered_at_origin(pose))
            (first_x, first_y, first_side), (last_x, last_y, last_side) = quarters[0], quarters[-1]
            for x, y in [(x - first_x, y - first_y) for x, y, s in in_order if s == first_side]:
                if (x + last_x, y + last_y, last_side) in region:
                    under = [(x + across, y + down, side) for across, down, side in quarters]
                    if region.issuperset(under):
                        yield name, pose, (x, y), under


def rim_length(region: Quarters) -> float:
    """Return a region's perimeter, in straight or slanting steps between grid points."""
    straight = sum((*beside((x, y), side), opposite(side)) not in region for x, y, side in region)
    slanting = sum((x, y, (side + 1) % 4) not in region for x, y, side in region)
    return straight + slanting


def covered(pose: Polygon, at: Point) -> Quarters:
    """Return the quarters under a shard that lies with its corner at a grid point."""
    return frozenset((x + at[0], y + at[1], side) for x, y, side in _covered_at_origin(pose))


def quarters_of(shard: Polygon) -> Quarters:
    return covered(at_origin(shard), corner(shard))


@cache
def _covered_at_origin(pose: Polygon) -> Quarters:
    return enclosed([pose])


def enclosed(rings: Iterable[Polygon]) -> Quarters:
    """Return the quarters inside even-odd rings, or none if shards could not have that border."""
    border = _uncancelled(edge for ring in rings for edge in pairwise((*ring, ring[0])))
    spans = [(abs(x1 - x0), abs(y1 - y0)) for (x0, y0), (x1, y1) in border]
    on_grid = all(0 in span or span[0] == span[1] for span in spans)
    if not on_grid or sum(map(max, spans)) > QUARTERS:
        return frozenset()
    return frozenset(_scan(border))


def _uncancelled(edges: Iterable[Edge]) -> list[Edge]:
    """Return the edges without every stretch that is drawn an even number of times."""
    ends: dict[tuple[int, int, int], set[Point]] = defaultdict(set)
    for edge in edges:
        (x0, y0), (x1, y1) = sorted(edge)
        if steps := gcd(x1 - x0, y1 - y0):
            dx, dy = (x1 - x0) // steps, (y1 - y0) // steps
            ends[dx, dy, dx * y0 - dy * x0] ^= set(edge)
    lines = [sorted(points) for points in ends.values()]
    return [edge for points in lines for edge in zip(points[::2], points[1::2], strict=True)]


def _scan(border: list[Edge]) -> Iterator[Quarter]:
    rows = {y for (_, y0), (_, y1) in border for y in range(min(y0, y1), max(y0, y1))}
    for y in rows:
        for side, (across, down) in enumerate(_SAMPLES):
            crossings = sorted(
                8 * x0 + (8 * (y - y0) + down) * (x1 - x0) // (y1 - y0)
                for (x0, y0), (x1, y1) in border
                if min(y0, y1) <= y < max(y0, y1)
            )
            for enter, leave in zip(crossings[::2], crossings[1::2], strict=True):
                squares = range((enter - across) // 8 + 1, (leave - across) // 8 + 1)
                yield from ((x, y, side) for x in squares)


def triangle(quarter: Quarter) -> tuple[tuple[float, float], ...]:
    x, y, side = quarter
    first, second = shifted((_CORNERS[side], _CORNERS[(side + 1) % 4]), (x, y))
    return first, second, (x + 0.5, y + 0.5)


def neighbours(quarter: Quarter) -> tuple[Quarter, ...]:
    x, y, side = quarter
    return (x, y, (side + 1) % 4), (x, y, (side - 1) % 4), (*beside((x, y), side), opposite(side))


def border_rings(shards: Iterable[Polygon]) -> list[Polygon]:
    """Return the rings around shards and around their holes, with every grid point on them.

    The first ring is an outer one. A ring passes twice through a point at which shards only touch.
    """
    border: dict[Point, set[Point]] = defaultdict(set)
    for edge in (edge for shard in shards for edge in pairwise((*shard, shard[0]))):
        for start, end in pairwise(_grid_points(edge)):
            border[start] ^= {end}  # a step that two shards share is no border
            border[end] ^= {start}
    rings = []
    while starts := [point for point, ends in border.items() if ends]:
        rings.append(_take_ring(border, min(starts)))
    return rings


def simple_outline(shards: Iterable[Polygon]) -> Polygon | None:
    """Return the ring around the shards, or None if they leave a hole or meet only at a point."""
    ring, *others = border_rings(shards)
    return None if others or len(set(ring)) < len(ring) else at_origin(corners_only(ring))


def corners_only(ring: Polygon) -> Polygon:
    """Leave out the points at which a ring goes straight on."""
    around = zip((ring[-1], *ring[:-1]), ring, (*ring[1:], ring[0]), strict=True)
    return tuple((x, y) for (a, b), (x, y), (c, d) in around if (a + c, b + d) != (2 * x, 2 * y))


def _take_ring(border: dict[Point, set[Point]], start: Point) -> Polygon:
    """Take every step that is joined to `start` out of the border, in one round trip."""
    trail, trip = [start], []
    while trail:
        if ends := border[here := trail[-1]]:
            trail.append(there := min(ends))
            ends.remove(there)
            border[there].remove(here)
        else:
            trip.append(trail.pop())
    return tuple(trip[:-1])


def _grid_points(edge: Edge) -> list[Point]:
    (x0, y0), (x1, y1) = edge
    steps = gcd(x1 - x0, y1 - y0)
    return [(x0 + (x1 - x0) * i // steps, y0 + (y1 - y0) * i // steps) for i in range(steps + 1)]
