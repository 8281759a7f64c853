"""An overlay that holds the game still while the guide explains one thing."""

from collections.abc import Callable, Mapping

from pygame import Vector2

from game.base.text import phrase, say
from game.learn.note import Note
from scenes.learn.callout import Callout, Card
from scenes.learn.places import locate
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Pop, Scene
from scenes.ui import Align, Button, Child, FormFactor, Node, Row, Style

Values = Callable[[], Mapping[str, object]]  # asked for each time, since some are words


class NoteOverlay(Scene):
    is_overlay = True
    way_on = "learn.got_it"
    back_to: Route = Pop()

    def __init__(self, context: Context, subject: Scene, note: Note, values: Values) -> None:
        super().__init__(context)
        self.skin = subject.skin
        self.subject = subject
        self.note = note
        self._values = values

    def build(self, form: FormFactor) -> Node:
        key, values = self.note.key, self._values()
        text, heading = phrase(f"{key}.text", **values), say(f"{key}.heading", **values)
        go_on = Button("next", say(self.way_on), self.close, "next", style=Style.PRIMARY)
        card = Card(heading, text, Row(self.beside_button(), go_on, pack=Align.END))
        keep_visible = locate(self.subject, ("menu", "skip", "prompt"))
        return Callout(card, locate(self.subject, self.note.show), keep_visible)

    def beside_button(self) -> Child:
        return None

    @property
    def callout(self) -> Callout:
        return next(node for node in self.tree.nodes if isinstance(node, Callout))

    def release(self, point: Vector2, dragged: bool) -> None:
        """Close on a tap anywhere, so that nobody hunts for the button."""
        self.close()
