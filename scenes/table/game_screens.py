"""How a game is shown. Each screen is imported when it is first wanted, so that launch is quick."""

from abc import ABC, abstractmethod
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from game.match.registry import GAMES
from scenes.draw.pictures import Picture
from scenes.kit.skin import Skin

if TYPE_CHECKING:
    from scenes.table.results import ResultsScene
    from scenes.table.scene import MakeTable
    from scenes.table.setup import SetupScene


class GameScreens(ABC):
    """A game's look and screens. `Game.screens` names an instance."""

    skin: Skin
    emblem: str  # the name of a small piece of art

    @abstractmethod
    def cover(self) -> Picture: ...

    @abstractmethod
    def round_name(self, number: int) -> str:
        """Return what the game calls a round. Rounds count from 1."""

    @property
    @abstractmethod
    def setup(self) -> "type[SetupScene]": ...

    @property
    @abstractmethod
    def table(self) -> "MakeTable": ...

    @property
    @abstractmethod
    def results(self) -> "type[ResultsScene[Any, Any, Any]]": ...


def screens_of(game: str) -> GameScreens:
    return cast(GameScreens, resolve_name(GAMES[game].screens))
