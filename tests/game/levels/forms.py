"""Saves a map again in each of the forms that Tiled has for it. None changes how it looks."""

import base64
import gzip
import math
import os.path
import shutil
import struct
import zlib
from functools import partial
from xml.etree.ElementTree import Element, ElementTree, SubElement, parse

from game.levels.folder import LevelFile
from game.levels.scenery import load_scenery
from game.puzzles.packs import load_pack
from tests.game.enigma.staging import load_deck
from tests.game.support import FIXTURES

SAMPLE = FIXTURES / "formats" / "pack-1" / "packs" / "sample.tmx"
DECK, SCENERY, PACK = "enigma/deck.tmx", "enigma/scenery.tmx", "packs/sample.tmx"
LAYERS = ("layer", "objectgroup", "group")


def add_sample(levels):
    (levels / "packs").mkdir(parents=True, exist_ok=True)
    return shutil.copy(SAMPLE, levels / PACK)


def meaning(levels, name):
    """What the game makes of a map."""
    if name == DECK:
        return load_deck(levels, 4)
    if name == PACK:
        return load_pack(LevelFile(levels, name))
    scenery = load_scenery.__wrapped__(levels, "enigma")
    return scenery.effects, [
        (layer, item.tile, item.rotation, item.opacity, [round(n) for n in item.centre + item.size])
        for layer, items in scenery.layers.items()
        for item in items
    ]


def resave(path, *forms):
    tree = parse(path)
    for form in forms:
        form(tree.getroot(), path.parent)
    tree.write(path, encoding="utf-8", xml_declaration=True)


def _encoded(compression, root, _):
    pack = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[compression]
    for data in root.iter("data"):
        gids = [int(gid) for gid in data.text.split(",")]
        data.text = f"\n {base64.b64encode(pack(struct.pack(f'<{len(gids)}L', *gids))).decode()}\n"
        data.attrib = {"encoding": "base64"} | ({"compression": compression} if compression else {})


def _tile_elements(root, _):
    for data in list(root.iter("data")):
        gids = [gid.strip() for gid in data.text.split(",")]
        data.clear()
        data.extend(Element("tile", {} if gid == "0" else {"gid": gid}) for gid in gids)


def _embedded(root, folder):
    for tileset in root.findall("tileset"):
        source = tileset.attrib.pop("source")
        external = parse(folder / source).getroot()
        for image in external.iter("image"):
            image.set("source", os.path.join(os.path.dirname(source), image.get("source")))  # noqa: PTH118, PTH120
        for tile in external.iter("tile"):
            SubElement(SubElement(tile, "objectgroup"), "object", id="1", width="9", height="9")
        tileset.attrib.update(external.attrib)
        tileset.extend(external)


def _classes(root, _):
    for item in (*root.iter("object"), *root.iter("tile")):
        if "type" in item.attrib:
            item.set("class", item.attrib.pop("type"))


def _grouped(root, _):
    """Each layer in two groups, whose offsets its own and its objects' places make up for."""
    for index, layer in enumerate(root):
        if layer.tag in LAYERS:
            root[index] = Element("group", name="outer", offsetx="130.5", offsety="-70")
            SubElement(root[index], "group", name="inner", offsetx="20").append(layer)
            if layer.tag == "layer":
                layer.attrib.update(offsetx="-150.5", offsety="70")
            for item in layer.iter("object"):
                item.set("x", str(float(item.get("x")) - 150.5))
                item.set("y", str(float(item.get("y")) + 70))


def _turned_polygons(root, _):
    cos, sin = math.cos(math.radians(30)), math.sin(math.radians(30))
    for item in root.iterfind(".//object[polygon]"):
        polygon = item.find("polygon")
        points = [map(float, point.split(",")) for point in polygon.get("points").split()]
        back = (f"{x * cos + y * sin:.3f},{y * cos - x * sin:.3f}" for x, y in points)
        polygon.set("points", " ".join(back))
        item.set("rotation", "30")


def _templates(root, folder):
    """The first objects keep only their places. A template numbers its tiles in its own way."""
    (folder / "stamps").mkdir()
    for item in list(root.iterfind(".//objectgroup[@name]/object"))[:12]:
        own = {key: item.attrib.pop(key) for key in ("id", "x", "y")}
        template = Element("template")
        if "gid" in item.attrib:
            source = "../" + root.find("tileset").get("source")
            SubElement(template, "tileset", firstgid="101", source=source)
            item.set("gid", str(int(item.get("gid")) + 100))
        SubElement(template, "object", item.attrib).extend(item)
        ElementTree(template).write(folder / "stamps" / f"{own['id']}.tx", encoding="utf-8")
        item.clear()
        item.attrib.update(own, template=f"stamps/{own['id']}.tx")


def _awkward_properties(root, _):
    """Those on which pytmx raises."""
    for element in (root, next(root.iterfind(".//objectgroup[@name]/object"))):
        found = element.find("properties")
        properties = SubElement(element, "properties") if found is None else found
        for name in ("name", "type", "rotation", "width"):
            SubElement(properties, "property", name=name, value="x")
        SubElement(properties, "property", name="notes").text = "two\nlines"
        SubElement(properties, "property", name="style", type="class", propertytype="Style")


FORMS = {
    "base64": [partial(_encoded, "")],
    "zlib": [partial(_encoded, "zlib")],
    "gzip": [partial(_encoded, "gzip")],
    "tile elements": [_tile_elements],
    "embedded tileset": [_embedded],
    "class": [_embedded, _classes],
    "groups": [_grouped],
    "turned polygons": [_turned_polygons],
    "templates": [_templates],
    "awkward properties": [_awkward_properties],
    "all at once": [partial(_encoded, "zlib"), _turned_polygons, _grouped, _templates],
}
