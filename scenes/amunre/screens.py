"""Amun-Re's look and screens, which its descriptor names."""

from typing import TYPE_CHECKING

from game.base.text import say
from scenes.amunre.cover import cover
from scenes.draw.pictures import Picture
from scenes.kit.skin import LAPIS
from scenes.table.game_screens import GameScreens, MakeResults, MakeSetup

if TYPE_CHECKING:
    from scenes.table.scene import MakeTable


class AmunReScreens(GameScreens):
    skin = LAPIS
    emblem = "amunre/pyramid"
    teaching = "scenes.learn.games.amunre:TEACHING"

    def cover(self) -> Picture:
        return cover()

    def round_name(self, number: int) -> str:
        return say(f"kingdom.{number - 1}")

    @property
    def setup(self) -> MakeSetup:
        from scenes.amunre.setup import AmunReSetup

        return AmunReSetup

    @property
    def table(self) -> "MakeTable":
        from scenes.amunre.scene import AmunReScene

        return AmunReScene

    @property
    def results(self) -> MakeResults:
        from scenes.amunre.results import AmunReResults

        return AmunReResults


SCREENS = AmunReScreens()
