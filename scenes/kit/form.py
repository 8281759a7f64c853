"""Keeps pygame-gui's text entries in step with those that a pane lists."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Surface, Vector2

from scenes.draw.canvas import Canvas
from scenes.kit.controls import EditableLine, Widget

if TYPE_CHECKING:
    from scenes.kit.entry import ComposingLine
    from scenes.kit.widgets import Manager


class Form:
    """The text entries of one pane. pygame-gui is slow to load, so the first entry loads it."""

    def __init__(self, refuse: Callable[[str], None]) -> None:
        self._refuse = refuse  # is told why an entry did not take some text
        self._canvas: Canvas | None = None
        self._manager: Manager | None = None
        self._fields: dict[Hashable, EditableLine] = {}
        self._widgets: dict[Hashable, ComposingLine] = {}

    def show(self, canvas: Canvas, listed: Iterable[Widget]) -> None:
        """Make and remove widgets until they match the list."""
        entries = (each for each in listed if isinstance(each, EditableLine))
        self._fields = {(canvas, entry.name, tuple(entry.rect)): entry for entry in entries}
        for key in self._widgets.keys() - self._fields.keys():
            self._widgets[key].unfocus()
            self._widgets.pop(key).kill()  # type: ignore[no-untyped-call]
        new = [field for key, field in self._fields.items() if key not in self._widgets]
        for key, field in self._fields.items():
            if key not in self._widgets:
                self._widgets[key] = self._create(canvas, field)
        for field in new:
            if field.takes_caret:
                self.type_in(field)

    def handle(self, event: Event) -> None:
        """Pass on an event of the keys, the input method or the pointer."""
        if self._manager and self._widgets:
            self._manager.process_events(event)
            for entry, line in self._entries():
                entry.changed(line.get_text())

    def press(self, point: Vector2) -> None:
        self._send_mouse(pygame.MOUSEBUTTONDOWN, point)
        self.type_in(next((e for e, _ in self._entries() if e.rect.collidepoint(point)), None))

    def move(self, point: Vector2) -> None:
        self._send_mouse(pygame.MOUSEMOTION, point)

    def release(self, point: Vector2) -> None:
        self._send_mouse(pygame.MOUSEBUTTONUP, point)

    @property
    def typing(self) -> str | None:
        """The name of the entry that has the caret."""
        return next((entry.name for entry, line in self._entries() if line.is_focused), None)

    @property
    def composing(self) -> bool:
        return any(line.composing for _, line in self._entries())

    def caret_can_move(self, step: int) -> bool:
        lines = (line for _, line in self._entries() if line.is_focused)
        return any(0 <= line.edit_position + step <= len(line.text) for line in lines)

    def type_in(self, wanted: EditableLine | None) -> None:
        """Give the caret to an entry, with its text selected so that typing replaces it."""
        if self._manager and self.typing != (wanted and wanted.name):
            self._manager.set_focus_set(None)
            for entry, line in self._entries():
                if wanted and entry.name == wanted.name:
                    self._manager.set_focus_set(line)
                    line.select_all()

    def update(self, seconds: float) -> None:
        if self._manager:
            self._manager.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self._manager and self._widgets:
            for image, rect, *_ in self._manager.get_sprite_group().visible:
                canvas.put(_new_view(image), rect.x, rect.y, flags=pygame.BLEND_PREMULTIPLIED)

    def _send_mouse(self, kind: int, point: Vector2) -> None:
        if self._manager and self._canvas:
            x, y = point * self._canvas.viewport.scale
            self._manager.pointer = position = round(x), round(y)
            self.handle(Event(kind, pos=position, button=pygame.BUTTON_LEFT))

    def _entries(self) -> Iterator[tuple[EditableLine, "ComposingLine"]]:
        return ((entry, self._widgets[key]) for key, entry in self._fields.items())

    def _create(self, canvas: Canvas, entry: EditableLine) -> "ComposingLine":
        if self._manager is None:
            from scenes.kit.widgets import Manager

            self._manager = Manager(canvas)
        elif canvas is not self._canvas:
            self._manager.fit(canvas)
        self._canvas, rect = canvas, canvas.viewport.to_local(entry.rect)
        return self._manager.make_line(rect, entry.text, entry.longest, self._refuse)


def _new_view(image: Surface) -> Surface:
    """pygame-gui repaints its images in place, so the display must see a new one in each frame."""
    return image.subsurface(image.get_rect())
