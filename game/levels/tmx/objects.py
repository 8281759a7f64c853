"""Rewrites a map's objects with their templates filled in, and every shape as a polygon."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from game.base.errors import DataError
from game.base.reading import MAX_FILE_MEGABYTES
from game.levels.faults import read_all
from game.levels.folder import LevelFile
from game.levels.tmx.document import (
    MOST_FILES,
    MOST_PROPERTIES,
    XmlReader,
    class_of,
    copy_properties,
    number,
    to_number,
    whole_number,
)
from game.levels.tmx.tilesets import Numbering, Tilesets

MOST_CORNERS = 256
MOST_CORNERS_IN_ALL = 8000
_SHAPES = ("polygon", "polyline", "ellipse", "capsule", "point", "text")


@dataclass(frozen=True)
class LayerStyle:
    """The offset and opacity that groups and layers pass on to their contents."""

    x: float = 0
    y: float = 0
    opacity: float = 1

    def within(self, element: Element) -> "LayerStyle":
        """Return the style inside an element, which adds its own offset and opacity."""
        opacity = min(max(number(element, "opacity", 1), 0), 1)
        return LayerStyle(
            self.x + number(element, "offsetx", 0),
            self.y + number(element, "offsety", 0),
            self.opacity * opacity if number(element, "visible", 1) else 0,
        )


class ObjectRewriter:
    def __init__(
        self, file: LevelFile, reader: XmlReader, tilesets: Tilesets, numbering: Numbering
    ) -> None:
        self._file = file
        self._reader = reader
        self._tilesets = tilesets
        self._numbering = numbering
        self._corner_count = 0
        self._templates = {"": (Element("object"), numbering)}

    def read_templates(self, root: Element) -> None:
        """Read all templates before any object, so that a bad one is reported only once."""
        references = {item.attrib["template"] for item in root.iterfind(".//object[@template]")}
        if len(references) > MOST_FILES:
            raise DataError("levels.many_files", most=MOST_FILES, megabytes=MAX_FILE_MEGABYTES)
        read_all(self._read_template, sorted(references - {""}))

    def plain(self, item: Element, style: LayerStyle) -> Element:
        """Return an object as a polygon, with its template and its layer's style applied."""
        template, numbering = self._templates[item.get("template", "")]
        merged = Element("object", {**template.attrib, **item.attrib})
        plain = Element("object", id=str(whole_number(item, "id", 0)), name=merged.get("name", ""))
        copy_properties(plain, template, item)
        kind = class_of(item) or class_of(template)
        width, height = number(merged, "width", 0), number(merged, "height", 0)
        drawn = next((part for part in (*item, *template) if part.tag in _SHAPES), None)
        shape, left, top = "rectangle" if drawn is None else drawn.tag, 0.0, 0.0
        if "gid" in merged.attrib:
            numbering = self._numbering if "gid" in item.attrib else numbering
            gid, tile = numbering.look_up(whole_number(merged, "gid"))
            plain.set("gid", str(gid))
            shape, kind = "tile", kind or tile.kind
            width, height = width or tile.size[0], height or tile.size[1]
            left, top = -tile.anchor[0] * width, -tile.anchor[1] * height
        right, bottom = left + width, top + height
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        if drawn is not None and "points" in drawn.attrib:
            corners = self._corners(drawn.attrib["points"])
        SubElement(plain, "polygon", points=" ".join(f"{x},{y}" for x, y in corners))
        plain.attrib.update(
            type=kind,
            shape=shape,
            x=str(number(merged, "x", 0) + style.x),
            y=str(number(merged, "y", 0) + style.y),
            rotation=str(number(merged, "rotation", 0)),
            opacity=str(style.within(merged).opacity),
        )
        return plain

    def _read_template(self, reference: str) -> None:
        file = self._file.resolve_reference(reference)
        with file.opened():
            root = self._reader.read(file, "template")
            if (item := root.find("object")) is None:
                raise DataError("data.missing", place="object")
            # Keep one child of each tag, since every object that uses the template scans them.
            parts = (part for part in item if part.tag in (*_SHAPES, "properties"))
            item[:] = list({part.tag: part for part in parts}.values())
            if len(item.findall("properties/*")) > MOST_PROPERTIES:
                raise DataError("levels.many_properties", most=MOST_PROPERTIES)
            self._templates[reference] = item, self._tilesets.numbering(root, file)

    def _corners(self, text: str) -> list[tuple[float, float]]:
        pairs = text.split(maxsplit=MOST_CORNERS)
        self._corner_count += len(pairs)
        if not 0 < len(pairs) <= MOST_CORNERS or self._corner_count > MOST_CORNERS_IN_ALL:
            raise DataError("levels.many_corners", most=MOST_CORNERS, total=MOST_CORNERS_IN_ALL)
        parts = (pair.partition(",") for pair in pairs)
        return [(to_number(x, "points"), to_number(y, "points")) for x, _, y in parts]
