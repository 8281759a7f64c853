"""Menus and forms: keeps pygame-gui's widgets in step with what the top scene lists."""

import gc
import math
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, cast

import pygame
from pygame import Event, FRect, Surface, Vector2

from scenes.draw.canvas import Canvas
from scenes.draw.pictures import OutOfTimeError
from scenes.kit.buttons import draw_menu_button
from scenes.kit.controls import Button
from scenes.kit.skin import Skin

if TYPE_CHECKING:
    from pygame_gui.core import UIElement
    from pygame_gui.elements import UIButton, UITextBox

    from scenes.kit.entry import ComposingLine
    from scenes.kit.widgets import Manager

_UNNOTICED_SHARE = 0.005
_BAR = 48  # the scroll bar, which is dragged the other way


@dataclass(frozen=True)
class Entry:
    name: str
    rect: FRect
    text: str
    changed: Callable[[str], object]
    longest: int


@dataclass(frozen=True)
class Scroll:
    """Lines of plain text, each in a colour, with a scroll bar."""

    name: str
    rect: FRect
    lines: tuple[tuple[str, str], ...]


Field = Button | Entry | Scroll


def load_manager() -> type["Manager"]:
    from scenes.kit.widgets import Manager

    return Manager


class Form:
    """The one `UIManager`. Only the top scene has widgets, so those beneath it are deaf."""

    def __init__(self, canvas: Canvas, activate: Callable[[Button], None]) -> None:
        self._canvas = canvas
        self._activate = activate
        self._manager: Manager | None = None  # until the first widget
        self._fields: dict[Hashable, Field] = {}
        self._widgets: dict[Hashable, UIElement] = {}
        self._grip: Vector2 | None = None
        self._unfinished = False

    def manager(self) -> "Manager":
        self._manager = self._manager or load_manager()(self._canvas)
        return self._manager

    def resize(self, canvas: Canvas) -> None:
        self.show(())
        self._canvas = canvas
        if self._manager:
            self._manager.fit(canvas)

    def show(self, fields: Iterable[Field], seconds: float = math.inf) -> None:
        """Widgets are slow to make. Those that there is no time for wait for the next call."""
        deadline = time.perf_counter() + seconds
        before, self._fields = self._fields, {_identity(field): field for field in fields}
        gone = self._widgets.keys() - self._fields.keys()
        had_text_box = any(isinstance(before[key], Scroll) for key in gone)
        for key in gone:
            self._widgets[key].unfocus()  # type: ignore[no-untyped-call]
            self._widgets.pop(key).kill()  # type: ignore[no-untyped-call]
        if had_text_box:
            gc.collect()  # its many megabytes are in a cycle, and would wait long for the collector
        for key, field in self._fields.items():
            if key not in self._widgets:
                self._widgets[key] = self._create(key, field)
                if time.perf_counter() > deadline:
                    break
        self._unfinished = len(self._widgets) < len(self._fields)
        if self._unfinished:
            self._fields = {key: self._fields[key] for key in self._widgets}

    def handle(self, event: Event) -> None:
        if self._manager is None:
            return
        if hasattr(event, "pos"):
            self._manager.pointer = round(event.pos[0]), round(event.pos[1])
        self._drag_text(event)
        self._manager.process_events(event)
        if event.type == pygame.MOUSEBUTTONDOWN:
            point = self._canvas.to_design(event.pos)
            under = (entry for entry, _ in self._entries() if entry.rect.collidepoint(point))
            self.type_in(next(under, None))
        for entry, line in self._entries():
            entry.changed(line.get_text())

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
        """Move a text by design units, and say whether it had any further to go."""
        box = cast("UITextBox | None", self._widgets.get(_identity(field)))
        if box is None or (bar := box.scroll_bar) is None:
            return False
        step = distance / field.rect.height * bar.visible_percentage
        share = min(1 - bar.visible_percentage, max(0, bar.start_percentage + step))
        moved: bool = abs(share - bar.start_percentage) > _UNNOTICED_SHARE
        bar.set_scroll_from_start_percentage(share)
        return moved

    def _drag_text(self, event: Event) -> None:
        """A finger has no wheel, and the scroll bar is too thin for it."""
        if event.type == pygame.MOUSEBUTTONUP:
            self._grip = None
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._grip = self._canvas.to_design(event.pos)
        elif event.type == pygame.MOUSEMOTION and self._grip:
            point = self._canvas.to_design(event.pos)
            for field in self._fields.values():
                if isinstance(field, Scroll) and field.rect.move(-_BAR, 0).collidepoint(self._grip):
                    self.scroll(field, self._grip.y - point.y)
                    self._grip.y = pygame.math.clamp(point.y, field.rect.top, field.rect.bottom - 1)

    def _entries(self) -> Iterator[tuple[Entry, "ComposingLine"]]:
        for key, field in self._fields.items():
            if isinstance(field, Entry):
                yield field, cast("ComposingLine", self._widgets[key])

    def update(self, seconds: float) -> None:
        if self._manager:
            self._manager.update(seconds)

    def draw(self, skin: Skin, pointer: Vector2) -> None:
        if self._manager is None:
            return
        if self._unfinished:
            raise OutOfTimeError
        blank = []
        for key, field in self._fields.items():
            if isinstance(field, Button):
                widget = cast("UIButton", self._widgets[key])
                hovered = field.rect.collidepoint(pointer)
                draw_menu_button(self._canvas, skin, field, hovered, hovered and widget.held)
                blank.append(widget.image)
        for image, rect, *_ in self._manager.get_sprite_group().visible:
            if image not in blank:
                self._canvas.put(_anew(image), rect.x, rect.y, flags=pygame.BLEND_PREMULTIPLIED)

    def _create(self, key: Hashable, field: Field) -> "UIElement":
        manager = self.manager()
        rect = self._canvas.to_pixels(field.rect)
        match field:
            case Button():
                return manager.make_button(rect, partial(self._press, key))
            case Entry():
                return manager.make_line(rect, field.text, field.longest)
            case Scroll():
                return manager.make_text_box(rect, field.lines)

    def _press(self, key: Hashable) -> None:
        if isinstance(current := self._fields.get(key), Button):
            self._activate(current)


def _identity(field: Field) -> Hashable:
    """A widget is kept for as long as this stays the same."""
    match field:
        case Button() | Entry():
            return field.name, tuple(field.rect)
        case Scroll():
            return field.name, tuple(field.rect), field.lines


def _anew(image: Surface) -> Surface:
    """pygame-gui repaints its images in place, so the canvas must see a new one in each frame."""
    return image.subsurface(image.get_rect())
