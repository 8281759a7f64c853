"""Parses the XML of a map, its tilesets and its templates, within limits on their size."""

from xml.etree.ElementTree import Element, SubElement, TreeBuilder
from xml.parsers import expat

from game.base.errors import DataError
from game.base.parsing import decode_text
from game.base.reading import MAX_FILE_MEGABYTES, read_bytes
from game.base.text import shortened
from game.levels.folder import LevelFile

MOST_ELEMENTS = 50_000
MOST_FILES = 64
MOST_PROPERTIES = 64
LONGEST_ATTRIBUTE = 10_000
LARGEST_NUMBER = 10**7
_LONGEST_PROPERTY_NAME = 200
# pytmx keeps its own values among the properties, so the user's are set apart by a prefix.
USER_PREFIX = "own:"


class XmlReader:
    """Parses one map's files. They share the limits, so many small files cannot exhaust memory."""

    def __init__(self) -> None:
        self._files = self._bytes = self._elements = 0

    def read(self, file: LevelFile, tag: str) -> Element:
        """Parse a file whose root must be `tag`. Call this inside `file.opened()`."""
        self._files += 1
        self._bytes += file.path.stat().st_size
        if self._files > MOST_FILES or self._bytes > MAX_FILE_MEGABYTES << 20:
            raise DataError("levels.many_files", most=MOST_FILES, megabytes=MAX_FILE_MEGABYTES)
        content = read_bytes(file.path)
        text = decode_text(content).lstrip()
        if not text:
            raise DataError("data.empty")
        if text.startswith("{"):
            raise DataError("levels.json")
        root = self._parse(text)
        if root.tag != tag:
            raise DataError("levels.wrong_root", found=root.tag, wanted=tag)
        for item in root.iter("property"):
            _tidy_property(item)
        return root

    def _parse(self, text: str) -> Element:
        builder, parser = TreeBuilder(), expat.ParserCreate()

        def start(tag: str, attributes: dict[str, str]) -> None:
            self._elements += 1
            if self._elements > MOST_ELEMENTS:
                raise DataError("levels.many_elements", most=MOST_ELEMENTS)
            if any(len(value) > LONGEST_ATTRIBUTE for value in attributes.values()):
                raise DataError("levels.long_attribute", most=LONGEST_ATTRIBUTE)
            builder.start(tag, attributes)

        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_definitions
        parser.StartElementHandler = start
        parser.EndElementHandler = builder.end
        parser.CharacterDataHandler = builder.data
        try:
            parser.Parse(text, True)
        except (expat.ExpatError, UnicodeError) as error:
            raise DataError("data.unreadable", cause=error) from error
        return builder.close()


def _tidy_property(item: Element) -> None:
    """Trim a property once, so that all the objects of a template share its strings."""
    name, value = item.get("name", "").strip().lower(), item.get("value") or item.text or ""
    if len(value) > LONGEST_ATTRIBUTE:  # one of several lines is no attribute
        raise DataError("levels.long_name", place=shortened(name), most=LONGEST_ATTRIBUTE)
    if len(name) > _LONGEST_PROPERTY_NAME:
        raise DataError("levels.long_name", place=shortened(name), most=_LONGEST_PROPERTY_NAME)
    item.attrib = {"name": USER_PREFIX + name, "value": value.strip()}


def _refuse_definitions(
    _name: str, _system: str | None, _public: str | None, has_definitions: int
) -> None:
    """Refuse a DOCTYPE that defines entities. Old versions of Tiled wrote one that does not."""
    if has_definitions:
        raise DataError("levels.entities")


def number(element: Element, name: str, default: float | None = None) -> float:
    if default is not None and name not in element.attrib:
        return default
    return to_number(element.get(name, ""), f"{element.tag}.{name}")


def to_number(text: str, place: str) -> float:
    try:
        if abs(value := float(text)) <= LARGEST_NUMBER:
            return value
    except ValueError:
        pass
    raise DataError("levels.bad_number", place=place, most=LARGEST_NUMBER)


def whole_number(element: Element, name: str, default: int | None = None) -> int:
    text = element.get(name, str(default)).strip()
    if not text.isdecimal() or len(text) > 10:
        raise DataError("data.not_integer", place=f"{element.tag}.{name}")
    return int(text)


def class_of(element: Element) -> str:
    """Return an element's class, which Tiled 1.9 writes as `class` and other versions as `type`."""
    return element.get("type") or element.get("class") or ""


def copy_properties(target: Element, *sources: Element) -> None:
    """Copy properties as text, whatever their type in Tiled. Later sources override earlier."""
    found = [item for source in sources for item in source.iterfind("properties/property")]
    if len(found) > MOST_PROPERTIES:
        raise DataError("levels.many_properties", most=MOST_PROPERTIES)
    properties = SubElement(target, "properties")
    for item in found:
        SubElement(properties, "property", item.attrib)
