"""Shows as many items of a list as fit, and buttons that turn to the rest."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar, Unpack

from game.base.text import say
from scenes.draw.pictures import Size
from scenes.theme import Gap, Height, TypeSize
from scenes.ui.buttons import Button
from scenes.ui.grids import Grid
from scenes.ui.lines import Column, Row
from scenes.ui.node import Align, Child, LayoutContext, Node, Options
from scenes.ui.text import Paragraph, Text

_Item = TypeVar("_Item")


@dataclass
class Paging:
    """Where a pager stands. A view keeps it from one tree to the next."""

    index: int = 0  # of an item on the page that is shown


class Pager(Node, Generic[_Item]):
    """Calls `show` only for the items of one page.

    `cell` is the least size of an item. With a width of 0, there is one to a row.
    """

    def __init__(
        self,
        paging: Paging,
        items: Sequence[_Item],
        show: Callable[[_Item], Node],
        cell: Size = (0, Height.LIST_ROW),
        empty: str = "",
        name: str = "page",
        gap: float = Gap.TIGHT,
        **options: Unpack[Options],
    ) -> None:
        options.setdefault("grow", 1)
        super().__init__(**options)
        self.paging, self.items, self.cell, self.empty = paging, items, cell, empty
        self._show, self._name, self._gap = show, name, gap

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        rows = max(1, math.ceil(len(self.items) / self._columns(room[0])))
        return room[0], rows * (self.cell[1] + self._gap) - self._gap

    def arrange(self, context: LayoutContext) -> None:
        self.children = [self._page(context)]
        self.children[0].place(self.rect, context)

    def _page(self, context: LayoutContext) -> Node:
        if not self.items:
            return Paragraph(self.empty, TypeSize.LARGE, context.skin.soft, align=Align.CENTRE)
        columns, height = self._columns(self.rect.width), self.rect.height
        if len(self.items) <= columns * self._count(height, self.cell[1]):
            return self._grid(self.items, columns, self._count(height, self.cell[1]))
        bar_height = max(Height.COMPACT, context.form.least_target)
        rows = self._count(height - bar_height - Gap.USUAL, self.cell[1])
        size, last = rows * columns, (len(self.items) - 1) // (rows * columns)
        page = min(last, self.paging.index // size)

        def turn(to: int) -> None:
            self.paging.index = to * size

        title = Text(say("pager.page", page=page + 1, pages=last + 1), align=Align.CENTRE)
        bar = page_bar(title, page, last + 1, turn, self._name, bar_height)
        return Column(self._grid(self.items[page * size :][:size], columns, rows), bar)

    def _grid(self, items: Sequence[_Item], columns: int, rows: int) -> Node:
        blanks = (Node() for _ in range(rows * columns - len(items)))
        return Grid(*map(self._show, items), *blanks, columns=columns, gap=self._gap, grow=1)

    def _columns(self, width: float) -> int:
        return self._count(width, self.cell[0]) if self.cell[0] else 1

    def _count(self, room: float, length: float) -> int:
        return max(1, int((room + self._gap + 0.5) // (length + self._gap)))


def page_bar(
    title: Node,
    page: int,
    pages: int,
    turn: Callable[[int], object],
    name: str = "page",
    height: float = Height.COMPACT,
) -> Node:
    """Return a title between `NAME-back` and `NAME-next`, which turn round and round."""

    def turner(way: str, step: int) -> Child:
        action = partial(turn, (page + step) % pages)
        button = Button(
            f"{name}-{way}", "", action, way, aside=True, width=2 * height, height=height
        )
        return button if pages > 1 else None

    return Row(
        turner("back", -1), title, turner("next", 1), gap=Gap.WIDE, pack=Align.CENTRE, height=height
    )
