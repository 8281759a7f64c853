"""Rows and columns."""

from collections.abc import Sequence
from typing import Unpack

from pygame import FRect

from scenes.draw.pictures import Size
from scenes.theme import Gap
from scenes.ui.node import Align, Child, LayoutContext, Node, Options, present


class LineOptions(Options, total=False):
    gap: float
    pack: Align  # where the children lie along the line, if none of them grows
    align: Align  # where each lies across the line; by default it is stretched


class _Line(Node):
    """Children one after another. If they do not fit, the longest are shortened first."""

    def __init__(self, *children: Child, **options: Unpack[LineOptions]) -> None:
        self.gap = options.pop("gap", Gap.USUAL)
        self.pack = options.pop("pack", Align.START)
        self.align = options.pop("align", None)
        super().__init__()
        self.options = options
        self.children = present(children)
        self._growth = [child.options.get("grow", 0) for child in self.children]
        self._gaps = self.gap * max(0, len(self.children) - 1)

    def is_vertical(self, context: LayoutContext) -> bool:
        raise NotImplementedError

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        vertical = self.is_vertical(context)
        length, breadth = _turned(room, vertical)
        wishes = self._wishes(room, context)
        growth = self._growth
        per_share = max((w / g for w, g in zip(wishes, growth, strict=True) if g), default=0)
        wanted = sum(g * per_share if g else w for w, g in zip(wishes, growth, strict=True))
        length = min(length, wanted + self._gaps)
        lengths = self._lengths(wishes, length, vertical)
        breadths = (
            _turned(child.measure(_turned((each, breadth), vertical), context), vertical)[1]
            for child, each in zip(self.children, lengths, strict=True)
        )
        return _turned((length, max(breadths, default=0)), vertical)

    def arrange(self, context: LayoutContext) -> None:
        vertical = self.is_vertical(context)
        length, breadth = _turned(self.rect.size, vertical)
        along, across = _turned(self.rect.topleft, vertical)
        lengths = self._lengths(self._wishes(self.rect.size, context), length, vertical)
        along += (length - sum(lengths) - self._gaps) * self.pack.value
        for child, each in zip(self.children, lengths, strict=True):
            own = breadth
            if self.align or not (vertical or child.fills_row):
                size = child.measure(_turned((each, breadth), vertical), context)
                own = _turned(size, vertical)[1]
            offset = across + (breadth - own) * (self.align or Align.CENTRE).value
            corner, size = _turned((along, offset), vertical), _turned((each, own), vertical)
            child.place(FRect(corner, size), context)
            along += each + self.gap

    def _wishes(self, room: Size, context: LayoutContext) -> list[float]:
        axis = self.is_vertical(context)
        return [child.measure(room, context)[axis] for child in self.children]

    def _lengths(self, wishes: Sequence[float], length: float, vertical: bool) -> list[float]:
        """Share a length out: first to fixed children, then to those that fit, then by growth."""
        room, key = max(0, length - self._gaps), "height" if vertical else "width"
        lengths, growth = list(wishes), self._growth
        if sum(wishes) > room:
            lengths = capped(wishes, [key in child.options for child in self.children], room)
        if not any(growth):
            return lengths
        spare = room - sum(each for each, grow in zip(lengths, growth, strict=True) if not grow)
        shares = sum(growth)
        return [spare * g / shares if g else each for each, g in zip(lengths, growth, strict=True)]


class Row(_Line):
    def is_vertical(self, context: LayoutContext) -> bool:
        return False


class Column(_Line):
    def is_vertical(self, context: LayoutContext) -> bool:
        return True


class Cluster(Column):
    """Lines that belong together, such as a name and its note, in the middle of their room."""

    def __init__(self, *children: Child, **options: Unpack[Options]) -> None:
        super().__init__(*children, gap=0, pack=Align.CENTRE, **options)


class Along(_Line):
    """Runs along the pane's long side: a row in a wide pane, and a column in a tall one."""

    def is_vertical(self, context: LayoutContext) -> bool:
        return context.form.is_tall


class Across(_Line):
    """Runs along the pane's short side: a column in a wide pane, and a row in a tall one."""

    def is_vertical(self, context: LayoutContext) -> bool:
        return not context.form.is_tall


def spacer(grow: float = 1) -> Node:
    """Return empty room that pushes its neighbours apart."""
    return Node(grow=grow)


def capped(wishes: Sequence[float], is_fixed: Sequence[bool], room: float) -> list[float]:
    """Cap the lengths that are not fixed so that all fit. If that is not enough, scale them all."""
    if sum(wishes) <= room:
        return list(wishes)
    flexible = sorted(wish for wish, fixed in zip(wishes, is_fixed, strict=True) if not fixed)
    left = room - (sum(wishes) - sum(flexible))
    if left <= 0 or not flexible:
        return [wish * room / sum(wishes) for wish in wishes]
    while len(flexible) > 1 and flexible[0] * len(flexible) <= left:
        left -= flexible.pop(0)
    cap = left / len(flexible)
    return [wish if fixed else min(wish, cap) for wish, fixed in zip(wishes, is_fixed, strict=True)]


def _turned(pair: Size, vertical: bool) -> Size:
    """Swap between x, y and along, across."""
    return (pair[1], pair[0]) if vertical else pair
