"""Text in a tree. None is smaller than the pane's least size, unless it must shrink to fit."""

from collections.abc import Callable
from typing import Unpack

from game.base.text import Phrase
from scenes import theme
from scenes.draw import lettering
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.pictures import Picture, Size
from scenes.draw.svg import Paint
from scenes.theme import TypeSize
from scenes.ui.node import Align, LayoutContext, Node, Options, draw_aligned

_ROUNDING = 0.5  # a rectangle may be this much smaller than the size that it was made for


class _Lettered(Node):
    _picture: Picture

    def __init__(
        self, text: str | Phrase, size: float, align: Align, **options: Unpack[Options]
    ) -> None:
        super().__init__(**options)
        self.text, self.size, self.align = text, size, align

    def paint(self, canvas: Canvas) -> None:
        draw_aligned(canvas, self._picture, self.rect, self.align)

    def _size(self, context: LayoutContext) -> float:
        return max(self.size, context.form.least_text)


class Text(_Lettered):
    """One line, which shrinks and then is cut short if it must. A phrase keeps its emphasis."""

    def __init__(
        self,
        text: str | Phrase,
        size: float = TypeSize.BODY,
        colour: Paint = theme.TEXT,
        face: Typeface | None = None,  # by default, that of the skin's labels
        align: Align = Align.START,
        spacing: float = 0,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(text, size, align, **options)
        self.colour, self.face, self.spacing = colour, face, spacing

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        pictures, size, face = context.canvas.pictures, self._size(context), self._face(context)
        return lettering.line_size(pictures, self.text, size, face, self.spacing)

    def arrange(self, context: LayoutContext) -> None:
        size, face, room = self._size(context), self._face(context), self.rect.width
        fits = self.content_size(self.rect.size, context)[0] <= room + _ROUNDING
        fit = 0 if fits else max(1, room)
        if isinstance(self.text, str):
            self._picture = lettering.words(self.text, size, self.colour, face, fit, self.spacing)
        else:
            colours = self.colour, theme.GOLD
            self._picture = lettering.sentence(self.text, size, colours, face, fit)

    def _face(self, context: LayoutContext) -> Typeface:
        return self.face or context.skin.label


class Headline(Text):
    """A heading, in the skin's metal letters."""

    def __init__(
        self,
        text: str,
        size: float = TypeSize.HEADING,
        align: Align = Align.CENTRE,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(text, size, theme.METAL, align=align, **options)

    def _face(self, context: LayoutContext) -> Typeface:
        return context.skin.heading


class Caption(Text):
    """A small heading in spaced capitals."""

    def __init__(
        self,
        text: str,
        colour: str = theme.CAPTION,
        align: Align = Align.START,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(
            text.upper(), TypeSize.CAPTION, colour, Typeface.DISPLAY, align, 2, **options
        )


class LiveText(Node):
    """A figure that changes too often for the tree to be built each time. It has no size."""

    is_still = False

    def __init__(
        self,
        read: Callable[[], str],
        size: float,
        colour: Paint = theme.CREAM,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self.read, self.size, self.colour = read, size, colour

    def paint(self, canvas: Canvas) -> None:
        figure = lettering.words(self.read(), self.size, self.colour, fit=self.rect.width)
        canvas.draw(figure, self.rect.center)


class Paragraph(_Lettered):
    """Text that wraps, and shrinks if it is given too little height."""

    def __init__(
        self,
        text: str | Phrase,
        size: float = TypeSize.BODY,
        colour: str = theme.TEXT,
        face: Typeface = Typeface.BODY,
        align: Align = Align.START,
        emphasis: str = theme.GOLD,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(text, size, align, **options)
        self.colour, self.face, self.emphasis = colour, face, emphasis

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        pictures, size = context.canvas.pictures, self._size(context)
        return lettering.paragraph_size(pictures, self.text, size, room[0], self.face)

    def arrange(self, context: LayoutContext) -> None:
        width, height = self.rect.size
        size, centred = self._size(context), self.align is Align.CENTRE
        self._picture = lettering.paragraph(
            self.text,
            size,
            width,
            self.colour,
            centred,
            height + _ROUNDING,
            self.face,
            self.emphasis,
        )
