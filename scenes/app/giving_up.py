"""The questions before a rated game that is well under way is given up."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.base.text import say, shortened
from game.solo.results import Earned
from game.storage.players import Profile
from scenes import theme
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm
from scenes.ui import Align, Button, Child, Column, FormFactor, Node, Paragraph, Style, main_button


class GiveUpDialog(Confirm):
    """Says what the loss would cost each player."""

    topic = "rated_restart"

    def __init__(
        self,
        context: Context,
        skin: Skin,
        costs: Mapping[Profile, Earned],
        give_up: Callable[[], object],
    ) -> None:
        super().__init__(context, skin, self.topic, give_up)
        self._costs = costs

    def content(self, form: FormFactor) -> Node:
        lines = (
            f"{shortened(player.shown_name)}: {cost.note}"
            for player, cost in self._costs.items()
            if cost.change
        )
        costs = (Paragraph(line, colour=theme.GOLD, align=Align.CENTRE) for line in lines)
        return Column(super().content(form), *costs)


class UnfinishedGameDialog(GiveUpDialog):
    """Stands before a new game, so that leaving a lost one does not dodge the loss."""

    topic = "rated_unfinished"
    least_width = most_width = theme.Width.WIDE_DIALOG

    def __init__(
        self,
        context: Context,
        skin: Skin,
        costs: Mapping[Profile, Earned],
        give_up: Callable[[], object],
        go_on: Callable[[], object],
    ) -> None:
        super().__init__(context, skin, costs, give_up)
        self._go_on = partial(self.close_then, go_on)

    def buttons(self) -> Sequence[Child]:
        return (
            Button("close", say("button.back"), self.back, "back", aside=True),
            Button("yes", say(f"confirm.{self.topic}.yes"), self._agree, style=Style.DANGER),
            main_button("no", say(f"confirm.{self.topic}.no"), self._go_on, "play"),
        )
