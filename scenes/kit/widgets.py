"""Makes pygame-gui's widgets. The title has none, so it need not wait for this slow import."""

import html
from collections.abc import Callable, Iterable

from pygame import Rect
from pygame_gui import UIManager
from pygame_gui.elements import UIButton, UITextBox

from scenes.draw.canvas import Canvas
from scenes.draw.fonts import printable
from scenes.kit.entry import ComposingLine
from scenes.kit.theme import scaled_theme


class Manager(UIManager):
    """Follows our events: the system's pointer knows neither fingers nor high-density pixels."""

    pointer = (-1, -1)

    def __init__(self, canvas: Canvas) -> None:
        theme = scaled_theme(canvas.pictures)
        super().__init__(canvas.pixel_size, theme, enable_live_theme_updates=False)

    def fit(self, canvas: Canvas) -> None:
        self.set_window_resolution(canvas.pixel_size)
        self.get_theme().load_theme(scaled_theme(canvas.pictures))

    def make_button(self, rect: Rect, pressed: Callable[[], None]) -> UIButton:
        """The kit draws the plate and the label, which then shrinks to fit like any other text."""
        return UIButton(rect, "", self, command=pressed)

    def make_line(self, rect: Rect, text: str, longest: int) -> ComposingLine:
        line = ComposingLine(rect, self)
        line.set_text_length_limit(longest)
        line.set_text(printable(text)[:longest])
        return line

    def make_text_box(self, rect: Rect, lines: Iterable[tuple[str, str]]) -> UITextBox:
        marked = (
            f'<font color="{colour}">{html.escape(printable(text))}</font>'
            for text, colour in lines
        )
        return UITextBox("<br>".join(marked), rect, self)

    def _update_mouse_position(self) -> None:
        self.mouse_position = self.pointer
