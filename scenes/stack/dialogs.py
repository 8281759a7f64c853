"""The dialogs that many screens share: a question, the pause menu, a report and an error."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.base.errors import SandglassError
from game.base.text import say
from scenes import theme
from scenes.kit.skin import LAPIS, Skin
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog, message
from scenes.stack.scene import Scene
from scenes.theme import Width
from scenes.ui import Button, Child, Column, FormFactor, Node, Style, cancel_button, main_button


class QuestionButton(NamedTuple):
    """A button of a `Question`. Without an action it only closes the question."""

    name: str  # also the last part of its label's key
    action: Callable[[], object] | None = None
    style: Style = Style.PLAIN


class Question(Dialog):
    """A message with a button for each answer.

    `topic` names its part of the catalogue, and `values` fill that part's placeholders. If every
    response does something, it also has Back. `notes` stand beneath its message. A value that is
    worded is given as a function, so that it follows the language.
    """

    def __init__(
        self,
        context: Context,
        skin: Skin,
        topic: str,
        *responses: QuestionButton,
        notes: Callable[[], Iterable[str]] = tuple,
        **values: object,
    ) -> None:
        super().__init__(context, skin)
        self._topic, self._responses, self._notes, self._values = topic, responses, notes, values
        self._has_back = all(response.action for response in responses)
        if len(responses) + self._has_back > 2:
            self.least_width = self.most_width = Width.WIDE_DIALOG

    def heading(self) -> str:
        return self._say("heading")

    def content(self, form: FormFactor) -> Node:
        notes = (message(note, theme.GOLD) for note in self._notes())
        return Column(message(self._say("message")), *notes)

    def buttons(self) -> Sequence[Child]:
        return cancel_button(self.back) if self._has_back else None, *map(
            self._button, self._responses
        )

    def _button(self, response: QuestionButton) -> Node:
        name, action, style = response
        answer = partial(self.close_then, action) if action else self.back
        return Button(name, self._say(name), answer, style=style, grow=1)

    def _say(self, part: str) -> str:
        values = {key: each() if callable(each) else each for key, each in self._values.items()}
        return say(f"confirm.{self._topic}.{part}", **values)


class Confirm(Question):
    """Asks before something that cannot be taken back. `more` is a third, larger way to agree."""

    def __init__(
        self,
        context: Context,
        skin: Skin,
        topic: str,
        agreed: Callable[[], object],
        more: Callable[[], object] | None = None,
        **values: Any,
    ) -> None:
        responses = [QuestionButton("more", more, Style.DANGER)] if more else []
        responses += (
            QuestionButton("yes", agreed, Style.DANGER),
            QuestionButton("no", style=Style.PRIMARY),
        )
        super().__init__(context, skin, topic, *responses, **values)


def confirm(scene: Scene, topic: str, action: Callable[[], object], **values: Any) -> None:
    """Do something once the player has agreed to a topic's question, or at once without a topic."""
    if topic:
        scene.push(Confirm(scene.context, scene.skin, topic, action, **values), fade=False)
    else:
        action()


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

    asks_to_leave = True


class MenuEntry(NamedTuple):
    name: str
    label: str  # its key in the catalogue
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
                Button(each.name, say(each.label), each.action, each.icon)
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
        return Column(super().content(form), message(offer, theme.GOLD))

    def buttons(self) -> Sequence[Child]:
        return (
            Button("no", say("button.close"), self.back, least_width=Width.BUTTON),
            main_button("yes", say("salvage.accept", count=self._moves), self._agree),
        )


def abridged(text: str) -> str:
    """Cut the middle out of a long message, so that a file's name and the cause remain."""
    return text if len(text) <= 280 else f"{text[:60]}…{text[-220:]}"
