"""The names of all sounds and music. Each is a file in `assets/sounds/`."""

from enum import Enum, auto
from pathlib import Path

from game.base.paths import ASSETS


class SoundFile(Enum):
    @property
    def path(self) -> Path:
        return ASSETS / "sounds" / type(self).__name__.lower() / f"{self.name.lower()}.ogg"


class Cue(SoundFile):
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


class Ambience(SoundFile):
    """A sound that loops for as long as it is asked for."""

    SAND = auto()
    LAST_SECONDS = auto()


class Music(SoundFile):
    TITLE = auto()
    ENIGMA = auto()
    CHASE = auto()
    AMUNRE = auto()
