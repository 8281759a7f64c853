"""The panels around a workbench that the modes share."""

import math
from collections.abc import Callable
from typing import Unpack

from pygame import FRect

from game.base.text import say
from scenes.arcade import ornaments
from scenes.draw.canvas import Canvas
from scenes.draw.motion import progress_between
from scenes.draw.pictures import Picture, Size
from scenes.kit.skin import BRASS
from scenes.puzzles.clock import clock_panel
from scenes.puzzles.hourglass import GLASS_RATIO, GlassState
from scenes.puzzles.sand import hourglass
from scenes.theme import ArcadeSize, BenchSize, Gap, Height, TypeSize
from scenes.ui import (
    Across,
    Align,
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
    Text,
)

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


def popping(picture: Picture, progress: Callable[[], float], **options: Unpack[Options]) -> Node:
    """Return a picture that grows into view as `progress` goes from 0 to 1."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        ornaments.draw_popping(canvas, picture, rect.center, progress())

    return Painted(paint, **options)


def fireworks(seconds: Callable[[], float], bursts: int = 6, spread: Size = (1, 1)) -> Node:
    """Return a layer of fireworks, over a share of its width and of its height."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        ornaments.draw_fireworks(canvas, rect.scale_by(*spread), seconds(), bursts)

    return Painted(paint)


def beside_glass(
    form: FormFactor, read: Callable[[], GlassState], *panels: Child, tip: str = ""
) -> Node:
    """Return the hourglass, anchored as "glass", with panels beneath it or beside it."""
    glass = hourglass(read, anchor="glass", tip=tip, ratio=GLASS_RATIO)
    if form.is_tall:
        glass = Layers(glass, width=BenchSize.BAND * GLASS_RATIO)
    return Across(glass, Column(*panels, gap=Gap.TIGHT, grow=1))


def seconds_left(ms: Callable[[], float], is_urgent: bool) -> Node:
    """Return a clock that counts down."""
    return clock_panel(lambda: str(math.ceil(ms() / 1000)), say("arcade.seconds_left"), is_urgent)


def honour_ribbon(honour: str, seconds: Callable[[], float]) -> Node:
    """Return a ribbon that bursts into view, once the card that it is on has done so."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        ribbon, shown = ornaments.ribbon(honour, TypeSize.BODY), seconds() - _POPPING_SECONDS
        ornaments.draw_burst(canvas, rect.center, shown, BenchSize.COLUMN)
        progress = progress_between(shown, 0, _POPPING_SECONDS)
        ornaments.draw_popping(canvas, ribbon, rect.center, progress)

    return Painted(paint, least_width=ArcadeSize.EMBLEM[0], height=Height.COMPACT)
