"""The question of the first launch."""

from collections.abc import Callable, Sequence

from game.base.text import say
from scenes.kit.skin import LAPIS
from scenes.stack.context import Context
from scenes.table.people import ProfileDialog
from scenes.theme import Width
from scenes.ui import Button, Child, main_button


class WelcomeDialog(ProfileDialog):
    """Asks the nameless first player for a name and a portrait, and then calls `go_on`."""

    def __init__(self, context: Context, go_on: Callable[[], object]) -> None:
        super().__init__(context, LAPIS, context.players.nameless, lambda player: go_on())
        self._go_on = go_on

    def heading(self) -> str:
        return say("welcome.heading")

    def buttons(self) -> Sequence[Child]:
        return (
            Button("skip", say("welcome.skip"), self.back, aside=True, least_width=Width.BUTTON),
            main_button("done", say("button.continue"), self.accept, "next"),
        )

    def accept(self) -> None:
        if self.name.strip():
            super().accept()
        else:
            self.back()

    def back(self) -> None:
        self.close_then(self._go_on)
