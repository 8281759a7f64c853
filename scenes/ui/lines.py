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
        wishes = [child.length(room, vertical, context) for child in self.children]
        growth = self._growth
        per_share = max((w / g for w, g in zip(wishes, growth, strict=True) if g), default=0)
        wanted = sum(g * per_share if g else w for w, g in zip(wishes, growth, strict=True))
        length = min(length, wanted + self._gaps)
        if self.is_fixed(not vertical):
            return _turned((length, breadth), vertical)
        lengths = self._lengths(wishes, length, vertical)
        breadths = (
            child.length(_turned((each, breadth), vertical), not vertical, context)
            for child, each in zip(self.children, lengths, strict=True)
        )
        return _turned((length, max(breadths, default=0)), vertical)

    def arrange(self, context: LayoutContext) -> None:
        vertical = self.is_vertical(context)
        length, breadth = _turned(self.rect.size, vertical)
        along, across = _turned(self.rect.topleft, vertical)
        lengths = self._lengths(self._claims(vertical, context), length, vertical)
        along += (length - sum(lengths) - self._gaps) * self.pack.value
        for child, each in zip(self.children, lengths, strict=True):
            offset, own = across, breadth
            if self.align or not (vertical or child.fills_row):
                own = child.length(_turned((each, breadth), vertical), not vertical, context)
                offset += (breadth - own) * (self.align or Align.CENTRE).value
            box = (offset, along, own, each) if vertical else (along, offset, each, own)
            child.place(FRect(box), context)
            along += each + self.gap

    def _claims(self, vertical: bool, context: LayoutContext) -> list[float]:
        """Return the length that each child asks for.

        One that grows is measured only if another could be shortened in its favour.
        """
        children = list(zip(self.children, self._growth, strict=True))
        is_settled = all(grow or child.is_fixed(vertical) for child, grow in children)
        return [
            0 if grow and is_settled else child.length(self.rect.size, vertical, context)
            for child, grow in children
        ]

    def _lengths(self, wishes: list[float], length: float, vertical: bool) -> list[float]:
        """Share a length out: first to fixed children, then to those that fit, then by growth."""
        room, lengths, growth = max(0, length - self._gaps), wishes, self._growth
        if sum(wishes) > room:
            lengths = capped(wishes, [child.is_fixed(vertical) for child in self.children], room)
        if not (shares := sum(growth)):
            return lengths
        spare = room - sum(each for each, grow in zip(lengths, growth, strict=True) if not grow)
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
