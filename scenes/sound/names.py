"""Everything that can be heard. Each name is a file in `assets/sounds/`."""

from enum import Enum, auto
from pathlib import Path

from game.base.paths import ASSETS


class Audible(Enum):
    @property
    def path(self) -> Path:
        return ASSETS / "sounds" / type(self).__name__.lower() / f"{self.name.lower()}.ogg"


class Cue(Audible):
    """A sound that plays once."""

    BUTTON = auto()
    REFUSAL = auto()
    YOUR_TURN = auto()
    POINT = auto()
    STAR = auto()
    WIN = auto()

    PICK_UP = auto()
    SNAP = auto()
    TURN = auto()
    FLIP = auto()
    SOLVE = auto()
    FAIL = auto()
    HOURGLASS = auto()
    POUR_BACK = auto()
    LAY_TILE = auto()
    TOKEN = auto()
    CLOSING = auto()

    DEAL = auto()
    BID = auto()
    OUTBID = auto()
    SEAL = auto()
    FLOOD = auto()
    BUILD = auto()
    PHARAOH = auto()


class Ambience(Audible):
    """A sound that loops for as long as it is asked for."""

    SAND = auto()
    LAST_SECONDS = auto()


class Music(Audible):
    TITLE = auto()
    ENIGMA = auto()
    AMUNRE = auto()
