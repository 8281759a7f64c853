"""The base of every overlay that asks or tells one thing."""

from collections.abc import Callable, Sequence
from typing import TypeVarTuple

from game.base.text import say
from scenes import theme
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.stack.scene import Pop, Scene
from scenes.theme import SHADE, Gap, Width
from scenes.ui import (
    Align,
    Aligned,
    Child,
    Column,
    FormFactor,
    Headline,
    Layers,
    Node,
    Painted,
    Panel,
    Paragraph,
    Row,
    main_button,
)

_DIMMING = 0.72
_Args = TypeVarTuple("_Args")


class Dialog(Scene):
    """A heading, some content and a row of buttons, in a panel of the size that they need."""

    is_overlay = True
    is_form = True
    back_to: Route = Pop()
    least_width: float = Width.NARROW_DIALOG
    most_width: float = Width.DIALOG

    def __init__(self, context: Context, skin: Skin) -> None:
        super().__init__(context)
        self.skin = skin

    def heading(self) -> str:
        raise NotImplementedError

    def beside_heading(self) -> Child:
        return None

    def content(self, form: FormFactor) -> Child:
        return None

    def buttons(self) -> Sequence[Child]:
        return (main_button("close", say("button.close"), self.back),)

    def build(self, form: FormFactor) -> Node:
        buttons = self.buttons()
        column = Column(
            Layers(Headline(self.heading()), Aligned(self.beside_heading(), Align.END)),
            self.content(form),
            Row(*buttons, gap=Gap.WIDE, pack=Align.CENTRE) if buttons else None,
            gap=Gap.WIDE,
        )
        return dialog_frame(column, self.least_width, self.most_width)

    def close_then(self, action: Callable[[*_Args], object], *args: *_Args) -> None:
        self.close()
        action(*args)


def dialog_frame(content: Node, least_width: float, most_width: float) -> Node:
    """Return a panel in the middle of the pane, with whatever lies beneath it dimmed."""
    panel = Panel(
        content, ornate=True, padding=Gap.LOOSE, least_width=least_width, most_width=most_width
    )
    return Layers(dimming(), Aligned(panel, padding=Gap.WIDE))


def dimming(opacity: float = _DIMMING) -> Node:
    return Painted(lambda canvas, rect: canvas.fill(rect, SHADE, opacity), still=True)


def message(text: str, colour: str = theme.TEXT) -> Node:
    """Return the centred text of a dialog."""
    return Paragraph(text, colour=colour, align=Align.CENTRE)
