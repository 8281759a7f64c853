"""The screens of each game."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.match.match import AnyMatch, MatchConfig
from scenes.amunre.results import AmunReResults
from scenes.amunre.scene import AmunReScene
from scenes.amunre.setup import AmunReSetup
from scenes.app.app import App
from scenes.enigma.results import EnigmaResults
from scenes.enigma.scene import EnigmaScene
from scenes.enigma.setup import EnigmaSetup
from scenes.stack.scene import Scene
from scenes.table.scene import AnyTableScene


class Screens(NamedTuple):
    setup: Callable[[App, MatchConfig | None], Scene]
    table: Callable[[App, AnyMatch], AnyTableScene]
    results: Callable[[App, AnyMatch, Counter[int]], Scene]


SCREENS = {
    "enigma": Screens(EnigmaSetup, EnigmaScene, EnigmaResults),
    "amunre": Screens(AmunReSetup, AmunReScene, AmunReResults),
}
