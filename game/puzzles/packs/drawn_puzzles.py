"""Converts each kind of drawing in a pack into its puzzle."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.base.errors import DataError
from game.base.parsing import parse_json
from game.base.reading import Json, Parsed
from game.core.grid import SIDE_LETTERS, Sides, Square, beside, read_sides, write_sides
from game.levels import integer_or_text
from game.levels.faults import naming_place, read_all
from game.levels.tiled import MapObject, PlacedTile, Point, check_properties
from game.puzzles import tangram
from game.puzzles.drawing import Drawing, PackForm
from game.puzzles.kinds import KINDS
from game.puzzles.packs.drawings import pack_forms
from game.puzzles.pictures import EMPTY
from game.puzzles.pipes import GRID, PIECE_WITH
from game.puzzles.polycubes import SHAPES, WIDTH
from game.puzzles.protocol import Puzzle
from game.puzzles.weights import MOST_CUPS

HEAVIEST_CUP = 99
_GRID_TOLERANCE = 0.15  # how far a corner or a tile may miss the grid, in squares


def read_puzzle(drawing: Drawing, prove: bool) -> Puzzle:
    """Return a drawing's puzzle. With `prove`, raise unless it can be solved from its start."""
    written = pack_forms()[drawing.kind].read(drawing)
    puzzle = KINDS[drawing.kind].read(Parsed(written))
    if prove and puzzle.solve() is None:
        raise DataError(f"levels.unsolvable.{drawing.kind}", unsolvable=puzzle)
    if prove and written.get("placed") and not puzzle.fixed:
        raise DataError("levels.bad_placed")
    return puzzle


def _weights(drawing: Drawing) -> Json:
    names = ("left", "right", "count")
    check_properties(drawing.frame.properties, names)
    properties = Parsed(dict(drawing.frame.properties))

    def value(name: str) -> object:
        text = properties[name].text()
        if name == "count":
            return integer_or_text(text)
        cups = Parsed([integer_or_text(word) for word in _words(text)], name).items(1, MOST_CUPS)
        return [cup.integer(1, HEAVIEST_CUP) for cup in cups]

    return dict(zip(names, read_all(value, names), strict=True))


def _shards(drawing: Drawing) -> Json:
    outline = _polygon(drawing.frame, drawing)
    left, top = tangram.corner(outline)
    found: Json = {"hole": [], "placed": []}
    for part in drawing.parts:
        with naming_place(part.place):
            polygon = _polygon(part, drawing)
            if part.kind == "placed" and not tangram.name_of(polygon):
                raise DataError("levels.not_a_shard")
            found[part.kind].append(tangram.shifted(polygon, (-left, -top)))
    rings = [tangram.shifted(outline, (-left, -top)), *found["hole"]]
    area, wanted = _area(outline) - sum(map(_area, found["hole"])), tangram.QUARTERS // 4
    # The sum is wrong for an outline that crosses itself, so the exact count decides.
    if area != wanted and len(tangram.enclosed(rings)) != tangram.QUARTERS:
        raise DataError("levels.area", found=f"{area:g}", wanted=wanted)
    return {"outline": rings, "placed": found["placed"]}


def _polygon(item: MapObject, drawing: Drawing) -> tangram.Polygon:
    """Return an object's corners, in squares from the outline's first corner."""
    check_properties(item.properties, ())
    if item.shape not in ("polygon", "rectangle"):
        raise DataError("levels.not_a_polygon")
    corners = [_snapped(point, drawing.frame.corners[0], drawing) for point in item.corners]
    ring = [point for point, following in _edges(corners) if point != following]
    for (x0, y0), (x1, y1) in _edges(ring):
        if x0 != x1 and y0 != y1 and abs(x1 - x0) != abs(y1 - y0):
            raise DataError("levels.slant", across=abs(x1 - x0), down=abs(y1 - y0))
    if len(ring) < 3:
        raise DataError("levels.not_a_polygon")
    return tuple(ring)


def _edges(ring: Sequence[Square]) -> list[tuple[Square, Square]]:
    return list(pairwise((*ring, *ring[:1])))


def _area(ring: tangram.Polygon) -> float:
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in _edges(ring))) / 2


def _conduits(drawing: Drawing) -> Json:
    check_properties(drawing.frame.properties, ())
    tiles = _painted_tiles(drawing, "openings", GRID)
    layout = {square: _openings(tile) for square, tile in tiles.items()}
    openings = ((square, side) for square, sides in layout.items() for side in sorted(sides))
    return {
        "cells": list(layout),
        "ports": [
            [*at, SIDE_LETTERS[side]] for at, side in openings if beside(at, side) not in layout
        ],
        "pieces": [PIECE_WITH[sides] for sides in layout.values()],
        "placed": [
            [*square, write_sides(layout[square])]
            for square, tile in tiles.items()
            if tile.properties.get("placed") == "true"
        ],
    }


def _openings(tile: PlacedTile) -> Sides:
    check_properties(tile.properties, ("openings", "placed"))
    return tile.flipped_sides(read_sides(Parsed(tile.properties["openings"], "openings")))


def _blocks(drawing: Drawing) -> Json:
    check_properties(drawing.frame.properties, ("placed", "cubes"))
    tiles = _painted_tiles(drawing, "block", WIDTH)
    letters = {square: _letter(tile) for square, tile in tiles.items()}
    width, height = (max(axis) + 1 for axis in zip(*letters, strict=True))
    rows = ["".join(letters.get((x, y), EMPTY) for x in range(width)) for y in range(height)]
    named = _words(drawing.frame.properties.get("placed", "").upper())
    placed = [Parsed(word, "placed").choice(SHAPES) for word in named]
    # A picture does not show depth, so without `cubes` the blocks go where the solver puts them.
    if stated := drawing.frame.properties.get("cubes"):
        answer = Parsed(parse_json(stated), "cubes")
    else:
        answer = Parsed(placed and KINDS["blocks"].read(Parsed({"picture": rows})).solve())
    cubes = {letter: answer[letter].value for letter in placed} if answer.value else {}
    return {"picture": rows, "placed": cubes}


def _letter(tile: PlacedTile) -> str:
    check_properties(tile.properties, ("block",))
    return Parsed(tile.properties["block"], "block").choice(SHAPES)


def _painted_tiles(drawing: Drawing, required_property: str, most: int) -> dict[Square, PlacedTile]:
    """Return a frame's tiles row by row, by their squares from the leftmost and topmost tile."""
    if not drawing.tiles:
        raise DataError("levels.empty_frame")
    if any(required_property not in tile.properties for _, tile in drawing.tiles):
        raise DataError("levels.foreign_tile", name=required_property)
    left, top = (min(axis) for axis in zip(*(centre for centre, _ in drawing.tiles), strict=True))
    tiles = {_snapped(centre, (left, top), drawing): tile for centre, tile in drawing.tiles}
    if len(tiles) < len(drawing.tiles):
        raise DataError("levels.stacked_tiles")
    if max(map(max, tiles)) >= most:
        raise DataError("levels.wide_frame", most=most)
    return {square: tiles[square] for square in sorted(tiles, key=lambda square: square[::-1])}


def _snapped(point: Point, origin: Point, drawing: Drawing) -> Square:
    """Return a point in whole squares from `origin`. Raise if it is off the grid."""
    x, y = ((point[axis] - origin[axis]) / drawing.square_size[axis] for axis in (0, 1))
    if max(abs(x - round(x)), abs(y - round(y))) > _GRID_TOLERANCE:
        raise DataError("levels.off_grid", x=round(point[0]), y=round(point[1]))
    return round(x), round(y)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


WEIGHTS = PackForm(_weights)
SHARDS = PackForm(_shards, has_parts=True)
CONDUITS = PackForm(_conduits, has_tiles=True)
BLOCKS = PackForm(_blocks, has_tiles=True)
