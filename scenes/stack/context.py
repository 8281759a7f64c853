"""All that a scene is given of the program around it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from game.match.bot_worker import BotWorker
from game.phones.lobby import Lobby
from game.storage.history import History
from game.storage.players import Players
from game.storage.settings import Settings
from scenes.draw.art import check_image
from scenes.draw.canvas import Canvas
from scenes.input.seat import SeatInput
from scenes.input.seating import Seating
from scenes.stack.routes import Route

if TYPE_CHECKING:
    from game.levels.scenery import Scenery


@dataclass
class WindowState:
    """What the stack keeps up to date for its scenes, which only read it."""

    canvas: Canvas  # of the whole window
    input: SeatInput  # shared by all devices that no seat keeps to itself
    seating: Seating = field(default_factory=Seating)
    now: float = 0  # the scenery's clock in seconds, which stands still under reduced motion
    focused: bool = True


@dataclass(frozen=True)
class Context:
    settings: Settings
    players: Players
    levels: Path
    bot_worker: BotWorker
    window: WindowState
    go: Callable[[Route], None]
    lobby: Lobby | None = field(default=None, kw_only=True)  # a kiosk has none, so it cannot listen

    @property
    def history(self) -> History:
        """The current player's history."""
        return self.players.history()

    def scenery(self, game: str) -> "Scenery":
        """Load a game's scenery, or raise `DataError` now rather than in the middle of a game."""
        from game.levels.scenery import load_scenery  # the title needs no reader of maps

        scenery = load_scenery(self.levels, game)
        for image in scenery.images:
            check_image(image)
        return scenery
