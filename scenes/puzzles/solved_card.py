"""The card of a solved puzzle. It covers the tray, so that the puzzle stays in view."""

from game.base.text import say
from scenes import theme
from scenes.draw.art import icon
from scenes.draw.effects import shadowed
from scenes.theme import Gap, IconSize, TypeSize, Width
from scenes.ui import Align, Aligned, Child, Column, Headline, Image, Node, Panel, Row, Text


def solved_card(
    line: str, trophy: Child = None, honour: Child = None, is_stacked: bool = False
) -> Node:
    """Return "Solved" above a line such as the time, with a `trophy` or else a tick."""
    tick = shadowed(icon("confirm", IconSize.BADGE, theme.ENERGY), 0, theme.ENERGY, Gap.USUAL)
    emblem = trophy or Image(tick, width=IconSize.BADGE)
    said = Column(
        Headline(say("race.solved"), TypeSize.HEADING if trophy else TypeSize.FIGURE),
        Text(line, TypeSize.PROMPT, align=Align.CENTRE),
        honour,
        gap=Gap.HAIR,
        pack=Align.CENTRE,
        least_width=Width.BUTTON if trophy else 0,
    )
    content = Column(emblem, said) if is_stacked else Row(emblem, said)
    return Aligned(Panel(content, accent=theme.ENERGY, padding=Gap.USUAL))
