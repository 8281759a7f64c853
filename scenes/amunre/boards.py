"""The tables that players look things up in: favours, incomes, costs and scoring."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Unpack

from pygame import FRect

from game.amunre.estate import Income
from game.amunre.gold import Cards, after_spending
from game.amunre.table import FLOOD_LEVELS, Table, prizes
from game.base.text import say
from scenes import theme
from scenes.amunre import cards, nile
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.draw.pictures import Picture, Size
from scenes.kit.panels import box
from scenes.kit.skin import LAPIS
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Child,
    Cluster,
    Column,
    Fitted,
    Headline,
    Image,
    Layers,
    Node,
    Options,
    Painted,
    Panel,
    Paragraph,
    Recess,
    Row,
    Text,
)

POINT_EMBLEMS = {
    "pyramids": "pyramid",
    "fields": "field",
    "pharaoh": "pharaoh-marker",
    "fewest_ankhs": "ankh",
}
_TERM_EMBLEMS = {"fields": "field", "flood": "flood", "caravans": "caravan", "kept": "coin"}
_RULED_OUT = 0.35  # the opacity of a flood that one's own offer makes impossible


def board(title: str, *lines: Child, **options: Unpack[Options]) -> Node:
    column = Column(Headline(title, TypeSize.LARGE), *lines, gap=Gap.HAIR)
    return Panel(column, padding=(Gap.USUAL, Gap.TIGHT + Gap.HAIR), **options)


def line(*cells: Child) -> Node:
    """Return one sunken line of a board. The lines share whatever height is left."""
    return Recess(Row(*cells), padding=(Gap.USUAL, 0), grow=1, most_height=Height.BUTTON)


def note(text: str, colour: str = LAPIS.soft) -> Node:
    return Paragraph(text, TypeSize.CAPTION, colour, align=Align.CENTRE)


def favours(seat_count: int) -> Node:
    ranks = ("first", "other") if seat_count == 2 else ("first", "second", "other")
    lines = (
        line(
            Text(say(f"amunre.rank.{rank}"), TypeSize.SMALL, face=Typeface.BODY, grow=1),
            Image(cards.icon_count("pyramid", f"+{prize}", TypeSize.LARGE, theme.GOLD)),
        )
        for rank, prize in zip(ranks, prizes(seat_count), strict=False)
    )
    ties = note(say("amunre.offering_note"))
    return board(say("amunre.favours"), *lines, ties, grow=1, anchor="favours")


def incomes(table: Table, seat: int, offered: Cards = (), heading: str = "your_income") -> Node:
    """Return the flood table, with a seat's income at each level after an offer."""
    estate = table.estates[seat]
    estate = replace(estate, hand=after_spending(estate.hand, offered))

    def flood(level: int) -> Node:
        opacity = 1 if level >= table.flood_level(sum(offered)) else _RULED_OUT
        cells = (
            words(nile.offered_range(table.flood, level), TypeSize.BODY, fit=IconSize.HUGE),
            words(f"×{level}", TypeSize.LARGE, theme.WATER),
            cards.icon_count("coin", estate.income(level).total, TypeSize.LARGE, theme.GOLD),
        )
        return line(*(Image(cell, alpha=opacity, grow=1) for cell in cells))

    headings = (
        small_label(say(f"amunre.{key}"), grow=1) for key in ("all_offer", "flood", heading)
    )
    return board(
        say("amunre.nile"),
        Layers(Row(*headings, gap=0), padding=(Gap.TIGHT, 0)),
        *map(flood, reversed(FLOOD_LEVELS)),
        grow=1,
        anchor="incomes",
    )


def price(table: Table, count: int, opacity: float = 1) -> Node:
    """Return a number of pyramids above its cost."""
    pyramids = cards.icon_count("pyramid", count, TypeSize.PROMPT)
    cost = cards.icon_count("coin", table.cost(count), IconSize.SMALL, theme.GOLD)
    figures = (Image(figure, alpha=opacity) for figure in (pyramids, cost))
    return Cluster(*figures)


def income_sum(income: Income, size: float) -> Node:
    """Return an income spelled out: fields × flood + caravans + gold kept.

    A small one has pictures under its terms, in place of words.
    """

    def term(key: str, value: int, colour: str, label: str = LAPIS.soft) -> Node:
        figure = Text(str(value), size, colour, Typeface.DISPLAY, Align.CENTRE)
        name = small_label(say(f"income.{key}"), label)
        if size < TypeSize.FIGURE and key in _TERM_EMBLEMS:
            name = Image(cards.emblem(_TERM_EMBLEMS[key], IconSize.SMALL))
        return Cluster(figure, name)

    def sign(text: str) -> Node:
        figure = Text(text, size * 0.6, theme.GOLD, Typeface.DISPLAY, Align.CENTRE)
        return Cluster(figure, Node(height=TypeSize.BODY))

    def plate(room: Size) -> Picture:
        return box(room, Gap.TIGHT, theme.GILT, theme.CREAM)

    total = Layers(term("total", income.total, theme.INK, theme.INK), padding=(Gap.TIGHT, Gap.HAIR))
    return Row(
        term("fields", income.fields, theme.TEXT),
        sign("×"),
        term("flood", income.level, theme.WATER),
        sign("+"),
        term("caravans", income.caravan_gold, theme.TEXT if income.caravan_gold else theme.MUTED),
        sign("+"),
        term("kept", income.kept, theme.TEXT if income.kept else theme.MUTED),
        sign("="),
        Layers(Fitted(plate), total),
        gap=max(Gap.HAIR, (size - TypeSize.FIGURE) // 2),
        pack=Align.CENTRE,
    )


def scoring() -> Iterable[Node]:
    for key, emblem in POINT_EMBLEMS.items():
        yield line(
            Image(cards.emblem(emblem, IconSize.USUAL), width=IconSize.LARGE),
            Text(say(f"points.{key}"), face=Typeface.BODY, grow=1),
            Text("−1" if key == "fewest_ankhs" else "+1", TypeSize.PROMPT, theme.GOLD),
        )


def small_label(text: str, colour: str = LAPIS.soft, **options: Unpack[Options]) -> Node:
    return Text(text, TypeSize.CAPTION, colour, Typeface.BODY, Align.CENTRE, **options)


def gauge(
    flood: tuple[int, ...],
    water: Callable[[], tuple[float, float]] | None = None,
    **options: Unpack[Options],
) -> Node:
    """Return the gauge. `water` gives its height in flood levels, and the time for its waves."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        nile.draw_gauge(canvas, rect, flood, *(water() if water else (0, 0)))

    return Painted(paint, still=water is None, **options)
