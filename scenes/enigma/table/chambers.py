"""The one view of Enigma's chambers, from which a human takes a tile on any device."""

from collections.abc import Callable
from functools import partial

from pygame import Surface, Vector2

from game.base.text import say
from game.core.move import Move
from game.enigma.face import Face
from game.enigma.moves import Choose
from game.enigma.table import Scoring, Table
from scenes import theme
from scenes.draw import svg
from scenes.draw.effects import tinted
from scenes.draw.fonts import Typeface
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.enigma.map import tiles
from scenes.kit.panels import box
from scenes.kit.players import symbol
from scenes.kit.skin import BRASS
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Cluster,
    Column,
    Fitted,
    Grid,
    Image,
    Layers,
    Node,
    Panel,
    Pressable,
    Recess,
    Row,
    Text,
    cached_part,
    kind_badge,
)

_MOST_LAYERS = 3  # of a pile, beneath its top tile


def chamber_cards(
    table: Table,
    name_of: Callable[[int], str],
    submit: Callable[[Move], object] | None,
    columns: int,
) -> Node:
    """Return a card for each chamber. With `submit`, pressing one takes its tile."""

    def card(name: str) -> Node:
        offered = submit is not None and name in table.open_chambers
        state = _state(table, name, name_of, offered)
        if columns == 1:
            words = Column(
                _badge(name), _labels(table, name), state, gap=Gap.HAIR, pack=Align.CENTRE, grow=1
            )
            content: Node = Row(words, Layers(_tile(table, name), grow=1), gap=Gap.TIGHT)
        else:
            heading = Row(_badge(name), _labels(table, name), gap=Gap.TIGHT, pack=Align.CENTRE)
            content = Column(heading, Layers(_tile(table, name), grow=1), state)
        accent = theme.GLOW if offered else ""
        panel = Panel(content, accent=accent, padding=Gap.USUAL, anchor=name)
        if submit is None:
            return panel
        return Pressable(name, partial(submit, Choose(table.waiting[0], name)), panel)

    return Grid(
        *map(card, table.chambers), columns=columns, gap=Gap.TIGHT, grow=1, anchor="chambers"
    )


def brief_chambers(table: Table, columns: int) -> Node:
    """Return the chambers with only their names and top tiles, for while a tile is laid."""
    cards = (_brief_card(table, name, has_badge=columns == 1) for name in table.chambers)
    return Grid(*cards, columns=columns, gap=Gap.TIGHT, grow=1, anchor="chambers")


@cached_part
def _brief_card(table: Table, name: str, has_badge: bool) -> Node:
    row = Row(
        _badge(name) if has_badge else None,
        Layers(_labels(table, name, is_brief=True), grow=1),
        _tile(table, name, is_brief=True),
        gap=Gap.TIGHT,
    )
    return Panel(row, padding=(Gap.USUAL, Gap.TIGHT), anchor=name)


def _taker(table: Table, name: str) -> int | None:
    return next((seat for seat, held in table.holdings.items() if held.chamber == name), None)


def _badge(name: str) -> Node:
    size = IconSize.LARGE
    return Layers(kind_badge(name, size), tip=say(f"bench.{name}.rule"))


def _labels(table: Table, name: str, is_brief: bool = False) -> Node:
    count = table.chambers[name].count
    is_next = count and not is_brief and _taker(table, name) is not None
    note = say("enigma.next_round") if is_next else say("enigma.tiles_left", count=count)
    align = Align.START if is_brief else Align.CENTRE
    return Cluster(
        Text(say(f"chamber.{name}"), align=align),
        Text(note, TypeSize.CAPTION, BRASS.soft, Typeface.BODY, align),
    )


def _state(table: Table, name: str, name_of: Callable[[int], str], offered: bool) -> Node:
    """Return the Take label, or the name of who took from the chamber, or room for either."""
    if (taker := _taker(table, name)) is not None:
        mark = Image(symbol(taker, IconSize.SMALL), width=IconSize.SMALL)
        row = Row(mark, Text(name_of(taker), TypeSize.CAPTION), gap=Gap.HAIR, pack=Align.CENTRE)
        return Recess(row, padding=(Gap.TIGHT, 0), height=Height.TEXT_LINE)
    if not offered:
        return Node(height=Height.TEXT_LINE)
    return Layers(
        Fitted(lambda size: box(size, size[1] / 2, theme.GILT, theme.CREAM)),
        Text(say("enigma.take"), colour=theme.INK, align=Align.CENTRE),
        height=Height.TEXT_LINE,
        anchor=f"take-{name}",
    )


def _tile(table: Table, name: str, is_brief: bool = False) -> Node:
    """Return the pile. Once taken from, its new top tile is dimmed, as it is for the next round."""
    top, count = table.chambers[name].top, table.chambers[name].count
    is_dim = not is_brief and _taker(table, name) is not None
    layers = 0 if is_brief else min(_MOST_LAYERS, count - 1)
    if top is None:
        return Node(ratio=1, anchor=f"tile-{name}")
    return Fitted(
        partial(_pile, top, table.scoring, layers, is_dim), ratio=1, anchor=f"tile-{name}"
    )


@picture
def _pile(
    pictures: PictureCache, top: Face, scoring: Scoring, layers: int, is_dim: bool, size: Size
) -> Surface:
    side = size[0]
    sheet = Sheet(pictures, (side + 16, side + 40))
    sheet.draw(_layers(layers, side), sheet.rect.center)
    tile = tiles.tile(top, side, scoring=scoring)
    sheet.draw(tinted(tile, theme.DIMMING) if is_dim else tile, sheet.rect.center)
    return sheet.surface


@picture
def _layers(pictures: PictureCache, count: int, side: float) -> Surface:
    """The edges of the tiles beneath a pile's top."""
    sheet = Sheet(pictures, (side + 16, side + 40))
    for layer in range(count, 0, -1):
        stone = box((side, side), side / 20, svg.darker(theme.STONE, 0.2 * layer), theme.NIGHT)
        sheet.draw(stone, sheet.rect.center + Vector2(layer, 3 * layer))
    return sheet.surface
