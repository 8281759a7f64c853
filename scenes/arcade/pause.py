"""The pause menu of a workshop."""

from collections.abc import Callable, Iterable
from functools import partial

from game.text import say
from scenes.app import App
from scenes.arcade.workshop import Workshop
from scenes.kit.controls import Button, Style, stacked
from scenes.kit.form import Field
from scenes.menus.dialogs import Dialog
from scenes.menus.settings import SettingsDialog

_PITCH = 104
_LABELS = {"leave": "arcade.leave", "settings": "settings.heading"}


class WorkshopPause(Dialog):
    def __init__(self, app: App, workshop: Workshop) -> None:
        super().__init__(app, workshop.skin, partial(say, "pause.heading"))
        restart = workshop.restart
        self._entries: list[tuple[str, str, Callable[[], object]]] = [
            ("resume", "play", self.back),
            ("rules", "learn", workshop.help),
            ("settings", "settings", lambda: app.push(SettingsDialog(app, self.skin))),
            *([("restart", "reset", partial(workshop.asking_first, restart))] if restart else []),
            ("leave", "back", partial(workshop.asking_first, workshop.leave)),
        ]
        self.size = (600, 140 + _PITCH * len(self._entries))

    def fields(self) -> Iterable[Field]:
        rects = stacked(self.body.union(self.footer), len(self._entries), 20)
        for (name, icon, action), rect in zip(self._entries, rects, strict=True):
            style = Style.PRIMARY if name == "resume" else Style.PLAIN
            label = say(_LABELS.get(name, f"pause.{name}"))
            yield Button(name, rect, action, label, icon, style)
