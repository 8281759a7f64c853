"""The screens of each game."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.match import AnyMatch, Plan
from scenes.amunre.results import AmunReResults
from scenes.amunre.scene import AmunReScene
from scenes.amunre.setup import AmunReSetup
from scenes.app import App
from scenes.enigma.results import EnigmaResults
from scenes.enigma.scene import EnigmaScene
from scenes.enigma.setup import EnigmaSetup
from scenes.play import AnyPlayScene
from scenes.scene import Scene


class Screens(NamedTuple):
    setup: Callable[[App, Plan | None], Scene]
    table: Callable[[App, AnyMatch], AnyPlayScene]
    results: Callable[[App, AnyMatch, Counter[int]], Scene]


SCREENS = {
    "enigma": Screens(EnigmaSetup, EnigmaScene, EnigmaResults),
    "amunre": Screens(AmunReSetup, AmunReScene, AmunReResults),
}
