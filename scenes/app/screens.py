"""The screens of each game."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.match.match import AnyMatch, MatchConfig
from game.solo.results import Earned
from scenes.amunre.cover import cover as amunre_cover
from scenes.amunre.results import AmunReResults
from scenes.amunre.scene import AmunReScene
from scenes.amunre.setup import AmunReSetup
from scenes.draw.pictures import Picture
from scenes.enigma.cover import cover as enigma_cover
from scenes.enigma.results import EnigmaResults
from scenes.enigma.setup import EnigmaSetup
from scenes.enigma.table.scene import EnigmaScene
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.table.scene import MakeTable


class Screens(NamedTuple):
    cover: Callable[[], Picture]
    setup: Callable[[Context, MatchConfig], Scene]
    table: MakeTable
    results: Callable[[Context, AnyMatch, Counter[int], Mapping[int, Earned]], Scene]


SCREENS = {
    "enigma": Screens(enigma_cover, EnigmaSetup, EnigmaScene, EnigmaResults),
    "amunre": Screens(amunre_cover, AmunReSetup, AmunReScene, AmunReResults),
}
