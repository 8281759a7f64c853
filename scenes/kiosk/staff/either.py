"""A question to the staff that has two ways of agreeing."""

from collections.abc import Callable, Sequence
from functools import partial

from game.base.text import say
from scenes.kit.skin import LAPIS
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm
from scenes.theme import Width
from scenes.ui import Button, Child, Style


class ConfirmEither(Confirm):
    """The topic's `yes` does the least, and its `more` does that for further scores too."""

    least_width = most_width = Width.WIDE_DIALOG

    def __init__(
        self,
        context: Context,
        topic: str,
        agreed: Callable[[], object],
        more: Callable[[], object],
        **values: object,
    ) -> None:
        super().__init__(context, LAPIS, topic, agreed, **values)
        self._more = partial(self.close_then, more)

    def buttons(self) -> Sequence[Child]:
        label = say(f"confirm.{self._topic}.more", **self._values)
        return Button("more", label, self._more, style=Style.DANGER, grow=1), *super().buttons()
