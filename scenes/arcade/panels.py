"""The panels around a workbench that the modes share."""

import math
from collections.abc import Callable
from typing import Unpack

from pygame import FRect

from game.base.text import say
from scenes import theme
from scenes.arcade import ornaments
from scenes.arcade.sizes import ArcadeSize
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import words
from scenes.draw.motion import progress_between
from scenes.draw.pictures import Picture
from scenes.draw.svg import Paint
from scenes.kit.skin import BRASS
from scenes.puzzles import hourglass
from scenes.theme import BenchSize, Gap, Height, TypeSize
from scenes.ui import (
    Across,
    Align,
    Aligned,
    Caption,
    Child,
    Column,
    FormFactor,
    Headline,
    Layers,
    Node,
    Options,
    Painted,
    Panel,
    Row,
    Text,
)
from scenes.ui.images import PaintFunction

_POPPING_SECONDS = 0.35


def plaque(label: str, main: str | Node, note: str = "", **options: Unpack[Options]) -> Node:
    """Return a panel with a caption, one large thing, and perhaps a line beneath it."""
    column = Column(
        Caption(label, align=Align.CENTRE),
        Layers(Headline(main, TypeSize.FIGURE) if isinstance(main, str) else main, grow=1),
        Text(note, TypeSize.CAPTION, BRASS.soft, align=Align.CENTRE) if note else None,
        gap=0,
    )
    options.setdefault("grow", 1)
    return Panel(column, padding=(Gap.USUAL, Gap.TIGHT + Gap.HAIR), **options)


def live_text(read: Callable[[], str], size: float, colour: Paint = theme.CREAM) -> Node:
    """Return a figure that changes too often for the tree to be built each time."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.draw(words(read(), size, colour, fit=rect.width), rect.center)

    return Painted(paint, grow=1)


def popping(picture: Picture, progress: Callable[[], float], **options: Unpack[Options]) -> Node:
    """Return a picture that grows into view as `progress` goes from 0 to 1."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        ornaments.draw_popping(canvas, picture, rect.center, progress())

    return Painted(paint, **options)


def clock(*face: Child, urgent: bool = False) -> Node:
    accent = theme.ALERT if urgent else ""
    line = Row(*face, gap=Gap.TIGHT)
    return Panel(line, accent=accent, ornate=True, padding=(Gap.WIDE, 0), height=Height.LIST_ROW)


def seconds_left(ms: Callable[[], float], urgent: bool) -> Node:
    """Return a clock that counts down."""
    figure = live_text(lambda: str(math.ceil(ms() / 1000)), BenchSize.CLOCK_FIGURE)
    label = Text(say("arcade.seconds_left"), TypeSize.SMALL, theme.BAD if urgent else theme.GOLD)
    return clock(figure, label, urgent=urgent)


def beside_glass(
    form: FormFactor, paint_glass: PaintFunction, *panels: Child, tip: str = ""
) -> Node:
    """Return the hourglass, anchored as "glass", with panels beneath it or beside it."""
    width, height = hourglass.SIZE
    glass: Node = Painted(paint_glass, anchor="glass", tip=tip, ratio=width / height)
    if form.is_tall:
        glass = Layers(glass, width=BenchSize.BAND * width / height)
    return Across(glass, Column(*panels, gap=Gap.TIGHT, grow=1))


def solved_card(
    form: FormFactor, emblem: Node, line: str, honour: str, seconds: Callable[[], float]
) -> Node:
    """Return the card of a solved puzzle. It covers the tray, so that the puzzle stays in view."""

    def paint_honour(canvas: Canvas, rect: FRect) -> None:
        ribbon, shown = ornaments.ribbon(honour, TypeSize.BODY), seconds() - _POPPING_SECONDS
        ornaments.draw_burst(canvas, rect.center, shown, BenchSize.COLUMN)
        progress = progress_between(shown, 0, _POPPING_SECONDS)
        ornaments.draw_popping(canvas, ribbon, rect.center, progress)

    said = Column(
        Headline(say("race.solved")),
        Text(line, TypeSize.PROMPT, align=Align.CENTRE),
        Painted(paint_honour, height=Height.COMPACT) if honour else None,
        gap=Gap.HAIR,
        pack=Align.CENTRE,
        least_width=ArcadeSize.EMBLEM[0],
    )
    picture = Layers(emblem, width=ArcadeSize.EMBLEM[0], height=ArcadeSize.EMBLEM[1])
    content = Row(picture, said) if form.is_tall else Column(picture, said)
    return Aligned(Panel(content, accent=theme.ENERGY, padding=Gap.USUAL), padding=Gap.TIGHT)
