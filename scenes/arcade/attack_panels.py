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


def glass_centre(layout: Layout) -> Vector2:
    return Vector2(layout.right.centerx, layout.right.y + 260)


def clock_rect(layout: Layout) -> FRect:
    return FRect(layout.right.x, layout.right.y + 532, layout.right.width, 124)


def _score_rect(layout: Layout) -> FRect:
    return FRect(layout.right.x, clock_rect(layout).bottom + GAP, layout.right.width, 184)


def _streak_rect(layout: Layout) -> FRect:
    return FRect(layout.right.x, _score_rect(layout).bottom + GAP, layout.right.width, 160)


def tips(layout: Layout) -> Iterator[Tip]:
    yield Tip(around(glass_centre(layout), hourglass.SIZE), say("arcade.tip.glass"))
    yield Tip(_streak_rect(layout), say("arcade.tip.streak", most=TOP_MULTIPLIER))


def draw_seconds(canvas: Canvas, layout: Layout, sand_ms: float, urgent: bool) -> None:
    seconds = math.ceil(sand_ms / 1000)
    figure = words(str(seconds), 96, "#fff3d0", fit=170)
    label = words(
        say("race.seconds_left", count=seconds), 26, "#ffd0c8" if urgent else GOLD, fit=140
    )
    panels.draw_clock(canvas, clock_rect(layout), row(figure, label, gap=12), urgent)


def draw_score(canvas: Canvas, layout: Layout, score: int, to_beat: int) -> None:
    rect, figure = (
        _score_rect(layout),
        words(say("arcade.points", points=score), 76, METAL, fit=320),
    )
    beaten = 0 < to_beat < score
    note = say("arcade.attack.to_beat", points=to_beat) if to_beat and not beaten else ""
    panels.draw_plaque(canvas, rect, say("arcade.score"), figure, " " if beaten else note)
    if beaten:
        canvas.draw(ornaments.ribbon(say("arcade.new_best"), 22), (rect.centerx, rect.bottom - 30))


def draw_streak(canvas: Canvas, layout: Layout, multiplier: int, swell: float) -> None:
    rect, on_streak = _streak_rect(layout), multiplier > 1
    canvas.draw(panel(BRASS, rect.size), rect.center)
    times = words(
        say("arcade.attack.times", multiplier=multiplier), 48, METAL if on_streak else TEXT
    )
    centre = rect.x + 78, rect.centery
    canvas.draw(
        soft_oval((220, 200), _STREAK_COLOUR, 1),
        centre,
        alpha=(multiplier - 1) / (TOP_MULTIPLIER - 1),
    )
    ornaments.draw_popping(canvas, medallion(times, 124), centre, 0.3 + swell if swell else 1)
    x = rect.x + 154
    canvas.draw(caption(say("arcade.attack.streak"), fit=190), (x, rect.y + 40), "left")
    colours = tuple(_STREAK_COLOUR if each < multiplier else "" for each in range(TOP_MULTIPLIER))
    canvas.draw(pips((188, 28), colours), (x, rect.centery), "left")
    note = say("arcade.attack.keep_streak" if on_streak else "arcade.attack.start_streak")
    canvas.draw(words(note, 22, BRASS.soft, Face.BODY, 194), (x, rect.bottom - 40), "left")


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
    glass = glass_centre(layout)
    ornaments.draw_pour(canvas, layout.bench, glass - (0, 130), progress_between(progress, 0, 0.9))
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
