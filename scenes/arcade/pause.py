"""The pause menu of the puzzle modes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from scenes.kit.skin import BRASS
from scenes.stack.context import Context
from scenes.stack.dialogs import MenuEntry, PauseMenu
from scenes.stack.routes import Overlay


@dataclass(frozen=True)
class PausePuzzle(Overlay):
    restart: Callable[[], None] | None
    leave: Callable[[], None]


class PuzzlePause(PauseMenu):
    def __init__(self, context: Context, route: PausePuzzle) -> None:
        super().__init__(context, BRASS)
        self._route = route

    def more_entries(self) -> Iterator[MenuEntry]:
        if restart := self._route.restart:
            yield MenuEntry("restart", "pause.restart", "reset", restart)
        yield MenuEntry("leave", "arcade.leave", "back", self._route.leave)
