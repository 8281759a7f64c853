"""The cards from which a visitor chooses a mode."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.base.text import say
from game.kiosk.modes import minutes_of
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.draw.pictures import Picture, Size
from scenes.kiosk.card_art import card_picture
from scenes.kiosk.ranking import mode_name
from scenes.kiosk.scene import bold_heading
from scenes.kit.panels import box
from scenes.theme import Gap, Height, IconSize, KioskSize, TypeSize
from scenes.ui import (
    Align,
    Aligned,
    Backed,
    Child,
    Column,
    Fitted,
    FormFactor,
    Grid,
    Icon,
    Layers,
    LayoutContext,
    Node,
    Paragraph,
    Pressable,
    Row,
    Text,
    spacer,
)

_MOST_ABREAST = 4


def mode_cards(
    form: FormFactor,
    modes: Sequence[str],
    buttons: Callable[[str], Node] | None = None,
    choose: Callable[[str], object] | None = None,
) -> Node:
    """Return the cards in up to two rows, or on a tall screen in up to two columns."""
    count = len(modes)
    across = count if count <= _MOST_ABREAST else math.ceil(count / 2)
    if form.is_tall:
        across = 1 if count < 3 else 2
    down, (width, height) = math.ceil(count / across), KioskSize.MODE_CARD
    is_roomy = down <= (2 if form.is_tall else 1)
    cards: list[Node] = [_Card(mode, is_roomy, buttons and buttons(mode)) for mode in modes]
    if choose:
        pairs = zip(modes, cards, strict=True)
        cards = [Pressable(f"card-{mode}", partial(choose, mode), card) for mode, card in pairs]
    return Grid(
        *cards,
        columns=across,
        gap=Gap.WIDE,
        pack=Align.CENTRE,
        grow=1,
        most_width=across * width,
        most_height=down * height,
    )


class _Card(Backed):
    """A mode's picture, length and name. A roomy card also describes it."""

    def __init__(self, mode: str, is_roomy: bool, buttons: Child) -> None:
        minutes = minutes_of(mode)
        length = say("kiosk.menu.length" if minutes else "kiosk.menu.untimed", minutes=minutes)
        line = Row(Icon("sand", IconSize.SMALL), Text(length, face=Typeface.BOLD), gap=Gap.TIGHT)
        ground = Fitted(lambda size: box(size, size[1] / 2, theme.DUSK, theme.GOLD))
        self._tag = Layers(ground, Layers(line, padding=(Gap.USUAL, 0)), height=Height.TEXT_LINE)
        self._mode = mode
        pitch = say(f"kiosk.mode.{mode}.pitch")
        column = Column(
            spacer(),
            Aligned(self._tag),
            bold_heading(mode_name(mode), TypeSize.HEADING if is_roomy else TypeSize.FIGURE),
            Paragraph(pitch, align=Align.CENTRE, height=Height.LIST_ROW) if is_roomy else None,
            buttons,
            gap=Gap.HAIR,
        )
        super().__init__(column, padding=Gap.USUAL)

    def background(self, size: Size, context: LayoutContext) -> Picture:
        return card_picture(self._mode, size, max(1, round(self._tag.rect.centery - self.rect.y)))
