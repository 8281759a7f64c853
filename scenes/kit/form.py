"""Keeps pygame-gui's text widgets in step with the entries and scrolls that a pane lists."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import cast

import pygame
from pygame import Event, Surface, Vector2
from pygame_gui.core import UIElement
from pygame_gui.elements import UITextBox

from scenes.draw.canvas import Canvas
from scenes.kit.controls import Entry, Scroll, Widget
from scenes.kit.entry import ComposingLine
from scenes.kit.widgets import Manager

_UNNOTICED_SHARE = 0.005  # of a text's length: a smaller scroll does not count as one
_BAR_WIDTH = 48


class Form:
    """The pygame-gui widgets of one pane. Its `UIManager` is made with the first widget."""

    def __init__(self, refuse: Callable[[str], None]) -> None:
        self._refuse = refuse  # is told why an entry did not take some text
        self._canvas: Canvas | None = None
        self._manager: Manager | None = None
        self._fields: dict[Hashable, Entry | Scroll] = {}
        self._widgets: dict[Hashable, UIElement] = {}
        self._grip: Vector2 | None = None  # where a text that is being dragged is held

    def show(self, canvas: Canvas, listed: Iterable[Widget]) -> None:
        """Make and remove widgets until they match the list."""
        fields = (each for each in listed if isinstance(each, Entry | Scroll))
        self._fields = {(canvas, _identity(field)): field for field in fields}
        for key in self._widgets.keys() - self._fields.keys():
            self._widgets[key].unfocus()  # type: ignore[no-untyped-call]
            self._widgets.pop(key).kill()  # type: ignore[no-untyped-call]
        for key, field in self._fields.items():
            if key not in self._widgets:
                self._widgets[key] = self._create(canvas, field)

    def handle(self, event: Event) -> None:
        """Pass on an event of the keys, the input method or the wheel."""
        if self._manager and self._widgets:
            self._manager.process_events(event)
            for entry, line in self._entries():
                entry.changed(line.get_text())

    def press(self, point: Vector2) -> None:
        self._grip = point.copy()
        self._send_mouse(pygame.MOUSEBUTTONDOWN, point)
        self.type_in(next((e for e, _ in self._entries() if e.rect.collidepoint(point)), None))

    def move(self, point: Vector2) -> None:
        """Follow the pointer. A text can be dragged, since its bar is too thin for a finger."""
        self._send_mouse(pygame.MOUSEMOTION, point)
        for field in self._fields.values():
            text_area = field.rect.move(-_BAR_WIDTH, 0)
            if isinstance(field, Scroll) and self._grip and text_area.collidepoint(self._grip):
                self.scroll(field, self._grip.y - point.y)
                self._grip.y = pygame.math.clamp(point.y, field.rect.top, field.rect.bottom - 1)

    def release(self, point: Vector2) -> None:
        self._grip = None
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

    def type_in(self, wanted: Entry | None) -> None:
        """Give the caret to an entry, with its text selected so that typing replaces it."""
        if self._manager and self.typing != (wanted and wanted.name):
            self._manager.set_focus_set(None)
            for entry, line in self._entries():
                if wanted and entry.name == wanted.name:
                    self._manager.set_focus_set(line)
                    line.select_all()

    def scroll(self, field: Scroll, distance: float) -> bool:
        """Move a text by design units, and return whether it had any further to go."""
        box = cast(UITextBox | None, self._widgets.get((self._canvas, _identity(field))))
        if box is None or (bar := box.scroll_bar) is None:
            return False
        step = distance / field.rect.height * bar.visible_percentage
        share = min(1 - bar.visible_percentage, max(0, bar.start_percentage + step))
        moved: bool = abs(share - bar.start_percentage) > _UNNOTICED_SHARE
        bar.set_scroll_from_start_percentage(share)
        return moved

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

    def _entries(self) -> Iterator[tuple[Entry, ComposingLine]]:
        for key, field in self._fields.items():
            if isinstance(field, Entry):
                yield field, cast(ComposingLine, self._widgets[key])

    def _create(self, canvas: Canvas, field: Entry | Scroll) -> UIElement:
        if self._manager is None:
            self._manager = Manager(canvas)
        elif canvas is not self._canvas:
            self._manager.fit(canvas)
        self._canvas, rect = canvas, canvas.viewport.to_local(field.rect)
        if isinstance(field, Entry):
            return self._manager.make_line(rect, field.text, field.longest, self._refuse)
        return self._manager.make_text_box(rect, field.lines)


def _identity(field: Entry | Scroll) -> Hashable:
    """Return what must stay the same for a widget to be kept."""
    return field.name, tuple(field.rect), field.lines if isinstance(field, Scroll) else ()


def _new_view(image: Surface) -> Surface:
    """pygame-gui repaints its images in place, so the display must see a new one in each frame."""
    return image.subsurface(image.get_rect())
