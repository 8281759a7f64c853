"""How a game is shown. Each screen is imported when it is first wanted, so that launch is quick."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

from game.match.registry import LISTINGS
from scenes.draw.pictures import Picture
from scenes.kit.skin import Skin

if TYPE_CHECKING:
    from game.match.match import AnyMatch
    from game.solo.results import Earned
    from scenes.stack.context import Context
    from scenes.stack.scene import Scene
    from scenes.table.scene import AnyTableScene

MakeResults = Callable[["Context", "AnyMatch", Counter[int], Mapping[int, "Earned"]], "Scene"]


@dataclass(frozen=True)
class GameScreens:
    """A game's look, and its classes as `module:name`. Its `Listing` names an instance."""

    skin: Skin
    emblem: str  # the name of a small piece of art
    cover: Callable[[], Picture]
    round_name: Callable[[int], str]  # what it calls a round, counted from 1
    table_class: str  # a `TableScene`
    results_class: str  # a `ResultsScene`
    options_class: str = "scenes.table.options:TableOptions"  # or a subclass, for its set-up
    teaching: str = ""  # an instance of `Teaching`
    material_note: str = ""  # the key of what set-up says of the shipped deck

    @property
    def table(self) -> "type[AnyTableScene]":
        return cast("type[AnyTableScene]", resolve_name(self.table_class))

    @property
    def results(self) -> MakeResults:
        return cast(MakeResults, resolve_name(self.results_class))


def screens_of(game: str) -> GameScreens:
    return cast(GameScreens, resolve_name(LISTINGS[game].screens))
