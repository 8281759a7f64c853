"""The routes that only a kiosk has. `Title` leads to its menu."""

from dataclasses import dataclass

from game.kiosk.result import RunResult
from game.kiosk.score import Score
from game.puzzles.packs import Entry
from scenes.input.devices import Device
from scenes.stack.routes import Route


@dataclass(frozen=True)
class Play(Route):
    """Begin a run. Without `entries`, the mode of packs first asks for a puzzle."""

    mode: str
    together: bool = False  # whether the visit's group plays, or one visitor
    entries: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Gather(Route):
    """Let visitors take places for a mode."""

    mode: str
    newcomer: Device | None = None  # who has asked to join


class EndRun(Route):
    """End the run as it stands, and show what it has earned."""


@dataclass(frozen=True)
class ShowResult(Route):
    """Show an earlier result again, whose code a visitor has typed."""

    result: RunResult


class PauseVisit(Route):
    pass


@dataclass(frozen=True)
class Leaderboard(Route):
    own: Score | None = None  # the visitor's score, to be marked


@dataclass(frozen=True)
class TurnScreen(Route):
    """Turn everything toward another side of a flat screen."""

    turns: int  # clockwise quarters


class NextAttractScene(Route):
    pass


class NextVisitor(Route):
    """Forget the visitor, and return to the attract loop."""


class AskForPin(Route):
    pass


class Staff(Route):
    pass


class ShutDown(Route):
    pass
