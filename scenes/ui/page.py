"""The parts that whole screens share: a page, its heading, and the prompt line."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Unpack

from game.base.text import Phrase
from scenes.draw.fonts import Typeface
from scenes.draw.pictures import Picture
from scenes.draw.scenery import draw_backdrop
from scenes.kit.frames import medallion
from scenes.kit.players import symbol
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui.boxes import Layers, Panel, Plain
from scenes.ui.images import Image, Painted, PaintFunction
from scenes.ui.lines import Column, Row
from scenes.ui.node import Align, Child, Options
from scenes.ui.text import Headline, Paragraph

if TYPE_CHECKING:
    from game.levels.scenery import Scenery


class Page(Layers):
    """A column that fills the pane inside its margins. Let one child `grow`.

    It hides whatever lies beneath it, with a plain ground unless it has a `backdrop`.
    """

    def __init__(
        self,
        *children: Child,
        backdrop: PaintFunction | None = None,
        most_width: float = Width.PAGE,
    ) -> None:
        super().__init__(
            Painted(backdrop) if backdrop else Plain(),
            Layers(Column(*children, gap=Gap.WIDE, most_width=most_width), padding=Gap.WIDE),
        )


def backdrop_of(
    scenery: "Scenery",
    now: Callable[[], float] = lambda: 0,
    layers: tuple[str, ...] = ("backdrop",),
) -> PaintFunction:
    """Return what fills a whole pane with a game's scenery. Without `now`, nothing in it moves."""
    return lambda canvas, _rect: draw_backdrop(canvas, scenery, layers, now())


class Heading(Row):
    """A page's title, with an optional emblem before it and controls at its far end."""

    def __init__(self, text: str, *beside: Child, emblem: Picture | None = None) -> None:
        size = IconSize.BADGE
        super().__init__(
            Image(medallion(emblem, size), width=size, height=size) if emblem else None,
            Headline(text, TypeSize.TITLE, Align.START, grow=1),
            *beside,
        )


class Prompt(Panel):
    """The line that says whose turn it is and what to do. It wraps in a narrow pane."""

    def __init__(
        self,
        text: str | Phrase,
        seat: int | None = None,
        accent: str = "",
        **options: Unpack[Options],
    ) -> None:
        line = Row(
            None if seat is None else Image(symbol(seat, IconSize.USUAL), width=IconSize.USUAL),
            Paragraph(text, TypeSize.LARGE, face=Typeface.BOLD, align=Align.CENTRE),
            pack=Align.CENTRE,
        )
        strut = Row(height=Height.PROMPT - 2 * Gap.TIGHT)
        padding = Gap.WIDE, Gap.TIGHT
        super().__init__(strut, line, accent=accent, ornate=True, padding=padding, **options)
