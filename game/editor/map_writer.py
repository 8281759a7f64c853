"""Writes a Tiled map. Its tileset is embedded, so that no edited tileset changes its meaning."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, parse, tostring

from game.base.errors import DataError
from game.core.grid import Square
from game.levels import FORMAT
from game.levels.tmx.plain import MOST_OBJECTS, MOST_SQUARES

TURNS = (0, 0b101 << 29, 0b110 << 29, 0b011 << 29)  # a tile's flip bits, by clockwise quarter turns


class Tileset:
    """A shipped tileset, whose pictures a map names as `folder` and then their own paths."""

    def __init__(self, path: Path, folder: str = "") -> None:
        self.element = parse(path).getroot()
        self.element.set("firstgid", "1")
        self.pictures: dict[str, Path] = {}
        for image in self.element.iter("image"):
            source = image.attrib["source"]
            self.pictures[folder + source] = path.parent / source
            image.set("source", folder + source)
        self.tiles = {
            int(tile.attrib["id"]) + 1: {
                each.attrib["name"]: each.attrib["value"] for each in tile.iter("property")
            }
            for tile in self.element.iter("tile")
        }

    def gid(self, **properties: str) -> int:
        """Return the number of the first tile that has these properties."""
        return next(gid for gid, own in self.tiles.items() if properties.items() <= own.items())

    def pictures_beside(self, map_name: str) -> dict[str, Path]:
        """Return the pictures by the paths at which Tiled looks for them."""
        return {str(Path(map_name).parent / name): path for name, path in self.pictures.items()}


class MapWriter:
    """Builds one map. All positions and sizes are given in squares."""

    def __init__(
        self, tileset: Tileset, side: int, tile_layers: Iterable[str], object_layers: Iterable[str]
    ) -> None:
        self.tileset, self._side = tileset, side
        self.painted: dict[str, dict[Square, int]] = {name: {} for name in tile_layers}
        self._groups = {name: Element("objectgroup", name=name) for name in object_layers}
        self.next_id = 1

    def add(
        self,
        layer: str,
        box: Mapping[str, float],
        properties: Mapping[str, object] | None = None,
        polygon: Iterable[Square] = (),
        **attributes: object,
    ) -> None:
        """Add an object. Its `box` has `x` and `y`, and unless it is a polygon, its size."""
        if "id" not in attributes:
            attributes["id"], self.next_id = self.next_id, self.next_id + 1
        attributes |= {key: round(value * self._side) for key, value in box.items()}
        item = SubElement(self._groups[layer], "object", _texts(attributes))
        _add_properties(item, properties or {})
        if points := " ".join(f"{x * self._side},{y * self._side}" for x, y in polygon):
            SubElement(item, "polygon", points=points)

    def content(self, width: int, height: int, **properties: object) -> bytes:
        """Return the file, or raise if it is larger than the game reads."""
        if width * height > MOST_SQUARES or sum(map(len, self._groups.values())) > MOST_OBJECTS:
            raise DataError("editor.full")
        size, side = {"width": width, "height": height}, self._side
        grid = {"orientation": "orthogonal", "tilewidth": side, "tileheight": side, **size}
        root = Element("map", _texts({"version": "1.8", **grid, "nextobjectid": self.next_id}))
        _add_properties(root, {"format": FORMAT, **properties})
        root.append(self.tileset.element)
        for name, tiles in self.painted.items():
            rows = (
                ",".join(str(tiles.get((x, y), 0)) for x in range(width)) for y in range(height)
            )
            layer = SubElement(root, "layer", _texts({"name": name, **size}))
            SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        root.extend(self._groups.values())
        indent(root, " ")
        content: bytes = tostring(root, "UTF-8", xml_declaration=True)
        return content + b"\n"


def _texts(attributes: Mapping[str, object]) -> dict[str, str]:
    return {key: str(value) for key, value in attributes.items() if value != ""}


def _add_properties(element: Element, properties: Mapping[str, object]) -> None:
    if properties:
        group = SubElement(element, "properties")
        for name, value in properties.items():
            kind = "int" if isinstance(value, int) else ""
            SubElement(group, "property", _texts({"name": name, "type": kind, "value": value}))
