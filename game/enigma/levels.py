"""Loads Enigma's deck and start tile from Tiled maps. `docs/levels.md` describes them."""

from collections import defaultdict
from pathlib import Path

from game.enigma.face import COLOURS, MOST_CELLS, Channel, Face, read_face
from game.enigma.grid import STEPS, Square, locate
from game.enigma.puzzles import KINDS
from game.errors import DataError, blaming
from game.levels.tiled import Map, Tile, load_map
from game.reading import Node
from game.text import say

_Cells = dict[Square, list[tuple[int, int]]]  # the side and the colour of each cell on a square


def load_deck(levels: Path, seat_count: int) -> dict[str, list[Face]]:
    path = levels / "enigma" / "deck.tmx"
    with blaming(path):
        deck = _faces_by_layer(load_map(path), list(KINDS))
        if sum(bool(faces) for faces in deck.values()) < seat_count:
            raise DataError("data.few_chambers", place=path.stem, count=seat_count)
    return deck


def load_start(levels: Path) -> Face:
    path = levels / "enigma" / "start.tmx"
    with blaming(path):
        faces = _faces_by_layer(load_map(path), ["start"])["start"]
        if len(faces) != 1:
            raise DataError("levels.one_start")
    return faces[0]


def _faces_by_layer(source: Map, names: list[str]) -> dict[str, list[Face]]:
    for name in names:
        if name not in source.tile_layers:
            raise DataError("levels.no_layer", layer=name)
    cells = _cells(source, {square for name in names for square in source.tile_layers[name]})
    return {
        name: [
            _face(tile, cells[x, y], say("levels.square", layer=name, x=x, y=y))
            for (x, y), tile in source.tile_layers[name].items()
        ]
        for name in names
    }


def _cells(source: Map, occupied: set[Square]) -> _Cells:
    """A cell belongs to the square under it, and to the channel at the nearest edge."""
    if "cells" not in source.object_layers:
        raise DataError("levels.no_layer", layer="cells")
    cells: _Cells = defaultdict(list)
    for item in source.object_layers["cells"]:
        colour = Node(dict(item.tile.properties), item.place)["colour"].choice(COLOURS)
        square, side = locate(
            item.centre[0] / source.tile_size[0], item.centre[1] / source.tile_size[1]
        )
        if square not in occupied:
            raise DataError("levels.stray_cell", place=item.place)
        cells[square].append((side, COLOURS.index(colour)))
    return cells


def _face(tile: Tile, cells: list[tuple[int, int]], place: str) -> Face:
    words = Node(dict(tile.properties), place)["channels"].text().split()
    blank = read_face(Node([{"edges": word, "cells": []} for word in words], place))
    edges = [frozenset(_moved_side(tile, side) for side in channel.edges) for channel in blank]
    if len(cells) > MOST_CELLS:
        raise DataError("data.too_long", place=place, count=MOST_CELLS)
    return tuple(
        Channel(sides, tuple(colour for side, colour in cells if side in sides)) for sides in edges
    )


def _moved_side(tile: Tile, side: int) -> int:
    """Where a side of the tileset's picture ends up once the tile is flipped or turned."""
    x, y = STEPS[side]
    if tile.flip_diagonal:
        x, y = y, x
    return STEPS.index((-x if tile.flip_x else x, -y if tile.flip_y else y))
