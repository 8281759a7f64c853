"""The panels of a time attack: seconds left, score, streak, and the reward for a solve."""

import math
from collections.abc import Iterator

from pygame import FRect, Vector2

from game.arcade.attack import TOP_MULTIPLIER, PuzzleResult, Run
from game.base.text import say
from scenes.arcade import ornaments, panels
from scenes.draw.canvas import Canvas
from scenes.draw.effects import soft_oval
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, row, words
from scenes.draw.motion import ease, progress_between
from scenes.kit.controls import Tip, around
from scenes.kit.frames import inside_frame, medallion, pips
from scenes.kit.panels import dim_overlay, panel, pill
from scenes.kit.skin import BRASS, ENERGY
from scenes.puzzles import hourglass
from scenes.puzzles.layout import GAP, Layout

_STREAK_COLOUR = "#ffb640"
_LABEL_FILL = ("#173b49", "#07151f")


def glass_rect(layout: Layout) -> FRect:
    width, height = hourglass.SIZE
    if layout.is_tall:
        return FRect(
            layout.right.topleft, (layout.right.height * width / height, layout.right.height)
        )
    return around((layout.right.centerx, layout.right.y + height / 2), hourglass.SIZE)


def clock_rect(layout: Layout) -> FRect:
    if layout.is_tall:
        left = glass_rect(layout).right + GAP
        return FRect(left, layout.right.y, layout.right.right - left, 100)
    return FRect(layout.right.x, layout.right.y + 532, layout.right.width, 124)


def under_clock(layout: Layout, height: float) -> FRect:
    """Return the room beneath the clock: `height` of a column, or all that a band has left."""
    clock = clock_rect(layout)
    return FRect(clock.x, clock.bottom + GAP, clock.width, height).clip(layout.right)


def _score_rect(layout: Layout) -> FRect:
    return under_clock(layout, 184)


def _streak_rect(layout: Layout) -> FRect:
    if layout.is_tall:
        return layout.footer
    return FRect(layout.right.x, _score_rect(layout).bottom + GAP, layout.right.width, 160)


def tips(layout: Layout) -> Iterator[Tip]:
    yield Tip(glass_rect(layout), say("arcade.tip.glass"))
    yield Tip(_streak_rect(layout), say("arcade.tip.streak", most=TOP_MULTIPLIER))


def draw_glass(
    canvas: Canvas, layout: Layout, left: float | None, since_flip: float, urgent: bool, now: float
) -> None:
    """Draw the hourglass in its place, which on a tall screen is smaller than its art."""
    rect = glass_rect(layout)
    if layout.is_tall:
        canvas = canvas.part(rect, hourglass.SIZE)
        rect = canvas.rect
    hourglass.draw_hourglass(canvas, rect.center, left, since_flip, urgent, now)


def draw_seconds(canvas: Canvas, layout: Layout, sand_ms: float, urgent: bool) -> None:
    seconds = math.ceil(sand_ms / 1000)
    figure = words(str(seconds), 72 if layout.is_tall else 96, "#fff3d0", fit=170)
    label = words(
        say("race.seconds_left", count=seconds), 26, "#ffd0c8" if urgent else GOLD, fit=140
    )
    panels.draw_clock(canvas, clock_rect(layout), row(figure, label, gap=12), urgent)


def draw_score(canvas: Canvas, layout: Layout, score: int, to_beat: int) -> None:
    rect = _score_rect(layout)
    figure = words(say("arcade.points", points=score), 48 if layout.is_tall else 76, METAL, fit=320)
    beaten = 0 < to_beat < score
    note = say("arcade.attack.to_beat", points=to_beat) if to_beat and not beaten else ""
    panels.draw_plaque(canvas, rect, say("arcade.score"), figure, " " if beaten else note)
    if beaten:
        canvas.draw(ornaments.ribbon(say("arcade.new_best"), 22), (rect.centerx, rect.bottom - 30))


def draw_streak(canvas: Canvas, layout: Layout, multiplier: int, swell: float) -> None:
    rect, on_streak = _streak_rect(layout), multiplier > 1
    canvas.draw(panel(BRASS, rect.size), rect.center)
    size = min(124, rect.height + 8)
    label = say("arcade.attack.times", multiplier=multiplier)
    times = words(label, round(size * 0.39), METAL if on_streak else TEXT)
    centre = rect.x + 16 + size / 2, rect.centery
    glow = soft_oval((size * 1.8, size * 1.6), _STREAK_COLOUR, 1)
    canvas.draw(glow, centre, alpha=(multiplier - 1) / (TOP_MULTIPLIER - 1))
    ornaments.draw_popping(canvas, medallion(times, size), centre, 0.3 + swell if swell else 1)
    colours = tuple(_STREAK_COLOUR if each < multiplier else "" for each in range(TOP_MULTIPLIER))
    note = say("arcade.attack.keep_streak" if on_streak else "arcade.attack.start_streak")
    lines = (
        caption(say("arcade.attack.streak"), fit=190),
        pips((188, 28), colours),
        words(note, 22, BRASS.soft, Face.BODY, 194),
    )
    x = rect.x + size + 30
    if layout.is_tall:
        canvas.draw(row(*lines, gap=16), (x, rect.centery), "left")
    else:
        for line, down in zip(lines, (-40, 0, 40), strict=True):
            canvas.draw(line, (x, rect.centery + down), "left")


def draw_worth(canvas: Canvas, layout: Layout, run: Run, solving: bool) -> None:
    """Draw the puzzle's number, and the points that solving it at this moment would earn."""
    label = say("arcade.attack.puzzle", number=len(run.turns) + 1)
    gain = "–" if run.over else say("arcade.attack.gain", points=run.worth)
    note = say("arcade.attack.worth") if solving else ""
    panels.draw_plaque(canvas, layout.stake, label, words(gain, 52, ENERGY, fit=320), note)


def draw_time_up(canvas: Canvas, layout: Layout, seconds: float) -> None:
    area = inside_frame(layout.bench)
    canvas.draw(dim_overlay(area.size, 0.6), area.center, alpha=progress_between(seconds, 0, 0.3))
    banner = pill(words(say("arcade.attack.time"), 130, METAL, fit=800), _LABEL_FILL, GOLD, 220)
    ornaments.draw_popping(canvas, banner, area.center, progress_between(seconds, 0, 0.4))


def draw_reward(canvas: Canvas, layout: Layout, turn: PuzzleResult, progress: float) -> None:
    """Animate a solve's reward: sand flies to the hourglass, and points to the score."""
    glass = Vector2(glass_rect(layout).center)
    upper_bulb = glass - Vector2(0, glass_rect(layout).height / 4)
    ornaments.draw_pour(canvas, layout.bench, upper_bulb, progress_between(progress, 0, 0.9))
    seconds = words(say("arcade.attack.sand", seconds=math.ceil(turn.bonus_ms / 1000)), 48, GOLD)
    sand = pill(seconds, _LABEL_FILL, GOLD, 76)
    ornaments.draw_popping(canvas, sand, glass, progress_between(progress, 0.3, 0.5))
    points = words(say("arcade.attack.gain", points=turn.points), 92, METAL)
    flight = ease(progress_between(progress, 0.5, 0.85))
    at = Vector2(layout.bench.center).lerp(_score_rect(layout).center, flight)
    sprite = pill(points, _LABEL_FILL, GOLD, 140)
    if flight:
        canvas.draw(sprite, at, alpha=1 - progress_between(flight, 0.6, 1))
    else:
        ornaments.draw_popping(canvas, sprite, at, progress_between(progress, 0, 0.25))
