"""The pause menu of a workshop."""

from collections.abc import Callable, Iterable
from functools import partial

from game.base.text import say
from scenes.app.app import App
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.kit.controls import Button, Style, stacked
from scenes.kit.form import Field
from scenes.menus.settings import SettingsDialog
from scenes.stack.dialogs import Dialog

_PITCH = 104
_LABELS = {"leave": "arcade.leave", "settings": "settings.heading"}


class PuzzlePause(Dialog):
    def __init__(self, app: App, puzzle_scene: PuzzleScene) -> None:
        super().__init__(app, puzzle_scene.skin, partial(say, "pause.heading"))
        restart = puzzle_scene.restart
        self._entries: list[tuple[str, str, Callable[[], object]]] = [
            ("resume", "play", self.back),
            ("rules", "learn", puzzle_scene.help),
            ("settings", "settings", lambda: app.push(SettingsDialog(app, self.skin))),
            *(
                [("restart", "reset", partial(puzzle_scene.asking_first, restart))]
                if restart
                else []
            ),
            ("leave", "back", partial(puzzle_scene.asking_first, puzzle_scene.leave)),
        ]
        self.size = (600, 140 + _PITCH * len(self._entries))

    def fields(self) -> Iterable[Field]:
        rects = stacked(self.body.union(self.footer), len(self._entries), 20)
        for (name, icon, action), rect in zip(self._entries, rects, strict=True):
            style = Style.PRIMARY if name == "resume" else Style.PLAIN
            label = say(_LABELS.get(name, f"pause.{name}"))
            yield Button(name, rect, action, label, icon, style)
