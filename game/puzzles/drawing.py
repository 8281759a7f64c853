"""One puzzle as a pack's map has it, and the form in which a kind reads that."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from game.base.reading import Json
from game.levels.tiled import MapObject, PlacedTile, Point

PARTS = ("hole", "placed")  # polygons within a shard outline


@dataclass(frozen=True)
class Drawing:
    """The object that frames one puzzle, with the polygons and tiles inside it."""

    frame: MapObject
    kind: str
    square_size: tuple[int, int]  # in pixels
    parts: list[MapObject] = field(default_factory=list)
    tiles: list[tuple[Point, PlacedTile]] = field(default_factory=list)  # each with its centre

    def contains(self, point: Point) -> bool:
        """Whether a point lies inside the frame."""
        x, y = point
        corners = self.frame.corners
        crossings = sum(
            (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            for (x0, y0), (x1, y1) in pairwise((*corners, corners[0]))
        )
        return crossings % 2 == 1


class PackForm(NamedTuple):
    """How a kind of puzzle is drawn in a pack. `Puzzle.pack_form` names one of these."""

    read: Callable[[Drawing], Json]  # returns what the kind's `read` takes
    has_tiles: bool = False  # whether its frame is a rectangle around painted tiles
    has_parts: bool = False  # whether its frame is an outline around `PARTS`
