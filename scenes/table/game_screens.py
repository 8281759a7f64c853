"""How a game is shown. Each screen is imported when it is first wanted, so that launch is quick."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from game.match.registry import LISTINGS
from scenes.draw.pictures import Picture
from scenes.kit.skin import Skin

if TYPE_CHECKING:
    from game.match.match import AnyMatch, MatchConfig
    from game.solo.results import Earned
    from scenes.stack.context import Context
    from scenes.stack.scene import Scene
    from scenes.table.scene import MakeTable

MakeSetup = Callable[["Context", "MatchConfig"], "Scene"]
MakeResults = Callable[["Context", "AnyMatch", Counter[int], Mapping[int, "Earned"]], "Scene"]


class GameScreens(ABC):
    """A game's look and screens. Its `Listing` names an instance."""

    skin: Skin
    emblem: str  # the name of a small piece of art
    teaching = ""  # `module:name` of its `Teaching`, which belongs to a later layer

    @abstractmethod
    def cover(self) -> Picture: ...

    @abstractmethod
    def round_name(self, number: int) -> str:
        """Return what the game calls a round. Rounds count from 1."""

    @property
    @abstractmethod
    def setup(self) -> MakeSetup: ...

    @property
    @abstractmethod
    def table(self) -> "MakeTable": ...

    @property
    @abstractmethod
    def results(self) -> MakeResults: ...


def screens_of(game: str) -> GameScreens:
    return cast(GameScreens, resolve_name(LISTINGS[game].screens))
