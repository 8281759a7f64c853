"""Shares a screen out among up to four workbenches, around what lies between them."""

from collections.abc import Callable, Sequence

from scenes.draw.pictures import Picture, Size
from scenes.kit.players import draw_border
from scenes.theme import BenchSize, Gap, IconSize, TypeSize
from scenes.ui import Column, FormFactor, Grid, Image, Layers, Node, Painted, Panel, Row, Text

Slot = Callable[[Size, int], Node]  # given a design size and quarter turns, as for a `PaneSlot`


def split_screen(form: FormFactor, slots: Sequence[Slot], between: Node, is_flat: bool) -> Node:
    """Return panes of one size. On a flat table each faces its nearest edge."""
    count, strip = len(slots), BenchSize.BETWEEN_PANES
    panes = [
        Layers(slot(_design(form, count, turns), turns), grow=1)
        for slot, turns in zip(slots, _turns(form, count, is_flat), strict=True)
    ]
    if count == 3:
        return Grid(*panes, Layers(between, padding=Gap.WIDE), columns=2, gap=0)
    strip *= 2 if count == 1 and not form.is_tall else 1
    if form.is_tall:
        band = Layers(between, padding=(Gap.WIDE, Gap.TIGHT), height=strip)
        above, below = (_side(Row, part) for part in (panes[: count // 2], panes[count // 2 :]))
        return Column(above, band, below, gap=0)
    column = Layers(between, padding=(Gap.TIGHT, Gap.WIDE), width=strip)
    return Row(_side(Column, panes[::2]), column, _side(Column, panes[1::2]), gap=0)


def is_band_between(form: FormFactor, count: int) -> bool:
    """Return whether the room between so many panes is wider than it is high."""
    return form.is_tall != (count == 3)


def name_plate(face: Picture, name: str, colour: str) -> Node:
    """Return the heading of a player's pane."""
    picture = Image(face, width=IconSize.LARGE, height=IconSize.LARGE)
    line = Row(picture, Text(name, TypeSize.FIGURE, colour, grow=1))
    return Panel(line, accent=colour, padding=(Gap.USUAL, 0))


def seat_border(seat: int) -> Node:
    """Return a layer that frames its room in a seat's colour."""
    return Painted(lambda canvas, rect: draw_border(canvas, seat, rect), still=True)


def _side(line: type[Row | Column], panes: Sequence[Node]) -> Node | None:
    return line(*panes, gap=0, grow=1) if panes else None


def _turns(form: FormFactor, count: int, is_flat: bool) -> Sequence[int]:
    if not is_flat or count == 1:
        return [0] * count
    if count == 2:
        return (2, 0) if form.is_tall else (1, 3)
    return (2, 2, 0, 0)[:count]


def _design(form: FormFactor, count: int, turns: int) -> Size:
    """Return the design size that suits a pane's shape, as its player sees it."""
    is_tall = form.is_tall
    if count == 2:
        length, breadth = (max(form.size) - BenchSize.BETWEEN_PANES) / 2, min(form.size)
        is_tall = (length > breadth) == form.is_tall
    return BenchSize.TALL_PANE if is_tall != (turns % 2 == 1) else BenchSize.WIDE_PANE
