"""The dialogs that many screens share: a question, the pause menu, a report and an error."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.base.errors import SandglassError
from game.base.text import say
from scenes import theme
from scenes.kit.skin import LAPIS, Skin
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog, message
from scenes.theme import Width
from scenes.ui import (
    Align,
    Button,
    Child,
    Column,
    FormFactor,
    Node,
    Paragraph,
    Style,
    main_button,
)


class Confirm(Dialog):
    """Asks before something that cannot be taken back.

    `topic` names its part of the catalogue, and `values` fill that part's placeholders.
    """

    def __init__(
        self,
        context: Context,
        skin: Skin,
        topic: str,
        agreed: Callable[[], object],
        **values: object,
    ) -> None:
        super().__init__(context, skin)
        self._topic, self._values = topic, values
        self._agree = partial(self.close_then, agreed)

    def heading(self) -> str:
        return say(f"confirm.{self._topic}.heading", **self._values)

    def content(self, form: FormFactor) -> Node:
        return message(say(f"confirm.{self._topic}.message", **self._values))

    def buttons(self) -> Sequence[Child]:
        yes, no = say(f"confirm.{self._topic}.yes"), say(f"confirm.{self._topic}.no")
        return (
            Button("yes", yes, self._agree, style=Style.DANGER, grow=1),
            Button("no", no, self.back, style=Style.PRIMARY, grow=1),
        )


class OfferDialog(Confirm):
    """Asks before something harmless, so that agreeing is the gold button."""

    def buttons(self) -> Sequence[Child]:
        return (
            Button("no", say(f"confirm.{self._topic}.no"), self.back, least_width=Width.BUTTON),
            main_button("yes", say(f"confirm.{self._topic}.yes"), self._agree),
        )


class ReportDialog(Dialog):
    """Says what has been done. `topic` names its part of the catalogue."""

    most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, skin: Skin, topic: str, **values: object) -> None:
        super().__init__(context, skin)
        self._topic, self._values = topic, values

    def heading(self) -> str:
        return say(f"report.{self._topic}.heading")

    def content(self, form: FormFactor) -> Node:
        return message(say(f"report.{self._topic}.message", **self._values))


class ConfirmLeaving(Confirm):
    """Asks before a puzzle or a run is left. Closing the window again answers it."""


class LeaveUnsaved(Confirm):
    def __init__(self, context: Context, skin: Skin, leave: Callable[[], object]) -> None:
        super().__init__(context, skin, "unsaved", leave)


class MenuEntry(NamedTuple):
    name: str
    label: str
    icon: str
    action: Callable[[], object]


class PauseMenu(Dialog):
    """A column of buttons: resume, rules and settings, and then those of `more_entries`."""

    def more_entries(self) -> Iterable[MenuEntry]:
        return ()

    def heading(self) -> str:
        return say("pause.heading")

    def content(self, form: FormFactor) -> Node:
        edit_settings = partial(self.go, routes.EditSettings())
        return Column(
            main_button("resume", say("pause.resume"), self.back, "play"),
            Button("rules", say("pause.rules"), self.help, "learn"),
            Button("settings", say("pause.settings"), edit_settings, "settings"),
            *(
                Button(each.name, each.label, each.action, each.icon)
                for each in self.more_entries()
            ),
        )

    def buttons(self) -> Sequence[Child]:
        return ()


class ErrorDialog(Dialog):
    """Shows an error. It keeps the error and not its text, so that it follows the language."""

    most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, error: SandglassError) -> None:
        super().__init__(context, LAPIS)
        self.error = error

    def heading(self) -> str:
        return say("complaint.heading")

    def content(self, form: FormFactor) -> Node:
        return message(abridged(str(self.error)))


class RecoverDialog(ErrorDialog):
    """Offers to go on from the sound first moves of a damaged record."""

    def __init__(
        self, context: Context, error: SandglassError, moves: int, accept: Callable[[], object]
    ) -> None:
        super().__init__(context, error)
        self._moves = moves
        self._agree = partial(self.close_then, accept)

    def heading(self) -> str:
        return say("salvage.heading")

    def content(self, form: FormFactor) -> Node:
        offer = say("salvage.offer", count=self._moves)
        return Column(
            super().content(form), Paragraph(offer, colour=theme.GOLD, align=Align.CENTRE)
        )

    def buttons(self) -> Sequence[Child]:
        return (
            Button("no", say("button.close"), self.back, least_width=Width.BUTTON),
            main_button("yes", say("salvage.accept", count=self._moves), self._agree),
        )


def abridged(text: str) -> str:
    """Cut the middle out of a long message, so that a file's name and the cause remain."""
    return text if len(text) <= 280 else f"{text[:60]}…{text[-220:]}"
