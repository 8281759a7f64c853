"""Leaves that show a picture, or paint themselves."""

from collections.abc import Callable
from typing import Unpack

from pygame import FRect

from scenes import theme
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.pictures import Picture, Size
from scenes.kit.panels import box
from scenes.theme import Height, IconSize
from scenes.ui.boxes import whole_units
from scenes.ui.node import Align, LayoutContext, Node, Options, draw_aligned

PaintFunction = Callable[[Canvas, FRect], object]


class Image(Node):
    """A picture at its own size. Give `width` and `height` to let its shadow reach outside."""

    def __init__(
        self,
        picture: Picture,
        align: Align = Align.CENTRE,
        alpha: float = 1,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self.picture, self.align, self.alpha = picture, align, alpha

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        return context.canvas.pictures.measure(self.picture)

    def paint(self, canvas: Canvas) -> None:
        draw_aligned(canvas, self.picture, self.rect, self.align, self.alpha)


class Icon(Image):
    """One of `assets/art/icons/`."""

    def __init__(self, name: str, size: float = IconSize.USUAL, colour: str = theme.GOLD) -> None:
        super().__init__(icon(name, size, colour), width=size, height=size)


class Fitted(Node):
    """A picture that is made for whatever size the node is given, such as a card with a `ratio`."""

    def __init__(self, make: Callable[[Size], Picture], **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self.make = make

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(self.make(whole_units(self.rect.size)), self.rect.center)


class Painted(Node):
    """Calls a function with its rectangle in every frame, for whatever moves.

    If it is `still`, the function is called only when the tree has been built anew.
    """

    def __init__(
        self, paint: PaintFunction, still: bool = False, **options: Unpack[Options]
    ) -> None:
        super().__init__(**options)
        self._paint, self.is_still = paint, still

    def paint(self, canvas: Canvas) -> None:
        self._paint(canvas, self.rect)


class PaintedAbove(Painted):
    """Paints above the whole tree, and above what is held in the leaves before it."""

    def paint(self, canvas: Canvas) -> None:
        pass

    def paint_above(self, canvas: Canvas) -> None:
        super().paint(canvas)


class Meter(Node):
    """A bar that is filled to a share."""

    fills_row = False
    _track_colours: tuple[str, str]

    def __init__(self, share: float, **options: Unpack[Options]) -> None:
        options.setdefault("height", Height.METER)
        super().__init__(**options)
        self.share = min(1, max(0, share))

    def arrange(self, context: LayoutContext) -> None:
        self._track_colours = context.skin.button

    def paint(self, canvas: Canvas) -> None:
        width, height = whole_units(self.rect.size)
        canvas.draw(box((width, height), height / 2, self._track_colours), self.rect.center)
        if self.share:
            filled = round(height + (width - height) * self.share), height
            canvas.draw(box(filled, height / 2, theme.GILT), self.rect.midleft, "left")
