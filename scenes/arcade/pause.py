"""The pause menu of the puzzle modes."""

from collections.abc import Iterator
from functools import partial

from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.stack.context import Context
from scenes.stack.dialogs import MenuEntry, PauseMenu


class PuzzlePause(PauseMenu):
    def __init__(self, context: Context, paused: PuzzleScene) -> None:
        self._paused = paused
        super().__init__(context, paused.skin)

    def more_entries(self) -> Iterator[MenuEntry]:
        ask = self._paused.ask_before_leaving
        if route := self._paused.restart_route:
            restart = partial(ask, partial(self.go, route))
            yield MenuEntry("restart", "pause.restart", "reset", restart)
        yield MenuEntry("leave", "arcade.leave", "back", partial(ask, self._paused.leave))
