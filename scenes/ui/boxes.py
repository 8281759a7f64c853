"""Containers whose children share one rectangle: layers, margins, panels and recesses."""

from dataclasses import replace
from typing import Unpack

from scenes.draw.canvas import Canvas
from scenes.draw.pictures import Picture, Size
from scenes.kit.panels import panel, recess
from scenes.kit.skin import Skin
from scenes.theme import Gap
from scenes.ui.node import Align, Child, LayoutContext, Node, Options, aligned, present

Padding = float | tuple[float, float]  # on every side, or at the sides and then above and below


class Layers(Node):
    """Children on top of one another, the last uppermost, inside an optional padding."""

    def __init__(self, *children: Child, padding: Padding = 0, **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self.children = present(children)
        across, down = padding if isinstance(padding, tuple) else (padding, padding)
        self._margins = 2 * across, 2 * down

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        across, down = self._margins
        inside = room[0] - across, room[1] - down
        sizes = [child.measure(inside, context) for child in self.children] or [(0, 0)]
        return max(size[0] for size in sizes) + across, max(size[1] for size in sizes) + down

    def arrange(self, context: LayoutContext) -> None:
        inside = self.rect.inflate(-self._margins[0], -self._margins[1])
        for child in self.children:
            child.place(inside, context)


class Aligned(Layers):
    """Gives a child only the size that it needs, by default in the middle of the room."""

    def __init__(
        self,
        child: Child,
        across: Align = Align.CENTRE,
        down: Align = Align.CENTRE,
        padding: Padding = 0,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(child, padding=padding, **options)
        self.across, self.down = across, down

    def arrange(self, context: LayoutContext) -> None:
        inside = self.rect.inflate(-self._margins[0], -self._margins[1])
        for child in self.children:
            size = child.measure(inside.size, context)
            child.place(aligned(size, inside, self.across, self.down), context)


class Room(Layers):
    """Grows into what the rest of a line leaves, and never has the rest shortened for its sake."""

    def __init__(self, child: Node, **options: Unpack[Options]) -> None:
        options.setdefault("grow", 1)
        super().__init__(child, **options)

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        return 0, 0


class Backed(Layers):
    """Layers on a background picture, which a subclass chooses."""

    _background: Picture

    def background(self, size: Size, context: LayoutContext) -> Picture:
        raise NotImplementedError

    def arrange(self, context: LayoutContext) -> None:
        super().arrange(context)
        self._background = self.background(whole_units(self.rect.size), context)

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(self._background, self.rect.center)


class Panel(Backed):
    """A raised panel in the pane's skin. An `accent` colour tints it and makes it glow."""

    def __init__(
        self,
        *children: Child,
        accent: str = "",
        ornate: bool = False,
        padding: Padding = Gap.WIDE,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(*children, padding=padding, **options)
        self.accent, self.ornate = accent, ornate

    def background(self, size: Size, context: LayoutContext) -> Picture:
        return panel(context.skin, size, self.accent, self.ornate)


class Recess(Backed):
    """A sunken area within a panel, optionally with a coloured rim."""

    def __init__(
        self,
        *children: Child,
        rim: str = "",
        padding: Padding = Gap.USUAL,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(*children, padding=padding, **options)
        self.rim = rim

    def background(self, size: Size, context: LayoutContext) -> Picture:
        return recess(context.skin, size, self.rim)


class Plain(Layers):
    """An opaque ground in the skin's darkest colour."""

    _colour: str

    def arrange(self, context: LayoutContext) -> None:
        super().arrange(context)
        self._colour = context.skin.recess

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.rect.inflate(2, 2), self._colour)


class Skinned(Layers):
    """Gives its children another skin than the pane's."""

    def __init__(self, skin: Skin, *children: Child, **options: Unpack[Options]) -> None:
        super().__init__(*children, **options)
        self.skin = skin

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        return super().content_size(room, replace(context, skin=self.skin))

    def arrange(self, context: LayoutContext) -> None:
        super().arrange(replace(context, skin=self.skin))


def whole_units(size: Size) -> Size:
    """Round a size, so that boxes of nearly one size share a picture."""
    return max(1, round(size[0])), max(1, round(size[1]))
