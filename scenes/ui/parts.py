"""Parts of a tree that outlive it, so that a busy table builds only what a move has changed."""

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec

from pygame import FRect

from scenes.draw.pictures import Size
from scenes.ui.node import LayoutContext, MadePart, Node

_Params = ParamSpec("_Params")


class CachedPart(Node):
    """Holds the nodes that `make` returns, or those of the last tree's equal part."""

    def __init__(self, make: "partial[Node]") -> None:
        super().__init__()
        self.make = make
        self.made: MadePart | None = None

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        return self._made(context).root.measure(room, context)

    def arrange(self, context: LayoutContext) -> None:
        made = self._made(context)
        if made.room != self.rect:
            made.room = FRect(self.rect)
            made.root.place(self.rect, context)

    def _made(self, context: LayoutContext) -> MadePart:
        if self.made is None:
            make, spare = self.make, context.spare_parts
            inputs = make.func, make.args, make.keywords, context.canvas, context.form, context.skin
            index = next((n for n, part in enumerate(spare) if part.inputs == inputs), None)
            self.made = MadePart(inputs, make()) if index is None else spare.pop(index)
            self.children = [self.made.root]
            context.sizes[self.made.root] = self.made.sizes
        return self.made


def cached_part(build: Callable[_Params, Node]) -> Callable[_Params, Node]:
    """Keep a function's nodes, measured, placed and painted, while its arguments stay equal.

    It must read nothing but its arguments, and hold no other cached part. A row or a column does
    not see the options of the node that it returns, such as `grow`.
    """

    @wraps(build)
    def part(*args: _Params.args, **keywords: _Params.kwargs) -> Node:
        return CachedPart(partial(build, *args, **keywords))

    return part
