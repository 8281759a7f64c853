"""The parts of a time attack's screen: its score, its streak, and the reward for a solve."""

import math
from collections.abc import Callable

from pygame import FRect, Vector2

from game.arcade.attack import TOP_MULTIPLIER, PuzzleResult
from game.base.text import say
from scenes import theme
from scenes.arcade import ornaments, panels
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import words
from scenes.draw.motion import ease, progress_between, stepped
from scenes.draw.pictures import Picture
from scenes.draw.svg import Paint
from scenes.kit.frames import inside_frame, medallion, pips
from scenes.kit.panels import pill
from scenes.kit.skin import BRASS
from scenes.theme import ArcadeSize, Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Caption,
    Column,
    FormFactor,
    Image,
    LiveText,
    Node,
    Painted,
    Panel,
    Row,
    Text,
)

_DIMMING = 0.6


def score(counted: Callable[[], int], to_beat: int, reached: int) -> Node:
    note = say("arcade.attack.to_beat", points=to_beat) if to_beat else ""
    figure = LiveText(
        lambda: say("arcade.points", points=counted()), TypeSize.TITLE, theme.METAL, grow=1
    )
    note = say("arcade.new_best") if 0 < to_beat < reached else note
    return panels.plaque(say("arcade.score"), figure, note, anchor="score")


def streak(form: FormFactor, multiplier: int) -> Node:
    on_streak, size = multiplier > 1, Height.COMPACT if form.is_tall else IconSize.BADGE
    label = say("arcade.attack.times", multiplier=multiplier)
    times = medallion(words(label, size * 0.4, theme.METAL if on_streak else theme.TEXT), size)
    lit = tuple(theme.GLOW if each < multiplier else "" for each in range(TOP_MULTIPLIER))
    note = say("arcade.attack.keep_streak" if on_streak else "arcade.attack.start_streak")
    lines = (
        Caption(say("arcade.attack.streak")),
        Image(pips(ArcadeSize.STREAK_MARKS, lit), Align.START),
        Text(note, TypeSize.CAPTION, BRASS.soft),
    )
    about = Row(*lines) if form.is_tall else Column(*lines, gap=Gap.HAIR, pack=Align.CENTRE)
    return Panel(
        Row(Image(times, width=size, height=size), about),
        accent=theme.GLOW if on_streak else "",
        padding=(Gap.USUAL, Gap.TIGHT),
        tip=say("arcade.tip.streak", most=TOP_MULTIPLIER),
    )


def time_up(seconds: Callable[[], float]) -> Node:
    def paint(canvas: Canvas, rect: FRect) -> None:
        area, shown = inside_frame(rect), progress_between(seconds(), 0, 0.4)
        canvas.fill(area, theme.SHADE, _DIMMING * stepped(shown, 0.05))
        banner = _label(say("arcade.attack.time"), TypeSize.HUGE, theme.METAL)
        ornaments.draw_popping(canvas, banner, area.center, shown)

    return Painted(paint)


def draw_reward(
    canvas: Canvas, bench: FRect, glass: FRect, total: FRect, turn: PuzzleResult, progress: float
) -> None:
    """Animate a solve's reward: sand flies to the hourglass, and points to the total."""
    upper_bulb = glass.move(0, -glass.height / 4).center
    ornaments.draw_pour(canvas, bench, upper_bulb, progress_between(progress, 0, 0.9))
    seconds = say("arcade.attack.sand", seconds=math.ceil(turn.bonus_ms / 1000))
    sand = _label(seconds, TypeSize.FIGURE, theme.GOLD)
    ornaments.draw_popping(canvas, sand, glass.center, progress_between(progress, 0.3, 0.5))
    points = _label(say("arcade.attack.gain", points=turn.points), TypeSize.HUGE, theme.METAL)
    flight = ease(progress_between(progress, 0.5, 0.85))
    at = Vector2(bench.center).lerp(total.center, flight)
    if flight:
        canvas.draw(points, at, alpha=1 - progress_between(flight, 0.6, 1))
    else:
        ornaments.draw_popping(canvas, points, at, progress_between(progress, 0, 0.25))


def _label(text: str, size: float, colour: Paint) -> Picture:
    return pill(words(text, size, colour), BRASS.panel, theme.GOLD, size * 1.6)
