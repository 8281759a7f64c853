"""What the page and the host say to each other. `assets/phone/phone.js` is the other side.

A text message is a JSON object with a `type`. Only the host sends binary ones, which are images.
"""

import json
import struct
from enum import IntEnum, StrEnum
from typing import NamedTuple

from game.base.parsing import parse_json
from game.base.reading import Parsed
from game.phones import limits

_TYPES = ("hello", "join", "claim", "language", "screen", "touch", "drawn", "beat")
_FARTHEST_TOUCH = 4 * limits.SCREEN_SIDES[1]


class Screen(NamedTuple):
    """The page's size in CSS pixels, and how many real pixels there are to a hundred of those."""

    width: int
    height: int
    density: int


class Hello(NamedTuple):
    """The first message of a link. A phone that has not joined has a blank token."""

    token: str
    screen: Screen
    language: str


class Join(NamedTuple):
    name: str


class ClaimSeat(NamedTuple):
    """The answer to "Which seat is yours?"."""

    seat: int


class Language(NamedTuple):
    code: str


class Stroke(StrEnum):
    DOWN = "down"
    MOVE = "move"
    UP = "up"
    CANCEL = "cancel"


class Touch(NamedTuple):
    stroke: Stroke
    finger: int
    x: int  # in CSS pixels
    y: int


class Drawn(NamedTuple):
    """The page has drawn the last picture, and can take another."""


class Beat(NamedTuple):
    """A heartbeat. The host answers each, so that the page can tell a dead link too."""


Message = Hello | Join | ClaimSeat | Language | Screen | Touch | Drawn | Beat


class Farewell(IntEnum):
    """Why the host ends a link, as its close code. After any other the page connects again."""

    SWITCHED_OFF = 4000
    REMOVED = 4001
    REPLACED = 4002  # the same phone has opened the page again


class Layer(IntEnum):
    """What an image is. The held piece comes as two, since JPEG has no transparency."""

    PATCH = 0
    HELD_COLOUR = 1
    HELD_OPACITY = 2


def read_message(text: str) -> Message:
    """Parse a page's message, or raise `DataError`."""
    node = Parsed(parse_json(text))
    kind = node["type"].choice(_TYPES)
    match kind:
        case "hello":
            return Hello(node["token"].text(), _read_screen(node), node.optional_text("language"))
        case "join":
            return Join(node["name"].text())
        case "claim":
            return ClaimSeat(node["seat"].integer())
        case "language":
            return Language(node["language"].text())
        case "screen":
            return _read_screen(node)
        case "touch":
            x, y = (node[axis].integer(-_FARTHEST_TOUCH, _FARTHEST_TOUCH) for axis in "xy")
            finger = node["finger"].integer(0, limits.FINGERS - 1)
            return Touch(node["stroke"].choice(list(Stroke)), finger, x, y)
        case "drawn":
            return Drawn()
    return Beat()


def text_message(kind: str, **values: object) -> str:
    return json.dumps({"type": kind, **values})


def image_message(layer: Layer, x: int, y: int, jpeg: bytes) -> bytes:
    return struct.pack(">BHH", layer, x, y) + jpeg


def _read_screen(node: Parsed) -> Screen:
    width, height = (node[side].integer(*limits.SCREEN_SIDES) for side in ("width", "height"))
    return Screen(width, height, node["density"].integer(10, 1000))
