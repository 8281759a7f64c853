"""Loads Enigma's deck and start tile from Tiled maps. `docs/create/levels.md` describes them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.base.errors import DataError
from game.base.reading import Parsed
from game.base.text import say
from game.core.grid import STEPS, Square, locate
from game.enigma import CHAMBERS
from game.enigma.face import CLAIM_COLOURS, COLOURS, MOST_CELLS, Channel, Face, read_face
from game.enigma.table import Scoring
from game.levels import one_line
from game.levels.faults import collecting_faults, naming_place, read_all
from game.levels.folder import LevelFile
from game.levels.tiled import (
    Map,
    MapObject,
    PlacedTile,
    TileLayer,
    as_tile_object,
    check_layers,
    check_properties,
    load_map,
)
from game.puzzles.codes import puzzle_of
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS

Deck = dict[str, list[Face]]  # by chamber

START, GENERAL_DECK = "enigma/start.tmx", "enigma/deck.tmx"
# The decks for particular tables, and the most seats that each serves.
_SEATS_BY_DECK = {"enigma/deck-2.tmx": 2, "enigma/deck-3.tmx": 3, "enigma/deck-claim.tmx": 4}
_COLOUR_NAMES = (*COLOURS, *CLAIM_COLOURS)

_Spot = tuple[str, Square]  # a layer's name, and a square of it
_Cell = tuple[int, int]  # its side and its colour


class TiedPuzzle(NamedTuple):
    """The puzzle that a tile always has."""

    code: str
    name: str  # only the editor shows it


class PrintedTile(NamedTuple):
    face: Face
    tie: TiedPuzzle | None = None


PrintedDeck = dict[str, list[PrintedTile]]


def load_printed(levels: Path, seat_count: int, scoring: Scoring) -> tuple[PrintedDeck, Face]:
    """Return the deck and the start tile for a table.

    The shipped start tile has four colours, and keeps only those that a shipped deck uses.
    """
    file = _deck_file(levels, seat_count, scoring)
    deck, start = read_deck(file, seat_count), load_start(levels)
    if file.is_edited() or LevelFile(levels, START).is_edited():
        return deck, start
    channels = (channel for tiles in deck.values() for tile in tiles for channel in tile.face)
    used = {colour for channel in channels for colour in channel.cells}
    return deck, tuple(Channel(e.edges, tuple(c for c in e.cells if c in used)) for e in start)


def load_tiles(levels: Path, seat_count: int, scoring: Scoring) -> tuple[Deck, Face]:
    """Return a table's faces without their tied puzzles, and its start tile."""
    deck, start = load_printed(levels, seat_count, scoring)
    return {chamber: [tile.face for tile in tiles] for chamber, tiles in deck.items()}, start


def level_checks(levels: Path, seat_count: int) -> list[Callable[[], object]]:
    """Return a check of each file that a table of up to `seat_count` seats may be dealt from."""
    special = {LevelFile(levels, name): seats for name, seats in _SEATS_BY_DECK.items()}
    return [
        partial(read_deck, LevelFile(levels, GENERAL_DECK), seat_count),
        *(partial(read_deck, file, seats) for file, seats in special.items() if file.is_edited()),
        partial(load_start, levels),
    ]


def load_start(levels: Path) -> Face:
    file = LevelFile(levels, START)
    with file.opened():
        tiles = _tiles_by_layer(load_map(file), ["start"])["start"]
        if len(tiles) != 1:
            raise DataError("levels.one_start")
    return tiles[0].face


def _deck_file(levels: Path, seat_count: int, scoring: Scoring) -> LevelFile:
    """Choose a table's deck. An edited `deck.tmx` beats a special deck that is unedited."""
    name = f"enigma/deck-{seat_count if scoring is Scoring.OWN else scoring}.tmx"
    general, special = LevelFile(levels, GENERAL_DECK), LevelFile(levels, name)
    is_special = name in _SEATS_BY_DECK and (special.is_edited() or not general.is_edited())
    return special if is_special else general


def read_deck(file: LevelFile, seat_count: int) -> PrintedDeck:
    with file.opened() as path:
        deck = _tiles_by_layer(load_map(file), list(CHAMBERS))
        if sum(bool(faces) for faces in deck.values()) < seat_count:
            raise DataError("data.few_chambers", place=path.stem, count=seat_count)
    return deck


def _tiles_by_layer(source: Map, names: list[str]) -> PrintedDeck:
    layers = read_all(lambda name: _tile_layer(source, name), names)
    cells: dict[_Spot, list[_Cell]] = defaultdict(list)
    ties: dict[_Spot, TiedPuzzle] = {}
    tiles: PrintedDeck = {name: [] for name in names}
    with collecting_faults() as faults:
        for item in _cell_objects(source):
            with faults.catching():
                for spot, cell in _cell(item, layers, source.tile_size):
                    cells[spot].append(cell)
        for item in _objects(source, "puzzles"):
            with faults.catching(), naming_place(item.place):
                spot, tie = _tie(item, layers, source.tile_size)
                if ties.setdefault(spot, tie) is not tie:
                    raise DataError("levels.stray_tie")
        with faults.catching():
            check_layers(source, (*names, "cells", "puzzles"))
        for layer in layers:
            for (x, y), tile in layer.tiles.items():
                place = say("levels.square", layer=layer.name, x=x, y=y)
                with faults.catching():
                    spot = layer.name, (x, y)
                    face = _face(tile, cells[spot], place)
                    tiles[layer.name].append(PrintedTile(face, ties.get(spot)))
    return tiles


def _tile_layer(source: Map, name: str) -> TileLayer:
    found = [layer for layer in source.tile_layers if layer.name == name]
    if not found:
        raise DataError("levels.no_layer", layer=name)
    if len(found) > 1:
        raise DataError("levels.twin_layers", layer=name)
    return found[0]


def _cell_objects(source: Map) -> list[MapObject]:
    if all(layer.name != "cells" for layer in source.object_layers):
        raise DataError("levels.no_layer", layer="cells")
    return _objects(source, "cells")


def _objects(source: Map, name: str) -> list[MapObject]:
    layers = [layer for layer in source.object_layers if layer.name == name]
    # Sorted by id, so that a seed deals the same game whichever drawing order the layer has.
    return sorted((item for layer in layers for item in layer.objects), key=lambda item: item.id)


def _cell(
    item: MapObject, layers: list[TileLayer], size: tuple[int, int]
) -> list[tuple[_Spot, _Cell]]:
    """Assign a cell to each face under it, on the side that is nearest to it."""
    with naming_place(item.place):
        check_properties(item.properties, ("colour",))
    name = Parsed(dict(as_tile_object(item).properties), item.place)["colour"].choice(_COLOUR_NAMES)
    colour = _COLOUR_NAMES.index(name) % len(COLOURS)
    found = [(spot, (side, colour)) for spot, side in _beneath(item, layers, size)]
    if not found:
        raise DataError("levels.stray_cell", place=item.place)
    return found


def _tie(
    item: MapObject, layers: list[TileLayer], size: tuple[int, int]
) -> tuple[_Spot, TiedPuzzle]:
    check_properties(item.properties, ("code",))
    code = Parsed(dict(item.properties))["code"].text()
    puzzle = puzzle_of(code)
    is_usual = type(puzzle) is KINDS[puzzle.kind] and puzzle.known_grade in GRADES
    if not is_usual or puzzle.solve() is None:
        raise DataError("levels.unfit_tie")
    for spot, _ in _beneath(item, layers, size):
        if spot[0] == puzzle.kind:
            return spot, TiedPuzzle(code, one_line(item.name))
    raise DataError("levels.stray_tie")


def _beneath(
    item: MapObject, layers: list[TileLayer], size: tuple[int, int]
) -> Iterator[tuple[_Spot, int]]:
    """Yield each face under an object's centre, with the side that is nearest to that."""
    x, y = item.centre
    for layer in layers:
        square, side = locate((x - layer.offset[0]) / size[0], (y - layer.offset[1]) / size[1])
        if square in layer.tiles:
            yield (layer.name, square), side


def _face(tile: PlacedTile, cells: list[_Cell], place: str) -> Face:
    words = Parsed(dict(tile.properties), place)["channels"].text().split(maxsplit=len(STEPS))
    with naming_place(place):
        check_properties(tile.properties, ("channels",))
    blank = read_face(Parsed([{"edges": word, "cells": []} for word in words], place))
    edges = [tile.flipped_sides(channel.edges) for channel in blank]
    if len(cells) > MOST_CELLS:
        raise DataError("data.too_long", place=place, count=MOST_CELLS)
    return tuple(
        Channel(sides, tuple(colour for side, colour in cells if side in sides)) for sides in edges
    )
