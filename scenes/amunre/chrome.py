"""What frames Amun-Re's screens: the scenery, the bars at the top and the foot, and the prompt."""

from collections.abc import Sequence
from typing import Unpack

from game.amunre.table import AUCTIONS, Table
from game.base.text import Phrase, say
from scenes import theme
from scenes.amunre import cards
from scenes.amunre.chrome_art import frieze_bar, papyrus
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.kit.panels import box, pill
from scenes.kit.skin import LAPIS
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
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
    Node,
    Options,
    Painted,
    Room,
    Row,
    Text,
    cached_part,
)
from scenes.ui.images import PaintFunction

STEPS = ("auctions", "offering", "building", "scoring")
_WIDEST_TABLE = 1872


def page(backdrop: PaintFunction, bar: Node, *parts: Child) -> Node:
    """Return a whole screen: the top bar, and a column of parts of which one should grow."""
    table = Layers(Column(*parts, gap=Gap.TIGHT, most_width=_WIDEST_TABLE), padding=(Gap.WIDE, 0))
    return Layers(
        Painted(backdrop), Column(bar, Room(table), Node(height=Gap.TIGHT), gap=Gap.TIGHT)
    )


def top_bar(title: Node, button: Child) -> Node:
    line = Row(Layers(Node(height=Height.BUTTON), title, grow=1), button, gap=Gap.WIDE)
    return Layers(Fitted(frieze_bar), Layers(line, padding=(Gap.WIDE, Gap.HAIR)))


def bottom_bar(
    form: FormFactor, tools: Sequence[Child], line: Phrase, seat: int | None, button: Child
) -> Node:
    """Return the tools, the prompt about a seat, and the button that goes on."""
    action, left = Layers(button, least_width=Width.MAIN_BUTTON), Row(*tools, gap=Gap.TIGHT)
    if form.is_tall:
        return Column(scroll(line, seat), Row(Layers(left, grow=1), action), gap=Gap.TIGHT)
    return Row(left, scroll(line, seat, grow=1), action, gap=Gap.TIGHT)


def steps(table: Table, step: str, form: FormFactor) -> Node:
    """Return the kingdom and its steps. A tall table names only the current step."""
    return _steps(table.kingdom, table.auction, step, form.is_tall)


@cached_part
def _steps(kingdom: int, auction: int, step: str, is_tall: bool) -> Node:
    def numeral(index: int) -> Node:
        is_now = index == kingdom
        plate = box(
            (IconSize.USUAL, Height.TEXT_LINE),
            9,
            theme.GILT if is_now else LAPIS.recess,
            LAPIS.rim[1],
        )
        ink = theme.INK if is_now else theme.TEXT
        return Layers(
            Image(plate),
            Image(words(cards.NUMERALS[index], TypeSize.SMALL, ink, Typeface.CARVED)),
        )

    def label(each: str) -> Node:
        text = say(f"amunre.step.{each}")
        if each != step:
            return Text(text, TypeSize.SMALL, LAPIS.soft, Typeface.BODY)
        if step == "auctions":
            text = say("amunre.step.auction", number=auction + 1, total=AUCTIONS)
        name = words(text, TypeSize.BODY, theme.INK, Typeface.BOLD)
        return Image(pill(name, theme.GILT, theme.GOLD, TypeSize.HEADING))

    shown = [each for each in STEPS if each == step or not is_tall]
    labels = [
        part for each in shown for part in (Icon("next", TypeSize.SMALL, LAPIS.rim[0]), label(each))
    ]
    return Row(
        Row(*map(numeral, range(len(cards.NUMERALS))), gap=Gap.HAIR),
        Headline(say(f"kingdom.{kingdom}"), TypeSize.FIGURE, Align.START, grow=1),
        *labels[1:],
        anchor="steps",
    )


def scroll(line: Phrase, seat: int | None, **options: Unpack[Options]) -> Node:
    """Return the prompt, on a scroll that is as wide as its words."""
    options.update({"height": Height.BUTTON, "anchor": "prompt"})
    return Fitted(lambda size: papyrus(line, seat, size[0]), **options)
