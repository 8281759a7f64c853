"""Where a scene can ask to go. Only an app knows which scene, if any, a route leads to.

A route that carries a package's own objects is defined in that package.
"""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.arcade.attack import Run
from game.match.match import AnyMatch, MatchConfig
from game.puzzles.protocol import Puzzle
from game.storage.history import AttackScore

if TYPE_CHECKING:
    from game.kiosk.hosting import HostingPlan
    from game.puzzles.packs import Pack
    from game.solo.rated_run import RatedPuzzle


@dataclass(frozen=True)
class Route:
    """The base of all routes. Only one that has fields needs to be a dataclass itself."""


class Overlay(Route):
    """A route to a scene that covers the present one, and returns to it."""


class Title(Route):
    pass


class LastMenu(Route):
    """The title or Solo, whichever was shown last: the way back from a page that both lead to."""


@dataclass(frozen=True)
class Speak(Route):
    """Change the window's language. Every app follows it."""

    language: str


class Quit(Route):
    pass


class EditSettings(Overlay):
    pass


class ShowFiles(Overlay):
    pass


@dataclass(frozen=True)
class Restore(Route):
    """Replace all data with that of a backup, and start again."""

    path: Path


class Edit(Route):
    """Open the editor of packs and decks."""


class LevelsChanged(Route):
    """Have the packs read again when they are next wanted. The scene stays."""


class HostEvent(Route):
    pass


@dataclass(frozen=True)
class StartHosting(Route):
    plan: "HostingPlan"


@dataclass(frozen=True)
class Rules(Overlay):
    topic: str = ""  # by default, the page about whatever is on screen


class Learn(Route):
    pass


@dataclass(frozen=True)
class Tutorial(Route):
    game: str
    from_setup: bool = False  # if so, finishing it leads back there
    from_journey: bool = False  # if so, finishing or skipping it leads to the map
    variant: str = ""  # a choice of rules that has a lesson of its own


@dataclass(frozen=True)
class Setup(Route):
    game: str
    config: MatchConfig | None = None  # by default, the one last played


@dataclass(frozen=True)
class NewGame(Route):
    config: MatchConfig


@dataclass(frozen=True)
class PlayOn(Route):
    """Go on from a position as a new game, in a file of its own."""

    match: AnyMatch


@dataclass(frozen=True)
class Concede(Route):
    """Give up the game at the table, and go on to `then`."""

    then: Route


class GameOver(Route):
    """The game at the table has been played to its end."""


@dataclass(frozen=True)
class Results(Route):
    match: AnyMatch


@dataclass(frozen=True)
class Replay(Route):
    match: AnyMatch


@dataclass(frozen=True)
class Saves(Route):
    finished: bool = False


@dataclass(frozen=True)
class ResumeSave(Route):
    path: Path


@dataclass(frozen=True)
class ReplaySave(Route):
    path: Path


@dataclass(frozen=True)
class OpenFile(Route):
    """Open a record, a pack or a backup from anywhere. Its file is never written."""

    path: Path


@dataclass(frozen=True)
class Arcade(Route):
    reload_packs: bool = False


@dataclass(frozen=True)
class Packs(Route):
    """Show all the packs, or from the journey only one, whose ways back lead to the journey."""

    from_journey: bool = False
    pack_id: str = ""


@dataclass(frozen=True)
class PackLevel(Route):
    pack: "Pack"
    index: int
    back: Route


@dataclass(frozen=True)
class DailyLevel(Route):
    day: date
    index: int


@dataclass(frozen=True)
class Daily(Route):
    day: date | None = None  # by default, today


@dataclass(frozen=True)
class Practice(Route):
    choice: tuple[str, int] | None = None  # a kind and a grade; by default, those last practised


@dataclass(frozen=True)
class PracticeOver(Route):
    choice: tuple[str, int]


@dataclass(frozen=True)
class Unrated(Route):
    """Play some puzzles one after another, with no clock and no record."""

    puzzles: tuple[Puzzle, ...]
    back: Route


@dataclass(frozen=True)
class PlayerResults(Route):
    subject: str = ""  # whose rating is charted; by default, the one most played


class Bests(Route):
    pass


class Achievements(Route):
    pass


class RatedRun(Route):
    pass


@dataclass(frozen=True)
class RatedRunOver(Route):
    puzzles: "tuple[RatedPuzzle, ...]"


class Journey(Route):
    pass


@dataclass(frozen=True)
class NextStop(Route):
    """Show the journey's map at the first stop without a star, from this one on."""

    stop_id: str


@dataclass(frozen=True)
class PlayStop(Route):
    stop_id: str


class TimeAttack(Route):
    pass


@dataclass(frozen=True)
class TimeAttackOver(Route):
    run: Run


@dataclass(frozen=True)
class TimeAttackResults(Route):
    run: Run  # which has been stored already
    earlier: tuple[AttackScore, ...]  # the best runs before it
