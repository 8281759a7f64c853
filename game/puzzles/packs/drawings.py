"""Groups the objects and tiles of a pack's map by puzzle. Only text and notes may be left over."""

import math
from collections.abc import Iterable, Mapping
from pkgutil import resolve_name

from game.base.errors import DataError
from game.base.text import say
from game.core.grid import Square
from game.levels.faults import Faults
from game.levels.tiled import Map, MapObject, Point, TileLayer
from game.puzzles.drawing import PARTS, Drawing, PackForm
from game.puzzles.kinds import KINDS

MOST_PUZZLES = 200
MOST_PAINTED = MOST_PUZZLES * 16
_NOTE = "note"


def pack_forms() -> dict[str, PackForm]:
    """Return the form of each kind that a pack can hold. Between stations, a pack is codes."""
    kinds = (kind for kind in KINDS.values() if kind.pack_form and kind.code_form)
    return {each.kind: resolve_name(each.pack_form) for each in kinds}


def find_drawings(source: Map, faults: Faults) -> list[Drawing]:
    """Return the map's puzzles in reading order, adding whatever belongs to none to `faults`."""
    objects = [item for layer in source.object_layers for item in layer.objects]
    objects = [item for item in objects if item.shape != "text" and item.kind != _NOTE]
    frames = [item for item in objects if item.kind not in PARTS]
    forms = pack_forms()
    drawings = faults.each(lambda item: Drawing(item, _kind(item, forms), source.tile_size), frames)
    if len(drawings) > MOST_PUZZLES or not (drawings or faults):
        raise DataError("levels.puzzle_count", most=MOST_PUZZLES)
    outlines = _DrawingIndex(drawing for drawing in drawings if forms[drawing.kind].has_parts)
    for part in (item for item in objects if item.kind in PARTS):
        with faults.catching():
            outlines.drawing_at(part.centre, part.place, "levels.stray_part").parts.append(part)
    painted = _DrawingIndex(drawing for drawing in drawings if forms[drawing.kind].has_tiles)
    if sum(len(layer.tiles) for layer in source.tile_layers) > MOST_PAINTED:
        raise DataError("levels.many_painted", most=MOST_PAINTED)
    for layer in source.tile_layers:
        for (x, y), tile in layer.tiles.items():
            centre = _centre(layer, (x, y), source.tile_size)
            place = say("levels.square", layer=layer.name, x=x, y=y)
            with faults.catching():
                painted.drawing_at(centre, place, "levels.stray_tile").tiles.append((centre, tile))
    return _in_reading_order(drawings)


class _DrawingIndex:
    """Finds the drawing at a point, using bounding boxes to rule most of them out."""

    def __init__(self, drawings: Iterable[Drawing]) -> None:
        self._bounded = [(*_bounds(drawing), drawing) for drawing in drawings]

    def drawing_at(self, point: Point, place: str, error_key: str) -> Drawing:
        """Return the one drawing that contains a point. Raise if there is none, or several."""
        x, y = point
        found = [
            drawing
            for left, top, right, bottom, drawing in self._bounded
            if left <= x <= right and top <= y <= bottom and drawing.contains(point)
        ]
        if len(found) != 1:
            raise DataError(error_key, place=place)
        return found[0]


def _kind(item: MapObject, forms: Mapping[str, PackForm]) -> str:
    kind = item.kind or ("shards" if item.shape == "polygon" else "")
    if kind not in forms:
        raise DataError(
            "levels.no_class", place=item.place, options=", ".join((*forms, *PARTS, _NOTE))
        )
    if forms[kind].has_tiles and len(item.corners) != 4:
        raise DataError("levels.not_a_rectangle", place=item.place)
    return kind


def _centre(layer: TileLayer, square: Square, size: tuple[int, int]) -> Point:
    return (
        layer.offset[0] + (square[0] + 0.5) * size[0],
        layer.offset[1] + (square[1] + 0.5) * size[1],
    )


def _bounds(drawing: Drawing) -> tuple[float, float, float, float]:
    xs, ys = zip(*drawing.frame.corners, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _in_reading_order(drawings: list[Drawing]) -> list[Drawing]:
    """Sort drawings into rows, and each row from left to right.

    A drawing joins a row if its top is at least half a square above the bottom of the row's highest
    drawing.
    """
    rows: list[list[Drawing]] = []
    row_bottom = -math.inf
    for drawing in sorted(drawings, key=lambda each: _bounds(each)[1]):
        _, top, _, bottom = _bounds(drawing)
        if top > row_bottom - drawing.square_size[1] / 2:
            rows.append([])
            row_bottom = bottom
        rows[-1].append(drawing)
    return [drawing for row in rows for drawing in sorted(row, key=_bounds)]
