"""Shards: fill the outline with the seven pieces of a tangram."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from game.base.errors import IllegalMoveError
from game.base.reading import Json, Parsed
from game.puzzles import stock, tangram
from game.puzzles.grading import SolvingEffort
from game.puzzles.hints import whereabouts
from game.puzzles.protocol import FittingPuzzle
from game.puzzles.search import (
    Arrangement,
    Placement,
    SearchStats,
    SolutionSearch,
    options_by_key,
    union,
)
from game.puzzles.tangram import Point, Polygon, Quarters

FARTHEST = 10**9
MOST_RINGS = 32
MOST_CORNERS = 256

# For each grade, the percentiles of the stock that its drafts come from.
_STOCK_SHARES = {1: (0, 20), 2: (0, 30), 3: (10, 40), 4: (20, 60), 5: (60, 100)}
_FIGURE_SHARE = 0.45  # of the drafts, which picture an animal or a thing
_PRESSES_PER_SHARD = 0.9
_DEAD_END_SECONDS = 3.5

Answer = list[list[list[int]]]


@dataclass(frozen=True)
class Shards(FittingPuzzle):
    kind = "shards"
    typical_seconds = (12, 21, 31, 49, 70)
    emblem = "enigma/chamber-shards"
    screens = "scenes.puzzles.benches.shipped:SHARDS"
    code_form = "game.puzzles.codes.forms:SHARDS"
    pack_form = "game.puzzles.packs.drawn_puzzles:SHARDS"

    outline: tuple[Polygon, ...]

    @classmethod
    def from_line(cls, line: str) -> Self:
        """Read a line of the stock, which has two digits for each corner."""
        return cls((tuple(zip(map(int, line[::2]), map(int, line[1::2]), strict=True)),))

    @cached_property
    def region(self) -> Quarters:
        return tangram.enclosed(self.outline)

    def check(self, answer: object) -> None:
        shards = [_read_polygon(n, 4) for n in Parsed(answer, "answer").exactly(len(tangram.SET))]
        if Counter(map(tangram.name_of, shards)) != Counter(tangram.SET):
            raise IllegalMoveError("wrong.pieces")
        filled = frozenset().union(*map(tangram.quarters_of, shards))
        if len(filled) < tangram.QUARTERS:
            raise IllegalMoveError("wrong.overlap")
        if filled != self.region:
            raise IllegalMoveError("wrong.outline")

    def answer_of(self, arrangement: Arrangement) -> Answer:
        return write_polygons(tuple(tangram.shifted(pose, at) for _, pose, at in arrangement))

    def turned(self) -> Self:
        return self._mapped(lambda x, y: (-y, x))

    def mirrored(self) -> Self:
        return self._mapped(lambda x, y: (-x, y))

    def _mapped(self, move: Callable[[int, int], Point]) -> Self:
        """Return the puzzle with every corner moved, and then pushed against both axes."""
        left, top = tangram.corner([move(*point) for ring in self.outline for point in ring])

        def image(polygon: Polygon) -> Polygon:
            return tangram.from_least(tangram.shifted([move(*p) for p in polygon], (-left, -top)))

        shards = (image(tangram.shifted(pose, at)) for _, pose, at in self.fixed)
        outline, placed = sorted(map(image, self.outline)), sorted(map(_placement, shards))
        return replace(self, outline=tuple(outline), placed=tuple(placed))

    def canonical_form(self) -> object:
        return min(tangram.images(self.outline))

    @classmethod
    def _read(cls, node: Parsed) -> Self:
        rings = node["outline"].items(1, MOST_RINGS)
        return cls(tuple(_read_polygon(ring, MOST_CORNERS) for ring in rings))

    def _write(self) -> Json:
        return {"outline": write_polygons(self.outline)}

    def read_placed(self, node: Parsed) -> Arrangement:
        return tuple(_placement(_read_polygon(s, 4)) for s in node.items(0, len(tangram.SET)))

    @classmethod
    def _draft(cls, rng: Random, grade: int) -> Self:
        if rng.random() < _FIGURE_SHARE:  # a figure stays upright, so that it can be recognised
            figure = cls.from_line(rng.choice(stock.lines(stock.FIGURES)))
            return rng.choice((figure, figure.mirrored()))
        plain = cls.from_line(stock.draw(cls.kind, rng, _STOCK_SHARES[grade]))
        return cls(rng.choice(tangram.images(plain.outline)))

    def _search(self) -> SolutionSearch:
        region = self.region if len(self.region) == tangram.QUARTERS else frozenset()
        fits = list(tangram.fits(region))
        over = options_by_key(under for *_, under in fits)
        clashes = [union(map(over.__getitem__, under)) for *_, under in fits]
        options = [Placement(name, pose, at) for name, pose, at, _ in fits]
        needs = list(dict.fromkeys(over[quarter] for quarter in sorted(region)))
        return SolutionSearch(options, Counter(tangram.SET), needs, clashes.__getitem__)

    def _rivals_by_part(self, step: Placement, others: list[Placement]) -> list[tuple[int, str]]:
        fillers = Counter(q for _, pose, place in others for q in tangram.covered(pose, place))
        across, down, _ = zip(*self.region, strict=True)
        bounds = (min(across), min(down)), (max(across) + 1, max(down) + 1)
        quarters = tangram.covered(step.pose, step.place)
        return [(fillers[quarter], whereabouts(quarter[:2], *bounds)) for quarter in quarters]

    def _effort_from(self, stats: SearchStats, start: Arrangement) -> SolvingEffort:
        solutions, dead_ends, choices = stats
        moves = len(tangram.SET) - len(start)
        presses, hidden = _PRESSES_PER_SHARD * moves, self._hidden_edges(start)
        return SolvingEffort(
            solutions, moves, presses, choices, dead_ends, _DEAD_END_SECONDS, hidden
        )

    def _hidden_edges(self, start: Sequence[Placement]) -> float:
        """Return the length, in grid steps, of the shard edges that lie inside the empty space."""
        empty = self.region.difference(*(tangram.covered(pose, at) for _, pose, at in start))
        loose = Counter(tangram.SET) - Counter(shard.name for shard in start)
        edges = sum(tangram.RIMS[name] for name in loose.elements())
        return max(0, edges - tangram.rim_length(empty)) / 2


def write_polygons(polygons: tuple[Polygon, ...]) -> Answer:
    return [[list(point) for point in polygon] for polygon in polygons]


def _placement(shard: Polygon) -> Placement:
    return Placement(tangram.name_of(shard), tangram.at_origin(shard), tangram.corner(shard))


def _read_polygon(node: Parsed, most_corners: int) -> Polygon:
    points = (point.exactly(2) for point in node.items(3, most_corners))
    return tuple(
        (x.integer(-FARTHEST, FARTHEST), y.integer(-FARTHEST, FARTHEST)) for x, y in points
    )
