"""A card with a game's cover above, and its text and buttons below."""

from functools import partial

from pygame import Surface

from game.base.text import phrase, say
from scenes import theme
from scenes.draw.effects import add_grain
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.cover import framed
from scenes.kit.panels import box
from scenes.kit.skin import Skin
from scenes.table.game_screens import screens_of
from scenes.theme import Gap
from scenes.ui import (
    Align,
    Aligned,
    Child,
    Column,
    Fitted,
    Headline,
    Layers,
    Node,
    Paragraph,
    Row,
    Skinned,
)

SIZE = (800, 760)
_TEXT_HEIGHT = 368  # a card that must be smaller gives up some of its picture instead
_COVER_DROP = 104  # of the cover's middle below the picture's, which hides the cover's own name


def game_banner(game: str, topic: str, *buttons: Child, tag: Child = None) -> Node:
    """Return a game's card. `topic` is a catalogue section with a `heading` and a text by game."""
    screens = screens_of(game)
    lower_part = Column(
        Headline(say(f"{topic}.heading", game=say(f"{game}.name"))),
        Paragraph(phrase(f"{topic}.{game}"), align=Align.CENTRE, grow=1),
        Row(*buttons),
        gap=Gap.TIGHT,
    )
    return Skinned(
        screens.skin,
        Fitted(partial(_card, screens.cover(), screens.skin)),
        Column(
            Aligned(tag, Align.START, Align.START, Gap.WIDE, grow=1),
            Layers(lower_part, padding=(Gap.LOOSE, Gap.WIDE), height=_TEXT_HEIGHT),
            gap=0,
        ),
        width=SIZE[0],
        height=SIZE[1],
    )


@picture
def _card(pictures: PictureCache, cover: Picture, skin: Skin, size: Size) -> Surface:
    width, height = size
    sheet, divide = Sheet(pictures, size), height - _TEXT_HEIGHT
    sheet.draw_once(cover, (width / 2, divide / 2 + _COVER_DROP))
    lower_part = box((width, _TEXT_HEIGHT), 0, skin.panel)
    sheet.draw_once(lower_part, (width / 2, (height + divide) / 2))
    sheet.draw_once(box((width, 3), 0, theme.GOLD), (width / 2, divide))
    add_grain(sheet.surface, 8)
    return framed(sheet)
