"""What frames Amun-Re's screens: the scenery, the top bar, and the scroll that holds the prompt."""

from typing import Unpack

from pygame import Surface

from game.amunre.table import AUCTIONS, Table
from game.base.text import Phrase, say
from scenes import theme
from scenes.amunre import cards
from scenes.draw import svg
from scenes.draw.effects import add_grain, add_shadow, widened
from scenes.draw.fonts import Face
from scenes.draw.lettering import row, sentence, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.panels import box, disc, pill
from scenes.kit.players import symbol
from scenes.kit.skin import LAPIS
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Child,
    Column,
    Fitted,
    FormFactor,
    Headline,
    Icon,
    Image,
    Layers,
    LayoutContext,
    Node,
    Options,
    Painted,
    Row,
    Text,
)
from scenes.ui.images import PaintFunction

STEPS = ("auctions", "offering", "building", "scoring")
_BAR_COLOURS = (theme.DUSK, "#172158")
_ROLL = ("#b8935a", theme.CREAM, "#ebd3a0", "#8a6434")
_FRIEZE = 48, 6
_BLANK_SCROLL = 84
_WIDEST_TABLE = 1872


class Room(Layers):
    """Takes the room that is left in a column, without the cost of measuring what it holds."""

    def __init__(self, child: Node, **options: Unpack[Options]) -> None:
        options["grow"] = 1
        super().__init__(child, **options)

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        return 0, 0


def page(backdrop: PaintFunction, bar: Node, *parts: Child) -> Node:
    """Return a whole screen: the top bar, and a column of parts of which one should grow."""
    table = Layers(Column(*parts, gap=Gap.TIGHT, most_width=_WIDEST_TABLE), padding=(Gap.WIDE, 0))
    return Layers(
        Painted(backdrop), Column(bar, Room(table), Node(height=Gap.TIGHT), gap=Gap.TIGHT)
    )


def top_bar(title: Node, button: Child) -> Node:
    line = Row(Node(height=Height.BUTTON), Layers(title, grow=1), button, gap=Gap.TIGHT)
    return Layers(Fitted(_bar), Layers(line, padding=(Gap.USUAL, Gap.HAIR)))


def steps(table: Table, step: str, form: FormFactor) -> Node:
    """Return the kingdom and its steps. A tall table names only the current step."""

    def numeral(kingdom: int) -> Node:
        is_now = kingdom == table.kingdom
        plate = box(
            (IconSize.USUAL, Height.TEXT_LINE),
            9,
            theme.GILT if is_now else LAPIS.recess,
            LAPIS.rim[1],
        )
        ink = theme.INK if is_now else theme.TEXT
        return Layers(
            Image(plate), Image(words(cards.NUMERALS[kingdom], TypeSize.SMALL, ink, Face.CARVED))
        )

    def label(each: str) -> Node:
        text = say(f"amunre.step.{each}")
        if each != step:
            return Text(text, TypeSize.SMALL, LAPIS.soft, Face.BODY)
        if step == "auctions":
            text = say("amunre.step.auction", number=table.auction + 1, total=AUCTIONS)
        name = words(text, TypeSize.BODY, theme.INK, Face.BOLD)
        return Image(pill(name, theme.GILT, theme.GOLD, TypeSize.HEADING))

    shown = [each for each in STEPS if each == step or not form.is_tall]
    labels = [
        part for each in shown for part in (Icon("next", TypeSize.SMALL, LAPIS.rim[0]), label(each))
    ]
    return Row(
        Row(*map(numeral, range(len(cards.NUMERALS))), gap=Gap.HAIR),
        Headline(say(f"kingdom.{table.kingdom}"), TypeSize.FIGURE, Align.START, grow=1),
        *labels[1:],
        anchor="steps",
    )


def scroll(line: Phrase, seat: int | None, **options: Unpack[Options]) -> Node:
    """Return the prompt, on a scroll that is as wide as its words."""
    options.update({"height": Height.BUTTON, "anchor": "prompt"})
    return Fitted(lambda size: _papyrus(line, seat, size[0]), **options)


@picture
def _bar(pictures: PictureCache, size: Size) -> Surface:
    sheet, (width, height) = Sheet(pictures, size), size
    sheet.shapes(svg.fill(svg.cut_box(0, 0, width, height, 0), _BAR_COLOURS))
    for x in range(0, int(width), _FRIEZE[0]):
        sheet.draw(cards.emblem("ornament-frieze", _FRIEZE[1]), (x, height), "bottomleft")
    return sheet.surface


@picture
def _papyrus(pictures: PictureCache, line: Phrase, seat: int | None, widest: float) -> Surface:
    content: Picture = sentence(
        line, TypeSize.BODY, (theme.INK, theme.RED_INK), Face.BOLD, widest - 140
    )
    if seat is not None:
        # The disc is dark, since the ivory symbol would not show on papyrus.
        content = row(disc(symbol(seat, 32), 42, LAPIS.recess), content, gap=10)
    lettering = pictures.surface(content)
    surface = add_grain(widened(pictures.surface(_blank_scroll()), lettering.width), 14)
    surface.blit(lettering, lettering.get_rect(center=surface.get_rect().center))
    return surface


@picture
def _blank_scroll(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, (_BLANK_SCROLL, 72))
    sheet.shapes(svg.fill(svg.cut_box(8, 6, _BLANK_SCROLL - 16, 60, 0), theme.PAPER))
    for x in (0, _BLANK_SCROLL - 20):
        sheet.shapes(
            svg.fill(svg.rounded_box(x + 5, 0, 10, 72, 4), theme.GILT),
            svg.fill(svg.rounded_box(x, 4, 20, 64, 5), _ROLL, across=True),
        )
    return add_shadow(pictures, sheet.surface, 5)
