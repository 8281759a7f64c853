"""Rewrites a map with one embedded tileset, CSV layers, no groups and no templates."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from game.base.errors import DataError
from game.base.text import say
from game.levels.faults import Faults, collecting_faults, naming_place
from game.levels.folder import LevelFile
from game.levels.tmx.document import XmlReader, copy_properties, number, whole_number
from game.levels.tmx.objects import LayerStyle, ObjectRewriter
from game.levels.tmx.squares import read_gids
from game.levels.tmx.tilesets import Numbering, Tilesets

MOST_SQUARES = 10_000
MOST_SQUARES_IN_ALL = 200_000  # over all tile layers
MOST_LAYERS = 500  # groups included, which also bounds how deep they nest
MOST_OBJECTS = 2000
_UNKNOWN_TILES_LISTED = 20  # in a layer
_LAYERS = ("group", "layer", "objectgroup", "imagelayer")
_SIZES = ("width", "height", "tilewidth", "tileheight")


def plain_map(file: LevelFile) -> Element:
    reader = XmlReader()
    root = reader.read(file, "map")
    _check_size(root)
    plain = Element("map", {name: root.attrib[name] for name in _SIZES})
    copy_properties(plain, root)
    tilesets = Tilesets(reader)
    numbering = tilesets.numbering(root, file)
    objects = ObjectRewriter(file, reader, tilesets, numbering)
    objects.read_templates(root)
    with collecting_faults() as faults:
        for layer, style in _ungrouped(root):
            name = layer.get("name", "")
            copy = SubElement(plain, layer.tag, name=name, x=str(style.x), y=str(style.y))
            if layer.tag == "objectgroup":
                _copy_objects(copy, layer, style, objects, faults)
                continue
            with faults.catching(), naming_place(say("levels.layer", layer=name)):
                if layer.tag == "layer":
                    _copy_squares(copy, layer, plain, numbering)
                else:
                    _copy_image_layer(copy, layer, file)
    plain.append(tilesets.merged)
    return plain


def _check_size(root: Element) -> None:
    if root.get("infinite") == "1":
        raise DataError("levels.infinite")
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise DataError("levels.orientation")
    width, height, *tile_size = (whole_number(root, name) for name in _SIZES)
    if not 0 < width * height <= MOST_SQUARES or 0 in tile_size:
        raise DataError("levels.map_size", most=MOST_SQUARES)
    if width * height * len(root.findall(".//layer")) > MOST_SQUARES_IN_ALL:
        raise DataError("levels.many_squares", most=MOST_SQUARES_IN_ALL)
    if sum(element.tag in _LAYERS for element in root.iter()) > MOST_LAYERS:
        raise DataError("levels.many_layers", most=MOST_LAYERS)
    if len(root.findall(".//object")) > MOST_OBJECTS:
        raise DataError("levels.many_objects", most=MOST_OBJECTS)


def _ungrouped(root: Element) -> Iterator[tuple[Element, LayerStyle]]:
    """Yield the layers in drawing order, each with the style that it has from its groups."""
    waiting = [(child, LayerStyle()) for child in reversed(root)]
    while waiting:
        element, outer = waiting.pop()
        if element.tag == "group":
            waiting += [(child, outer.within(element)) for child in reversed(element)]
        elif element.tag in _LAYERS:
            yield element, outer.within(element)


def _copy_objects(
    copy: Element, layer: Element, style: LayerStyle, objects: ObjectRewriter, faults: Faults
) -> None:
    for item in layer.iterfind("object"):
        with faults.catching(), naming_place(say("levels.object", number=item.get("id", "?"))):
            copy.append(objects.plain(item, style))
    if layer.get("draworder", "topdown") == "topdown":
        copy[:] = sorted(copy, key=lambda item: number(item, "y"))


def _copy_image_layer(copy: Element, layer: Element, file: LevelFile) -> None:
    """Check the picture's path without opening it, and leave the empty image that pytmx needs."""
    if (image := layer.find("image[@source]")) is not None:
        file.resolve_reference(image.attrib["source"])
    SubElement(copy, "image")


def _copy_squares(copy: Element, layer: Element, root: Element, numbering: Numbering) -> None:
    width, height = whole_number(root, "width"), whole_number(root, "height")
    gids = read_gids(layer, width * height)
    renumbered = {0: "0"}
    with collecting_faults() as faults:
        for index, gid in enumerate(gids):
            if gid not in renumbered and len(faults) < _UNKNOWN_TILES_LISTED:
                renumbered[gid] = "0"
                y, x = divmod(index, width)
                with faults.catching(), naming_place(f"({x}, {y})"):
                    renumbered[gid] = str(numbering.look_up(gid)[0])
    copy.attrib.update(width=str(width), height=str(height))
    SubElement(copy, "data", encoding="csv").text = ",".join(renumbered[gid] for gid in gids)
