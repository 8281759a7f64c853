"""Containers of several lines: a grid of equal cells, a table, and a row that wraps."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import Unpack

from pygame import FRect

from scenes.draw.pictures import Size
from scenes.theme import Gap
from scenes.ui.boxes import Layers
from scenes.ui.form_factor import FormFactor
from scenes.ui.lines import Column, Row, capped
from scenes.ui.node import Align, Child, LayoutContext, Node, Options, aligned, present


class Grid(Node):
    """Equal cells, row by row.

    Without `columns`, it takes the number at which cells of `cell_ratio` are largest.
    `pack` places a last row that is not full.
    """

    def __init__(
        self,
        *children: Child,
        columns: int = 0,
        cell_ratio: float = 1,
        gap: float = Gap.USUAL,
        pack: Align = Align.START,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self.children = present(children)
        self.columns, self.cell_ratio, self.gap, self.pack = columns, cell_ratio, gap, pack

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        if not self.children:
            return 0, 0
        columns = self._columns_in(room)
        sizes = [child.measure(self._cell(room, columns), context) for child in self.children]
        width, height = max(size[0] for size in sizes), max(size[1] for size in sizes)
        rows = math.ceil(len(sizes) / columns)
        return (width + self.gap) * columns - self.gap, (height + self.gap) * rows - self.gap

    def arrange(self, context: LayoutContext) -> None:
        if not self.children:
            return
        columns = self._columns_in(self.rect.size)
        width, height = self._cell(self.rect.size, columns)
        for index, child in enumerate(self.children):
            row, column = divmod(index, columns)
            missing = max(0, (row + 1) * columns - len(self.children))
            x = self.rect.x + (column + missing * self.pack.value) * (width + self.gap)
            child.place(FRect(x, self.rect.y + row * (height + self.gap), width, height), context)

    def _cell(self, room: Size, columns: int) -> Size:
        rows = math.ceil(len(self.children) / columns)
        return (room[0] + self.gap) / columns - self.gap, (room[1] + self.gap) / rows - self.gap

    def _columns_in(self, room: Size) -> int:
        def cell_width(columns: int) -> float:
            width, height = self._cell(room, columns)
            return min(width, height * self.cell_ratio)

        return self.columns or max(range(1, len(self.children) + 1), key=cell_width)


class Tabular(Node):
    """Rows whose cells line up. A column is as wide as its widest cell, unless it is `growing`."""

    def __init__(
        self,
        *rows: Sequence[Child],
        growing: Collection[int] = (),
        gap: float = Gap.USUAL,
        row_gap: float = Gap.TIGHT,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self._rows = [[cell or Node() for cell in row] for row in rows]
        self.children = [cell for row in self._rows for cell in row]
        self.growing, self.gap, self.row_gap = growing, gap, row_gap

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        widths = self._widths(room, context)
        heights = self._heights(widths, room[1], context)
        return _span(widths, self.gap), _span(heights, self.row_gap)

    def arrange(self, context: LayoutContext) -> None:
        widths = self._widths(self.rect.size, context)
        spare = self.rect.width - _span(widths, self.gap)
        for column in self.growing if widths else ():
            widths[column] += spare / len(self.growing)
        y = self.rect.y
        heights = self._heights(widths, self.rect.height, context)
        for row, height in zip(self._rows, heights, strict=True):
            x = self.rect.x + (0 if self.growing else spare / 2)
            for cell, width in zip(row, widths, strict=True):
                cell.place(FRect(x, y, width, height), context)
                x += width + self.gap
            y += height + self.row_gap

    def _widths(self, room: Size, context: LayoutContext) -> list[float]:
        columns = zip(*self._rows, strict=True)
        wishes = [max(cell.measure(room, context)[0] for cell in column) for column in columns]
        return _fitted(wishes, room[0], self.gap)

    def _heights(self, widths: list[float], room: float, context: LayoutContext) -> list[float]:
        wishes = [
            max(cell.measure((w, room), context)[1] for cell, w in zip(row, widths, strict=True))
            for row in self._rows
        ]
        return _fitted(wishes, room, self.row_gap)


class Flow(Node):
    """A row that wraps."""

    def __init__(
        self,
        *children: Child,
        gap: float = Gap.USUAL,
        row_gap: float = Gap.TIGHT,
        pack: Align = Align.START,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self.children = present(children)
        self.gap, self.row_gap, self.pack = gap, row_gap, pack

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        return self._wrapped(room, context).measure(room, context)

    def arrange(self, context: LayoutContext) -> None:
        column = self._wrapped(self.rect.size, context)
        height = column.measure(self.rect.size, context)[1]
        column.place(aligned((self.rect.width, height), self.rect), context)

    def _wrapped(self, room: Size, context: LayoutContext) -> Column:
        lines: list[list[Node]] = []
        left = -math.inf
        for child in self.children:
            width = child.measure(room, context)[0]
            if width > left + 0.5:  # rectangles are less precise than sizes
                lines.append([])
                left = room[0]
            lines[-1].append(child)
            left -= width + self.gap
        rows = (Row(*line, gap=self.gap, pack=self.pack) for line in lines)
        return Column(*rows, gap=self.row_gap)


def _span(lengths: Sequence[float], gap: float) -> float:
    return sum(lengths) + gap * max(0, len(lengths) - 1)


def _fitted(wishes: Sequence[float], room: float, gap: float) -> list[float]:
    return capped(wishes, [False] * len(wishes), max(0, room - gap * (len(wishes) - 1)))


def labelled(form: FormFactor, rows: Iterable[tuple[Node, Node]], label_width: float = 0) -> Node:
    """Return settings, each control beside its label, or in a tall pane beneath it."""
    if form.is_tall:
        return Column(*(Column(*row, gap=Gap.TIGHT) for row in rows), gap=Gap.WIDE)
    width: Options = {"width": label_width} if label_width else {}
    lines = ((Layers(label, **width), control) for label, control in rows)
    return Tabular(*lines, growing=[1], gap=Gap.LOOSE, row_gap=Gap.USUAL)
