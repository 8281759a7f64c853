"""Reads Tiled maps into plain data. The only module that knows pytmx."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.errors import DataError, blaming
from game.levels import check_format
from game.reading import Node, read_bytes
from game.text import say

MOST_SQUARES = 10_000
LARGEST_OBJECT = 4096  # pixels
FARTHEST = 10**7


@dataclass(frozen=True)
class Frame:
    image: Path
    milliseconds: int


@dataclass(frozen=True)
class Animation:
    """A tile's frames. A still tile has one."""

    frames: tuple[Frame, ...]

    def image_at(self, seconds: float) -> Path:
        moment = seconds * 1000 % max(1, sum(frame.milliseconds for frame in self.frames))
        for frame in self.frames:
            moment -= frame.milliseconds
            if moment < 0:
                return frame.image
        return self.frames[0].image


@dataclass(frozen=True)
class Tile:
    """A tile as placed. Tiled flips it diagonally first, then horizontally, then vertically."""

    animation: Animation
    properties: Mapping[str, Any]
    flip_diagonal: bool
    flip_x: bool
    flip_y: bool


@dataclass(frozen=True)
class TileObject:
    place: str  # how an error message points at it
    name: str
    tile: Tile
    centre: tuple[float, float]
    size: tuple[float, float]
    rotation: float  # degrees clockwise
    opacity: float  # 0 when its layer or the object itself is hidden


@dataclass(frozen=True)
class Map:
    size: tuple[int, int]  # in pixels
    tile_size: tuple[int, int]
    tile_layers: Mapping[str, Mapping[tuple[int, int], Tile]]
    object_layers: Mapping[str, tuple[TileObject, ...]]


def load_map(path: Path) -> Map:
    content = read_bytes(path)
    # pytmx imports pygame if it can, so it is loaded only when a map is needed.
    import pytmx

    try:
        root = ElementTree.fromstring(content)
        _refuse_what_pytmx_misreads(root)
        _check_tilesets(root, path.parent)
        source = pytmx.TiledMap()
        source.filename = str(path)
        source.parse_xml(root)
        check_format(Node(source.properties, "properties")["format"])
        tile_layers = [layer for layer in source.layers if isinstance(layer, pytmx.TiledTileLayer)]
        return Map(
            (source.width * source.tilewidth, source.height * source.tileheight),
            (source.tilewidth, source.tileheight),
            {layer.name: _squares(source, layer, path.parent) for layer in tile_layers},
            {group.name: _objects(source, group, path.parent) for group in source.objectgroups},
        )
    except DataError:
        raise
    except Exception as error:  # pytmx raises bare `Exception`, and whatever a bad value causes
        raise DataError("data.unreadable", cause=str(error) or type(error).__name__) from error


def _refuse_what_pytmx_misreads(root: ElementTree.Element) -> None:
    if root.get("infinite") == "1":
        raise DataError("levels.infinite")
    if not 0 < int(root.attrib["width"]) * int(root.attrib["height"]) <= MOST_SQUARES:
        raise DataError("levels.map_size", most=MOST_SQUARES)
    if min(int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])) <= 0:
        raise DataError("levels.map_size", most=MOST_SQUARES)
    if root.find(".//data[@compression='zstd']") is not None:
        raise DataError("levels.zstd")
    if root.find(".//group") is not None or root.find(".//object[@template]") is not None:
        raise DataError("levels.groups")
    names = [layer.get("name") for layer in root if layer.tag in ("layer", "objectgroup")]
    if len(set(names)) < len(names):
        raise DataError("levels.same_layer_name")


def _check_tilesets(root: ElementTree.Element, folder: Path) -> None:
    """pytmx would blame the map for these faults, or find them only as a Python error."""
    for reference in root.iterfind("tileset[@source]"):
        path = folder / reference.attrib["source"]
        with blaming(path):
            try:
                tileset = ElementTree.fromstring(read_bytes(path))
            except ElementTree.ParseError as error:
                raise DataError("data.unreadable", cause=error) from error
            pictured = {tile.get("id") for tile in tileset.iterfind("tile[image]")}
            for frame in tileset.iterfind(".//frame"):
                if frame.get("tileid") not in pictured:
                    raise DataError("levels.unknown_tile", number=frame.get("tileid"))


def _squares(source: Any, layer: Any, folder: Path) -> dict[tuple[int, int], Tile]:
    if [len(row) for row in layer.data] != [source.width] * source.height:
        raise DataError("levels.layer_size", layer=layer.name)
    return {(x, y): _tile(source, gid, folder) for x, y, gid in layer.iter_data() if gid}


def _objects(source: Any, group: Any, folder: Path) -> tuple[TileObject, ...]:
    return tuple(_object(source, group, item, folder) for item in group)


def _object(source: Any, group: Any, item: Any, folder: Path) -> TileObject:
    place = say("levels.object", number=item.id)
    if not item.gid:
        raise DataError("levels.not_a_tile", place=place)
    in_range = all(abs(value) <= FARTHEST for value in (item.x, item.y, item.rotation))
    if not in_range or not all(0 < side <= LARGEST_OBJECT for side in (item.width, item.height)):
        raise DataError("levels.object_size", place=place, most=LARGEST_OBJECT)
    # Tiled turns a tile object about its bottom left corner.
    angle = math.radians(item.rotation)
    across, up = item.width / 2, item.height / 2
    x = item.x + across * math.cos(angle) + up * math.sin(angle)
    y = item.y + item.height + across * math.sin(angle) - up * math.cos(angle)
    return TileObject(
        place=place,
        name=item.name or "",
        tile=_tile(source, item.gid, folder),
        centre=(x + float(group.offsetx), y + float(group.offsety)),
        size=(item.width, item.height),
        rotation=item.rotation,
        opacity=float(group.opacity) if group.visible and item.visible else 0,
    )


def _tile(source: Any, gid: int, folder: Path) -> Tile:
    properties = source.get_tile_properties_by_gid(gid)
    if not properties or "source" not in properties:
        raise DataError("levels.unknown_tile", number=source.tiledgidmap[gid])
    timed = [(frame.gid, frame.duration) for frame in properties["frames"]] or [(gid, 0)]
    frames = tuple(
        Frame(folder / source.get_tile_properties_by_gid(shown)["source"], milliseconds)
        for shown, milliseconds in timed
    )
    flags = dict(source.gidmap[source.tiledgidmap[gid]])[gid]
    return Tile(
        Animation(frames),
        properties,
        bool(flags.flipped_diagonally),
        bool(flags.flipped_horizontally),
        bool(flags.flipped_vertically),
    )
