"""The animated pictures behind a table, loaded from a Tiled map of tile objects."""

import os.path
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.base.errors import DataError, naming_file
from game.base.reading import read_bytes
from game.levels.faults import Faults, collecting_faults, naming_place
from game.levels.folder import LevelFile
from game.levels.tiled import (
    Animation,
    Map,
    MapObject,
    ObjectLayer,
    TileObject,
    as_tile_object,
    check_properties,
    load_map,
)

LARGEST_OBJECT = 4096  # pixels
LARGEST_PICTURE = 8192
_PNG = b"\x89PNG\r\n\x1a\n"


@dataclass(frozen=True, eq=False)
class Scenery:
    size: tuple[int, int]
    layers: dict[str, tuple[TileObject, ...]]
    effects: dict[str, Animation]  # the named objects of the `effects` layer, placed by the game
    unshown: tuple[str, ...] = ()  # the tile layers and image layers, which the game does not draw

    @property
    def images(self) -> set[Path]:
        placed = [item.tile.animation for layer in self.layers.values() for item in layer]
        animations = (*placed, *self.effects.values())
        return {frame.image for animation in animations for frame in animation.frames}


@cache
def load_scenery(levels: Path, game: str) -> Scenery:
    file = LevelFile(levels, f"{game}/scenery.tmx")
    with file.opened(), collecting_faults() as faults:
        source = load_map(file)
        return scenery_of(source, source.object_layers, faults)


def scenery_of(source: Map, shown: Iterable[ObjectLayer], faults: Faults) -> Scenery:
    """Return some layers of a map as scenery, adding what is wrong with them to `faults`."""
    layers: dict[str, tuple[TileObject, ...]] = {}
    for layer in shown:
        layers[layer.name] = (
            *layers.get(layer.name, ()),
            *faults.each(_scenery_object, layer.objects),
        )
    effects = {item.name: item.tile.animation for item in layers.pop("effects", ())}
    painted = (layer.name for layer in source.tile_layers if layer.tiles)
    scenery = Scenery(source.size, layers, effects, (*painted, *source.image_layers))
    faults.each(_check_picture, sorted(scenery.images))
    return scenery


def _scenery_object(item: MapObject) -> TileObject:
    """Return an object as a tile object, checking that it has a picture and a usable size."""
    tile_object = as_tile_object(item)
    with naming_place(item.place):
        check_properties(item.properties, ())
    if not tile_object.tile.animation.frames:
        raise DataError("levels.no_own_picture", place=tile_object.place)
    if not all(0 < side <= LARGEST_OBJECT for side in tile_object.size):
        raise DataError("levels.object_size", place=tile_object.place, most=LARGEST_OBJECT)
    return tile_object


def _check_picture(image: Path) -> None:
    if not os.path.isfile(image):  # noqa: PTH113 - `Path` raises for a name that is too long
        raise DataError("levels.no_image", image=image)
    with naming_file(image):
        content = read_bytes(image)
        # A small PNG can unpack to gigabytes.
        size = struct.unpack(">LL", content[16:24].ljust(8, b"\0"))
        if content.startswith(_PNG) and max(size) > LARGEST_PICTURE:
            raise DataError("levels.picture_size", most=LARGEST_PICTURE)
