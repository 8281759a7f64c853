"""An overlay that holds the game still while the guide explains one thing."""

from collections.abc import Callable, Iterator, Mapping

from pygame import FRect, Vector2

from game.base.text import phrase, say
from game.learn.note import Note
from scenes.draw.canvas import Canvas
from scenes.kit.controls import Button, Style, Widget
from scenes.kit.corner import corner_rect
from scenes.learn.callout import FOOT, PADDING, Callout
from scenes.learn.places import locate
from scenes.stack.context import Context
from scenes.stack.scene import Scene

Values = Callable[[], Mapping[str, object]]  # asked for each time, since some are words


class NoteOverlay(Scene):
    is_overlay = True
    way_on = "learn.got_it"

    def __init__(self, context: Context, subject: Scene, note: Note, values: Values) -> None:
        super().__init__(context)
        self.skin = subject.skin
        self.subject = subject
        self.note = note
        self._values = values

    @property
    def callout(self) -> Callout:
        key, values = self.note.key, self._values()
        text, heading = phrase(f"{key}.text", **values), say(f"{key}.heading", **values)
        keep_visible = (corner_rect(self.screen, 0), *locate(self.subject, ("prompt",)))
        return Callout(heading, text, locate(self.subject, self.note.show), keep_visible)

    @property
    def foot(self) -> FRect:
        frame = self.callout.frame(self.canvas).inflate(-2 * PADDING, 0)
        return FRect(frame.x, frame.bottom - FOOT - 4, frame.width, 72)

    def controls(self) -> Iterator[Widget]:
        rect = FRect(self.foot.right - 220, self.foot.y, 220, self.foot.height)
        yield Button("next", rect, self.close, say(self.way_on), "next", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        self.callout.draw(canvas)

    def release(self, point: Vector2, dragged: bool) -> None:
        """Close on a tap anywhere, so that nobody hunts for the button."""
        self.close()

    def back(self) -> None:
        self.close()
