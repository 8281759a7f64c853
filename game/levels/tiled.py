"""Reads Tiled maps into plain data. This is the only module that imports pytmx."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path
from typing import Any

from game.base.errors import DataError
from game.base.reading import Parsed
from game.base.text import say, shortened
from game.base.unknown_keys import unknown_keys
from game.core.grid import STEPS, Sides
from game.levels import check_format, integer_or_text
from game.levels.faults import raise_all
from game.levels.folder import LevelFile
from game.levels.tmx.document import USER_PREFIX
from game.levels.tmx.plain import plain_map

Point = tuple[float, float]
Properties = Mapping[str, str]

_NOTE_PREFIX = "note"  # begins the name of a property or a layer that the game leaves alone
_TYPO_LIKENESS = 0.7  # from which an unknown name is taken for a misspelling of a known one
_is_strict = ContextVar("is_strict", default=False)


@dataclass(frozen=True)
class Frame:
    image: Path
    milliseconds: int


@dataclass(frozen=True)
class Animation:
    """A tile's frames. A still tile has one, and a tile with no picture of its own has none."""

    frames: tuple[Frame, ...]

    def image_at(self, seconds: float) -> Path:
        moment = seconds * 1000 % max(1, sum(frame.milliseconds for frame in self.frames))
        for frame in self.frames:
            moment -= frame.milliseconds
            if moment < 0:
                return frame.image
        return self.frames[0].image


@dataclass(frozen=True)
class PlacedTile:
    """A tile as placed. Tiled flips it diagonally first, then horizontally, then vertically."""

    animation: Animation
    properties: Properties
    flip_diagonal: bool
    flip_x: bool
    flip_y: bool

    def flipped_sides(self, sides: Sides) -> Sides:
        """Return where some sides of the tileset's picture lie after the tile's flips."""
        steps = (STEPS[side][::-1] if self.flip_diagonal else STEPS[side] for side in sides)
        flipped = ((-x if self.flip_x else x, -y if self.flip_y else y) for x, y in steps)
        return frozenset(map(STEPS.index, flipped))


@dataclass(frozen=True)
class MapObject:
    id: int
    name: str
    kind: str  # its class in Tiled, in lower case
    shape: str  # `tile`, `rectangle`, `polygon`, `text` and so on
    properties: Properties
    corners: tuple[Point, ...]  # where they show on the map, in pixels
    rotation: float  # degrees clockwise
    opacity: float  # 0 when the object, its layer or a group around it is hidden

    @property
    def place(self) -> str:
        """The object's name and number, as an error message gives them."""
        key = "levels.named_object" if self.name else "levels.object"
        return say(key, number=self.id, name=shortened(self.name))

    @property
    def centre(self) -> Point:
        x, y = (sum(axis) / len(axis) for axis in zip(*self.corners, strict=True))
        return x, y


@dataclass(frozen=True)
class TileObject(MapObject):
    tile: PlacedTile
    size: tuple[float, float]


@dataclass(frozen=True)
class TileLayer:
    name: str
    offset: Point
    tiles: Mapping[tuple[int, int], PlacedTile]


@dataclass(frozen=True)
class ObjectLayer:
    name: str
    objects: tuple[MapObject, ...]  # in the order in which they are drawn


@dataclass(frozen=True)
class Map:
    size: tuple[int, int]  # in pixels
    tile_size: tuple[int, int]
    properties: Properties
    tile_layers: tuple[TileLayer, ...]
    object_layers: tuple[ObjectLayer, ...]
    image_layers: tuple[str, ...]  # only their names


def load_map(file: LevelFile, known_properties: Collection[str] = ()) -> Map:
    """Load a map, which may have the known properties besides `format`.

    Call this inside `file.opened()`, which names the file in errors.
    """
    root = plain_map(file)
    # pytmx imports pygame if it can, so it is loaded only when a map is needed.
    import pytmx

    source = pytmx.TiledMap(invert_y=False)
    source.filename = str(file.path)
    source.parse_xml(root)
    properties = _user_properties(source.properties)
    if "format" not in properties:
        raise DataError("levels.no_format")
    check_format(Parsed(integer_or_text(properties["format"]), "format"))
    check_properties(properties, ("format", *known_properties))
    tile = cache(partial(_tile, source))
    return Map(
        (source.width * source.tilewidth, source.height * source.tileheight),
        (source.tilewidth, source.tileheight),
        properties,
        tuple(
            TileLayer(
                layer.name,
                (layer.x, layer.y),
                {(x, y): tile(gid) for x, y, gid in layer.iter_data() if gid},
            )
            for layer in source.layers
            if isinstance(layer, pytmx.TiledTileLayer)
        ),
        tuple(
            ObjectLayer(
                layer.name, tuple(_object(item, item.gid and tile(item.gid)) for item in layer)
            )
            for layer in source.objectgroups
        ),
        tuple(layer.name for layer in source.layers if isinstance(layer, pytmx.TiledImageLayer)),
    )


def as_tile_object(item: MapObject) -> TileObject:
    if not isinstance(item, TileObject):
        raise DataError("levels.not_a_tile", place=item.place)
    return item


def check_ids(objects: Iterable[MapObject]) -> None:
    """Refuse two objects with one id, since results are stored under it."""
    counts = Counter(item.id for item in objects)
    if repeated := [number for number, count in counts.items() if count > 1]:
        raise DataError("levels.twin_objects", number=repeated[0])


def check_properties(properties: Properties, known: Collection[str]) -> None:
    """Refuse a property that would be ignored, if it is a typo or the reading is strict."""
    _check_names(properties, known, "")


def check_layers(source: Map, known: Collection[str]) -> None:
    """Refuse a layer that would be ignored, if its name is a typo or the reading is strict."""
    painted = [layer.name for layer in source.tile_layers if layer.tiles]
    filled = [
        layer.name
        for layer in source.object_layers
        if any(item.shape != "text" for item in layer.objects)
    ]
    _check_names((*painted, *filled), known, "layer")


@contextmanager
def reading_strictly() -> Iterator[None]:
    """Refuse every unknown property and layer. Otherwise only likely typos are refused."""
    token = _is_strict.set(True)
    try:
        yield
    finally:
        _is_strict.reset(token)


def _check_names(names: Iterable[str], known: Collection[str], place: str) -> None:
    suspects = (
        name
        for name in names
        if name not in known
        and not name.lower().startswith(_NOTE_PREFIX)
        and (_is_strict.get() or get_close_matches(name.lower(), known, cutoff=_TYPO_LIKENESS))
    )
    raise_all(unknown_keys(Parsed(dict.fromkeys(suspects), place), known))


def _user_properties(properties: Mapping[str, Any]) -> Properties:
    """Return the properties that the map's author set, without their prefix."""
    prefixed = (name for name in properties if name.startswith(USER_PREFIX))
    return {name.removeprefix(USER_PREFIX): properties[name] or "" for name in prefixed}


def _object(item: Any, tile: PlacedTile | None) -> MapObject:
    corners = tuple((x, y) for x, y in item.apply_transformations())
    name, kind = item.name.strip(), item.type.strip().lower()
    properties = _user_properties(item.properties)
    common = item.id, name, kind, item.shape, properties, corners, item.rotation, item.opacity
    if not tile:
        return MapObject(*common)
    size = math.dist(*item.points[:2]), math.dist(*item.points[1:3])
    return TileObject(*common, tile, size)


def _tile(source: Any, gid: int) -> PlacedTile:
    def properties_of(gid: int) -> Any:
        # pytmx numbers each flip of a tile anew, and may keep properties only for the first.
        return source.get_tile_properties_by_gid(source.gidmap[source.tiledgidmap[gid]][0][0])

    timed = properties_of(gid)["frames"] or [(gid, 0)]
    images = [(properties_of(shown).get("source"), milliseconds) for shown, milliseconds in timed]
    has_images = all(image for image, _ in images)
    flags = dict(source.gidmap[source.tiledgidmap[gid]])[gid]
    return PlacedTile(
        Animation(tuple(Frame(Path(image), time) for image, time in images if has_images)),
        _user_properties(properties_of(gid)),
        bool(flags.flipped_diagonally),
        bool(flags.flipped_horizontally),
        bool(flags.flipped_vertically),
    )
