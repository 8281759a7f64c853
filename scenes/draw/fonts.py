"""The typefaces, and which one can show a given text."""

import threading
from enum import Enum
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.base.paths import ASSETS

# pygame-gui ships these with their licence. It is slow to import, so it is only looked for.
_GUI = find_spec("pygame_gui")
_NOTO = Path((_GUI and _GUI.origin) or "").parent / "data"
_END_OF_LATIN = 0x100
_PUNCTUATION = frozenset("–−’“”…")
_START_OF_KOREAN = 0x1100


class Face(Enum):
    DISPLAY = ASSETS / "fonts" / "Play-Bold.ttf"
    CARVED = ASSETS / "fonts" / "Quattrocento-Regular.otf"
    BODY = _NOTO / "NotoSans-Regular.ttf"
    BOLD = _NOTO / "NotoSans-Bold.ttf"
    KOREAN = _NOTO / "NotoSansKR-Regular.ttf"
    KOREAN_BOLD = _NOTO / "NotoSansKR-Bold.ttf"


def face_for(text: str, wanted: Face) -> Face:
    """The wanted face, or a Noto one when the text, a name perhaps, has letters that it lacks."""
    highest = max((ord(letter) for letter in text if letter not in _PUNCTUATION), default=0)
    if highest < _END_OF_LATIN or wanted in (Face.KOREAN, Face.KOREAN_BOLD):
        return wanted
    if highest < _START_OF_KOREAN:
        return Face.BODY if wanted is Face.BODY else Face.BOLD
    return Face.KOREAN if wanted is Face.BODY else Face.KOREAN_BOLD


def font(face: Face, pixels: int) -> pygame.Font:
    """One font object a face and thread, resized for each use. One a size would waste memory."""
    shared = _load(face, threading.get_ident())
    if shared.point_size != pixels:
        shared.point_size = pixels
    return shared


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


@cache
def _load(face: Face, thread: int) -> pygame.Font:
    return pygame.Font(face.value, 20)
