"""The routes that only a kiosk has. `Title` leads to its menu."""

from dataclasses import dataclass

from game.kiosk.modes import Mode
from game.kiosk.score import Score
from scenes.stack.routes import Route


@dataclass(frozen=True)
class Play(Route):
    mode: Mode


@dataclass(frozen=True)
class Leaderboard(Route):
    own: Score | None = None  # the visitor's score, to be marked


@dataclass(frozen=True)
class NextAttractScene(Route):
    pass


@dataclass(frozen=True)
class NextVisitor(Route):
    """Forget the visitor, and return to the attract loop."""


@dataclass(frozen=True)
class AskForPin(Route):
    pass


@dataclass(frozen=True)
class Staff(Route):
    pass


@dataclass(frozen=True)
class ShutDown(Route):
    pass
