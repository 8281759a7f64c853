"""Makes pygame-gui's lines of text to edit."""

from collections.abc import Callable

from pygame import Rect
from pygame_gui import UIManager

from scenes.draw.canvas import Canvas
from scenes.draw.fonts import printable
from scenes.kit.entry import ComposingLine
from scenes.kit.gui_font import add_fallbacks
from scenes.kit.gui_theme import scaled_theme


class Manager(UIManager):
    """Takes the pointer from us, since pygame's mouse knows neither fingers nor viewports."""

    pointer = (-1, -1)

    def __init__(self, canvas: Canvas) -> None:
        theme = scaled_theme(canvas.pictures)
        super().__init__(canvas.viewport.size, theme, enable_live_theme_updates=False)
        add_fallbacks(self)

    def fit(self, canvas: Canvas) -> None:
        self.set_window_resolution(canvas.viewport.size)
        self.get_theme().load_theme(scaled_theme(canvas.pictures))
        add_fallbacks(self)

    def make_line(
        self, rect: Rect, text: str, longest: int, refuse: Callable[[str], None]
    ) -> ComposingLine:
        line = ComposingLine(rect, self, refuse)
        line.set_text_length_limit(longest)
        line.set_text(printable(text)[:longest])
        return line

    def _update_mouse_position(self) -> None:
        self.mouse_position = self.pointer
