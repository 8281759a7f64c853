"""Shards: fill the outline with the seven pieces of a tangram."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from typing import ClassVar, Self

from game.enigma.puzzles import tangram
from game.enigma.puzzles.tangram import Point, Polygon, Quarter, Region
from game.errors import IllegalMoveError
from game.reading import Json, Node

FARTHEST = 10**9
MOST_RINGS = 32
MOST_CORNERS = 256

# Bounds that keep a generated figure compact, and large on the workbench.
_LARGEST_SPAN = 5
_MOST_OUTLINE_CORNERS = 11
_PLACES_TRIED = 20

Answer = list[list[list[int]]]


@dataclass(frozen=True)
class Shards:
    kind: ClassVar[str] = "shards"
    outline: tuple[Polygon, ...]

    @classmethod
    def read(cls, node: Node) -> Self:
        rings = node["outline"].items(1, MOST_RINGS)
        return cls(tuple(_read_polygon(ring, MOST_CORNERS) for ring in rings))

    @classmethod
    def make(cls, rng: Random) -> Self:
        while True:
            figure = _random_figure(rng)
            ring = figure and tangram.simple_outline(figure)
            if ring and len(ring) <= _MOST_OUTLINE_CORNERS and max(map(max, ring)) <= _LARGEST_SPAN:
                return cls((ring,))

    @cached_property
    def region(self) -> Region:
        return tangram.enclosed(self.outline)

    def to_json(self) -> Json:
        return {"kind": self.kind, "outline": write_polygons(self.outline)}

    def check(self, answer: object) -> None:
        shards = [_read_polygon(n, 4) for n in Node(answer, "answer").exactly(len(tangram.SET))]
        if Counter(map(tangram.name_of, shards)) != Counter(tangram.SET):
            raise IllegalMoveError("wrong.pieces")
        filled = frozenset().union(
            *(tangram.covered(tangram.at_origin(shard), tangram.corner(shard)) for shard in shards)
        )
        if len(filled) < tangram.QUARTERS:
            raise IllegalMoveError("wrong.overlap")
        if filled != self.region:
            raise IllegalMoveError("wrong.outline")

    def solve(self) -> Answer | None:
        if len(self.region) != tangram.QUARTERS:
            return None
        shards = _fill(self.region, Counter(tangram.SET))
        return None if shards is None else write_polygons(tuple(shards))


def write_polygons(polygons: tuple[Polygon, ...]) -> Answer:
    return [[list(point) for point in polygon] for polygon in polygons]


def _read_polygon(node: Node, most_corners: int) -> Polygon:
    points = (point.exactly(2) for point in node.items(3, most_corners))
    return tuple(
        (x.integer(-FARTHEST, FARTHEST), y.integer(-FARTHEST, FARTHEST)) for x, y in points
    )


def _fill(empty: Region, left: Counter[str]) -> list[Polygon] | None:
    if not empty:
        return []
    for name in left:
        for pose, at in _ways_to_cover(name, min(empty)):
            under = tangram.covered(pose, at)
            if under <= empty:
                rest = _fill(empty - under, left - Counter([name]))
                if rest is not None:
                    return [tangram.shifted(pose, at), *rest]
    return None


def _ways_to_cover(name: str, quarter: Quarter) -> Iterator[tuple[Polygon, Point]]:
    for pose, x, y in _anchors(name, quarter[2]):
        yield pose, (quarter[0] - x, quarter[1] - y)


@cache
def _anchors(name: str, side: int) -> list[tuple[Polygon, int, int]]:
    return [
        (pose, x, y)
        for pose in tangram.poses(name)
        for x, y, its_side in sorted(tangram.covered(pose, (0, 0)))
        if its_side == side
    ]


def _random_figure(rng: Random) -> list[Polygon] | None:
    """Shards pushed together one by one, each in the snuggest of a few places.

    None if one fits nowhere, as the square does not against a figure with only slanted sides.
    """
    first, *others = rng.sample(tangram.SET, len(tangram.SET))
    shards = [rng.choice(tangram.poses(first))]
    filled = tangram.covered(shards[0], (0, 0))
    for name in others:
        rim = sorted({near for quarter in filled for near in tangram.neighbours(quarter)} - filled)
        places: list[tuple[int, Polygon, Region]] = []
        for _ in range(_PLACES_TRIED):
            pose, at = rng.choice(list(_ways_to_cover(name, rng.choice(rim))))
            under = tangram.covered(pose, at)
            if under.isdisjoint(filled):
                places.append((len(under.intersection(rim)), tangram.shifted(pose, at), under))
        if not places:
            return None
        _, shard, under = max(places, key=lambda place: place[0])
        shards.append(shard)
        filled |= under
    return shards
