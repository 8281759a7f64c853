"""Enigma's tiles, as the editor holds and writes them."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from game.base.paths import LEVELS
from game.base.reading import Parsed
from game.core.grid import STEPS, Sides, read_sides
from game.editor.document import Document, Files
from game.editor.map_writer import TURNS, MapWriter, Tileset
from game.enigma import CHAMBERS
from game.enigma.face import COLOURS, Channel, Face, Spot, turned
from game.enigma.levels import GENERAL_DECK, START, PrintedTile, load_start, read_deck
from game.levels.folder import LevelFile

Piles = Mapping[str, tuple[PrintedTile, ...]]  # by chamber, and the start tile as a pile of one

START_PILE = "start"
_SIDE = 200  # of a tile, in pixels
_COLUMNS = 14
_CELL = 0.25  # a cell's width, in tiles
_DEPTH, _SPREAD = 0.33, 0.6  # a cell's way from the middle to its side, and the room along that


def open_tiles(levels: Path) -> Document[Piles]:
    deck = read_deck(LevelFile(levels, GENERAL_DECK), seat_count=1)
    piles = {name: tuple(tiles) for name, tiles in deck.items()}
    piles[START_PILE] = (PrintedTile(load_start(levels)),)
    return Document(levels, piles, _files, _tileset().pictures_beside(GENERAL_DECK))


@cache
def blank_faces() -> dict[int, Face]:
    """Return the seven faces without cells, by their numbers in the tileset."""
    return {
        gid: tuple(Channel(read_sides(Parsed(word)), ()) for word in own["channels"].split())
        for gid, own in _tileset().tiles.items()
        if "channels" in own
    }


def blank_of(face: Face) -> tuple[int, int]:
    """Return the number of a face's blank, and by how many quarter turns that is turned."""
    return _blanks_by_edges()[_edges(face)]


def room_for_cells(face: Face, channel: int) -> int:
    """Return how many cells a channel can show apart from each other."""
    are_crossing = all(each.edges in ({0, 2}, {1, 3}) for each in face)
    return 2 if are_crossing or len(face[channel].edges) == 1 else 3


def with_cell(face: Face, spot: Spot, colour: int) -> Face:
    """Give a cell a colour, or remove it if it has that. The spot after the last adds one."""
    index, cell = spot
    edges, cells = face[index].edges, face[index].cells
    painted = () if cells[cell : cell + 1] == (colour,) else (colour,)
    channel = Channel(edges, (*cells[:cell], *painted, *cells[cell + 1 :]))
    return *face[:index], channel, *face[index + 1 :]


def with_cells_of(old: Face, blank: Face) -> Face:
    """Deal a face's cells out to the channels of a blank, as far as there is room."""
    cells, face = [colour for channel in old for colour in channel.cells], []
    for index, channel in enumerate(blank):
        room = room_for_cells(blank, index)
        face.append(Channel(channel.edges, tuple(cells[index :: len(blank)][:room])))
    return tuple(face)


@cache
def _tileset() -> Tileset:
    return Tileset(LEVELS / "enigma" / "faces.tsx")


@cache
def _blanks_by_edges() -> dict[frozenset[Sides], tuple[int, int]]:
    return {
        _edges(turned(blank, turns)): (gid, turns)
        for gid, blank in blank_faces().items()
        for turns in reversed(range(len(TURNS)))
    }


def _edges(face: Face) -> frozenset[Sides]:
    return frozenset(channel.edges for channel in face)


def _files(piles: Piles) -> Files:
    return {GENERAL_DECK: _map(piles, CHAMBERS), START: _map(piles, [START_PILE])}


def _map(piles: Piles, names: Iterable[str]) -> bytes:
    writer, top = MapWriter(_tileset(), _SIDE, names, ["cells", "puzzles"]), 0
    for name, painted in writer.painted.items():
        for index, tile in enumerate(piles[name]):
            x, y = index % _COLUMNS, top + index // _COLUMNS
            gid, turns = blank_of(tile.face)
            painted[x, y] = gid | TURNS[turns]
            for channel in sorted(tile.face, key=lambda channel: min(channel.edges)):
                _add_cells(writer, channel, x + 0.5, y + 0.5)
            if tile.tie:
                square = {"x": x, "y": y, "width": 1, "height": 1}
                writer.add("puzzles", square, {"code": tile.tie.code}, name=tile.tie.name)
        top += len(piles[name]) // _COLUMNS + 2
    return writer.content(_COLUMNS, top)


def _add_cells(writer: MapWriter, channel: Channel, x: float, y: float) -> None:
    """Deal a channel's cells out to its sides, since a cell belongs to the nearest side."""
    sides = sorted(channel.edges)
    for index, colour in enumerate(channel.cells):
        place, turn = divmod(index, len(sides))
        across, down = STEPS[sides[turn]]
        along = _SPREAD * ((place + 0.5) / len(channel.cells[turn :: len(sides)]) - 0.5)
        left = x + across * _DEPTH - down * along - _CELL / 2
        foot = y + down * _DEPTH + across * along + _CELL / 2
        box = {"x": left, "y": foot, "width": _CELL, "height": _CELL}
        writer.add("cells", box, gid=_tileset().gid(colour=COLOURS[colour]))
