"""What can be pressed or typed in. Each works by mouse, finger, keys and pad with no more code."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar, Unpack

from game.base.text import say
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.pictures import Size
from scenes.kit.buttons import button_size, draw_button, draw_menu_button
from scenes.kit.controls import ButtonControl, Control, EditableLine, Style, Widget
from scenes.kit.panels import panel
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui.boxes import Layers, Padding, whole_units
from scenes.ui.grids import Grid
from scenes.ui.lines import Row
from scenes.ui.node import Align, Child, LayoutContext, Node, Options
from scenes.ui.text import Text

Act = Callable[[], object]
_Value = TypeVar("_Value")


class ButtonOptions(Options, total=False):
    style: Style
    chosen: bool  # whether it is the one of several that is in force, which overrules its style
    refusal: str  # why it cannot be used now; it is dimmed, and says this when tried
    aside: bool  # the focus never starts on it, as with Menu


def _take_look(options: ButtonOptions) -> tuple[Style, str, bool]:
    """Remove and return the options that a `ButtonControl` keeps."""
    style = options.pop("style", Style.PLAIN)
    style = Style.CHOSEN if options.pop("chosen", False) else style
    return style, options.pop("refusal", ""), options.pop("aside", False)


class Button(Node):
    """A labelled button. The focus, tutorials and tests find it by its `name`."""

    fills_row = False
    _context: LayoutContext

    def __init__(
        self, name: str, label: str, action: Act, icon: str = "", **options: Unpack[ButtonOptions]
    ) -> None:
        look = _take_look(options)
        super().__init__()
        self.options = options
        self.control = ButtonControl(name, self.rect, action, label, icon, *look)

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        form = context.form
        height = max(self.options.get("height", Height.BUTTON), form.least_target)
        pictures, is_menu = context.canvas.pictures, context.is_menu
        return button_size(pictures, context.skin, self.control, height, is_menu, form.least_text)

    def arrange(self, context: LayoutContext) -> None:
        self._context = context
        self.control.rect.update(self.rect)

    def controls(self) -> Iterable[Widget]:
        return (self.control,)

    def paint(self, canvas: Canvas) -> None:
        context, name = self._context, self.control.name
        over, held = context.pointing()
        draw = draw_menu_button if context.is_menu else draw_button
        hovered, least_text = over == name, context.form.least_text
        draw(canvas, context.skin, self.control, hovered, hovered and held == name, least_text)


class Tool(Button):
    """A small button with its icon above its label, for the bar of a table or a workbench."""

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        scale = max(1, context.form.least_text / TypeSize.CAPTION)
        return Width.TOOL * scale, max(Height.BUTTON * scale, context.form.least_target)


def menu_button(action: Act) -> Button:
    return Tool("menu", say("button.menu"), action, "menu", aside=True)


def back_button(action: Act) -> Button:
    return Button("back", say("button.back"), action, "back", aside=True, least_width=Width.BUTTON)


def cancel_button(action: Act) -> Button:
    """Return a dialog's Back, which keys and pads reach as they do its other buttons."""
    return Button("cancel", say("button.back"), action, "back", least_width=Width.BUTTON)


def main_button(name: str, label: str, action: Act, icon: str = "", refusal: str = "") -> Button:
    """Return the gold button, which has the focus at first."""
    width = Width.MAIN_BUTTON
    return Button(
        name, label, action, icon, style=Style.PRIMARY, refusal=refusal, least_width=width
    )


class Choices(Grid):
    """Equal buttons of which one is chosen, such as tabs. Each is named `NAME-VALUE`.

    They stand in one row, unless there are more than a given number of `columns`.
    """

    fills_row = False

    def __init__(
        self,
        name: str,
        labels: Mapping[_Value, str],
        chosen: _Value | None,
        choose: Callable[[_Value], object],
        columns: int = 0,
        **options: Unpack[Options],
    ) -> None:
        buttons = (
            Button(
                f"{name}-{value}" if name else f"{value}",
                label,
                partial(choose, value),
                chosen=value == chosen,
            )
            for value, label in labels.items()
        )
        columns = min(len(labels), columns or len(labels))
        super().__init__(*buttons, columns=columns, gap=Gap.TIGHT, pack=Align.CENTRE, **options)


class Stepper(Row):
    """A reading between the buttons `NAME-minus` and `NAME-plus`, which pass -1 or 1 to `step`."""

    fills_row = False

    def __init__(
        self,
        name: str,
        reading: str | Node,
        step: Callable[[int], object],
        refusals: tuple[str, str] = ("", ""),  # why there is no less, and why no more
        **options: Unpack[Options],
    ) -> None:
        if isinstance(reading, str):
            reading = Text(reading, TypeSize.LARGE, align=Align.CENTRE, least_width=Height.BUTTON)
        super().__init__(
            Button(f"{name}-minus", "", partial(step, -1), "minus", refusal=refusals[0]),
            Layers(reading, grow=1),
            Button(f"{name}-plus", "", partial(step, 1), "plus", refusal=refusals[1]),
            gap=Gap.TIGHT,
            **options,
        )


class Pressable(Layers):
    """Makes its children one thing to press. It paints nothing and makes no sound of its own."""

    def __init__(
        self,
        name: str,
        action: Act,
        *children: Child,
        padding: Padding = 0,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(*children, padding=padding, **options)
        self.control = Control(name, self.rect, action)

    def arrange(self, context: LayoutContext) -> None:
        super().arrange(context)
        self.control.rect.update(self.rect)

    def controls(self) -> Iterable[Widget]:
        return (self.control,)


class PanelButton(Pressable):
    """A panel that acts as a button, and lights up under the pointer or while it is chosen."""

    _context: LayoutContext

    def __init__(
        self,
        name: str,
        action: Act,
        *children: Child,
        padding: Padding = Gap.WIDE,
        **options: Unpack[ButtonOptions],
    ) -> None:
        self.style, refusal, aside = _take_look(options)
        super().__init__(name, action, *children, padding=padding)
        self.options = options
        self.control = ButtonControl(name, self.rect, action, "", "", self.style, refusal, aside)

    def arrange(self, context: LayoutContext) -> None:
        super().arrange(context)
        self._context = context

    def paint(self, canvas: Canvas) -> None:
        is_lit = self.style is Style.CHOSEN or self._context.pointing().over == self.control.name
        accent = theme.ENERGY if is_lit else theme.GLOW if self.style is Style.PRIMARY else ""
        size = whole_units(self.rect.size)
        canvas.draw(panel(self._context.skin, size, accent, True), self.rect.center)


class TextField(Node):
    """A line of text that a real keyboard or an input method edits."""

    fills_row = False

    def __init__(
        self,
        name: str,
        text: str,
        changed: Callable[[str], object],
        longest: int,
        open_keyboard: Callable[[EditableLine], object] | None = None,  # what a pad's A does here
        takes_caret: bool = False,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self.control = EditableLine(
            name, self.rect, text, changed, longest, open_keyboard, takes_caret
        )

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        return Width.MAIN_BUTTON, Height.BUTTON

    def arrange(self, context: LayoutContext) -> None:
        self.control.rect.update(self.rect)

    def controls(self) -> Iterable[Widget]:
        return (self.control,)
