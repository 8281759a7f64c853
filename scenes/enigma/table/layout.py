"""How the parts of Enigma's table lie in a wide and in a tall window."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.base.text import say
from game.enigma import CHAMBERS
from scenes.enigma.table.laying import LayView
from scenes.kit.players import symbol
from scenes.kit.skin import BRASS
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Across,
    Align,
    Child,
    Column,
    FormFactor,
    Grid,
    Headline,
    Image,
    Layers,
    Node,
    Panel,
    Paragraph,
    Row,
    Text,
    spacer,
)


class TableParts(NamedTuple):
    backdrop: Node
    progress: str
    log: Child
    players: Sequence[Node]
    tools: Node
    prompt: Node
    banner: Child
    map: Node
    chambers: Callable[[int], Node]  # given the number of columns
    hand: Child


def table_page(form: FormFactor, parts: TableParts) -> Node:
    title = Column(
        Headline(say("enigma.name").upper(), TypeSize.FIGURE),
        Text(parts.progress, TypeSize.CAPTION, BRASS.soft, align=Align.CENTRE),
        gap=0,
        grow=1,
    )
    middle = Column(parts.prompt, parts.banner, parts.map, grow=1)
    if form.is_tall:
        page: Node = Column(
            Grid(*parts.players, columns=2, gap=Gap.TIGHT, pack=Align.CENTRE),
            middle,
            Column(parts.chambers(len(CHAMBERS)), parts.hand, height=Height.HAND_BAND),
            Row(parts.tools, title, parts.log),
        )
    else:
        heading = Row(title, parts.log, gap=Gap.TIGHT)
        left = Column(
            heading, *parts.players, spacer(), parts.tools, gap=Gap.TIGHT, width=Width.TABLE_SIDE
        )
        right = Column(parts.chambers(1), parts.hand, width=Width.TABLE_SIDE)
        page = Row(left, middle, right, gap=Gap.WIDE)
    return Layers(parts.backdrop, Layers(page, padding=Gap.WIDE))


def hand_panel(form: FormFactor, seat: int, name: str, tile: Node, lay: LayView | None) -> Node:
    """Return the tile in hand under its owner's name, with the advice and the buttons of `lay`."""
    heading = Row(
        Image(symbol(seat, IconSize.SMALL), width=IconSize.SMALL),
        Text(say("enigma.tile_of", name=name)),
        gap=Gap.TIGHT,
    )
    advice = Paragraph(
        lay.advice(form.device) if lay else "",
        TypeSize.CAPTION,
        align=Align.CENTRE,
        height=Height.COMPACT,
    )
    room = Layers(tile, grow=1)
    if form.is_tall:
        content: Node = Row(Column(heading, advice, pack=Align.CENTRE, grow=1), room)
    else:
        content = Column(heading, room, advice, gap=Gap.TIGHT)
    panel = Panel(content, padding=Gap.USUAL, grow=3, anchor="hand")
    buttons = Layers(lay.buttons() if lay else None, grow=2 if form.is_tall else 1.25)
    return Across(panel, buttons, gap=Gap.TIGHT, grow=2.5 if form.is_tall else 1.5)
