"""The pause menu of a workshop."""

from collections.abc import Callable, Iterable
from functools import partial

from game.text import say
from scenes.app import App
from scenes.arcade.workshop import Workshop
from scenes.draw.lettering import GOLD, TEXT
from scenes.kit.controls import Button, Style, stacked
from scenes.kit.form import Field
from scenes.menus.dialogs import Dialog, Reader

_PITCH = 104


class WorkshopPause(Dialog):
    def __init__(self, app: App, workshop: Workshop) -> None:
        super().__init__(app, workshop.skin, say("pause.heading"))
        self.workshop = workshop
        restart = workshop.restart
        self._entries: list[tuple[str, str, Callable[[], object]]] = [
            ("resume", "play", self.back),
            ("rules", "learn", self._show_rules),
            *([("restart", "reset", partial(workshop.asking_first, restart))] if restart else []),
            ("leave", "back", partial(workshop.asking_first, workshop.leave)),
        ]
        self.size = (600, 140 + _PITCH * len(self._entries))

    def fields(self) -> Iterable[Field]:
        rects = stacked(self.body.union(self.footer), len(self._entries), 20)
        for (name, icon, action), rect in zip(self._entries, rects, strict=True):
            style = Style.PRIMARY if name == "resume" else Style.PLAIN
            label = say("arcade.leave" if name == "leave" else f"pause.{name}")
            yield Button(name, rect, action, label, icon, style)

    def _show_rules(self) -> None:
        mode, kind = self.workshop.mode, self.workshop.bench.puzzle.kind
        lines = (
            (say(f"arcade.{mode}.name"), GOLD),
            (say(f"arcade.{mode}.rule"), TEXT),
            (say(f"chamber.{kind}"), GOLD),
            (say(f"bench.{kind}.rule"), TEXT),
            (say(f"bench.{kind}.how"), TEXT),
        )
        self.app.push(Reader(self.app, self.skin, say("button.rules"), lines))
