"""Embeds each tileset of a map and its templates, and gives their tiles one numbering."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.base.errors import DataError
from game.levels.folder import LevelFile
from game.levels.tmx.document import (
    MOST_FILES,
    XmlReader,
    class_of,
    copy_properties,
    number,
    whole_number,
)

MOST_TILES = 1000  # in all of a map's tilesets, with each frame of an animation counted as one
_FLIP_BITS = 0b111 << 29
_NUMBER_BITS = (1 << 28) - 1  # bit 28 is a flag for hexagonal maps
# The point of a tile object that its x and y give, as fractions of its width and height.
_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass(frozen=True)
class TileInfo:
    gid: int  # in the new numbering
    kind: str
    size: tuple[float, float]
    anchor: tuple[float, float]


_Tileset = dict[int, TileInfo]  # by the tile's id


class Numbering:
    """Maps the tile numbers of one map or template to those of the merged tileset."""

    def __init__(self, tilesets: dict[int, _Tileset]) -> None:
        self._tilesets = tilesets
        self._first_gids = sorted(tilesets)

    def look_up(self, gid: int) -> tuple[int, TileInfo]:
        """Return a tile's new number, with the old one's flip bits, and its description."""
        unflipped = gid & _NUMBER_BITS
        if gid >> 32 == 0 and (index := bisect_right(self._first_gids, unflipped)):
            first = self._first_gids[index - 1]
            if tile := self._tilesets[first].get(unflipped - first):
                return tile.gid | gid & _FLIP_BITS, tile
        raise DataError("levels.unknown_tile", number=unflipped)


class Tilesets:
    """Merges all the tilesets that a map uses into one."""

    def __init__(self, reader: XmlReader) -> None:
        self.merged = Element("tileset", firstgid="1")
        self._reader = reader
        self._external: dict[Path, _Tileset] = {}
        self._count = 0

    def numbering(self, root: Element, file: LevelFile) -> Numbering:
        """Merge the tilesets of a map or template, and return its numbering."""
        found = root.findall("tileset")
        if len(found) > MOST_FILES:
            raise DataError("levels.many_tilesets", most=MOST_FILES)
        return Numbering({whole_number(each, "firstgid"): self._load(each, file) for each in found})

    def _load(self, tileset: Element, file: LevelFile) -> _Tileset:
        if "source" not in tileset.attrib:
            return self._add(tileset, file)
        file = file.resolve_reference(tileset.attrib["source"])
        if file.path not in self._external:
            with file.opened():
                self._external[file.path] = self._add(self._reader.read(file, "tileset"), file)
        return self._external[file.path]

    def _add(self, tileset: Element, file: LevelFile) -> _Tileset:
        tiles = {whole_number(tile, "id"): tile for tile in tileset.iterfind("tile")}
        self._count += 1 + len(tiles) + len(tileset.findall("tile/animation/frame"))
        if self._count > MOST_TILES:
            raise DataError("levels.many_tiles", most=MOST_TILES)
        if (sheet := tileset.find("image[@source]")) is not None:
            file.resolve_reference(sheet.attrib["source"])  # not opened, but its path is checked
        new_ids = {old: new for new, old in enumerate(tiles, start=len(self.merged))}
        for old, tile in tiles.items():
            copy = SubElement(self.merged, "tile", id=str(new_ids[old]))
            copy_properties(copy, tile)
            _copy_pictures(copy, tile, new_ids, file)
        return {old: _describe(tile, tileset, new_ids[old] + 1) for old, tile in tiles.items()}


def _copy_pictures(copy: Element, tile: Element, new_ids: dict[int, int], file: LevelFile) -> None:
    image = tile.find("image[@source]")
    if image is not None:
        picture = file.resolve_reference(image.attrib["source"])
        if all(tile.get(side) in (None, image.get(side)) for side in ("width", "height")):
            SubElement(copy, "image", source=str(picture.path))
    animation = SubElement(copy, "animation")
    for frame in tile.iterfind("animation/frame"):
        if (shown := whole_number(frame, "tileid")) not in new_ids:
            raise DataError("levels.unknown_tile", number=shown)
        duration = whole_number(frame, "duration")
        SubElement(animation, "frame", tileid=str(new_ids[shown]), duration=str(duration))


def _describe(tile: Element, tileset: Element, gid: int) -> TileInfo:
    image, offset = tile.find("image"), tileset.find("tileoffset")
    width, height = (
        number(tile if image is None else image, side, number(tileset, f"tile{side}", 1)) or 1
        for side in ("width", "height")
    )
    across, down = _ANCHORS.get(tileset.get("objectalignment", ""), (0, 1))
    if offset is not None:
        across -= number(offset, "x", 0) / width
        down -= number(offset, "y", 0) / height
    return TileInfo(gid, class_of(tile), (width, height), (across, down))
