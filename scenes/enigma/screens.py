"""Enigma's look and screens, which its descriptor names."""

from typing import TYPE_CHECKING

from game.base.text import say
from scenes.draw.pictures import Picture
from scenes.enigma.cover import cover
from scenes.kit.skin import BRASS
from scenes.table.game_screens import GameScreens, MakeResults, MakeSetup

if TYPE_CHECKING:
    from scenes.table.scene import MakeTable


class EnigmaScreens(GameScreens):
    skin = BRASS
    emblem = "enigma/chamber-conduits"
    teaching = "scenes.learn.games.enigma:TEACHING"

    def cover(self) -> Picture:
        return cover()

    def round_name(self, number: int) -> str:
        return say("enigma.round", round=number)

    @property
    def setup(self) -> MakeSetup:
        from scenes.enigma.setup import EnigmaSetup

        return EnigmaSetup

    @property
    def table(self) -> "MakeTable":
        from scenes.enigma.table.scene import EnigmaScene

        return EnigmaScene

    @property
    def results(self) -> MakeResults:
        from scenes.enigma.results import EnigmaResults

        return EnigmaResults


SCREENS = EnigmaScreens()
