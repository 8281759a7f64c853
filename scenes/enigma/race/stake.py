"""The tile that a racer solves for."""

from game.enigma.table import Table
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Typeface
from scenes.enigma.map import tiles
from scenes.kit import frames
from scenes.theme import BenchSize, Gap, IconSize, TypeSize
from scenes.ui import Align, Column, Image, Node, Panel, Row, Text


def tile_at_stake(table: Table, seat: int, size: float) -> Node:
    tile = tiles.tile(table.holdings[seat].face, size, scoring=table.scoring)
    return Image(shadowed(tile), width=size, height=size)


def stake_card(table: Table, seat: int, name: str, note: str, colour: str) -> Node:
    """Return whose race it is and how it stands, beside their tile."""
    badge = Image(
        frames.seat_badge(seat, IconSize.LARGE), width=IconSize.LARGE, height=IconSize.LARGE
    )
    words = Column(
        Row(badge, Text(name, TypeSize.LARGE), gap=Gap.TIGHT),
        Text(note, TypeSize.CAPTION, face=Typeface.BODY),
        gap=Gap.TIGHT,
        pack=Align.CENTRE,
        grow=1,
    )
    tile = tile_at_stake(table, seat, BenchSize.CARD - 2 * Gap.USUAL)
    return Panel(Row(words, tile, gap=Gap.TIGHT), accent=colour, padding=Gap.USUAL)
