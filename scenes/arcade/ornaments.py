"""The arcade's stars, grade marks, time labels and celebration effects."""

import math
from datetime import date
from random import Random

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.base.text import say
from game.puzzles.grading import GRADES
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_shadow, resized, rotated, shadowed
from scenes.draw.lettering import row, words
from scenes.draw.motion import ease_out, progress_between, stepped, there_and_back
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.kit.frames import pips
from scenes.kit.panels import pill
from scenes.kit.stars import star, star_corners
from scenes.theme import CREAM, ENERGY, GILT, GLOW, GOLD, INK, SUNLIGHT

_SPARKS = 28
_SPARK_COLOURS = (GOLD, CREAM, ENERGY, "#ff9ac8")
_GRAIN = (CREAM, SUNLIGHT)
BURST_SECONDS = 1.4
COUNTING_SECONDS = 1.2


def star_count(earned: int, possible: int, size: float) -> Picture:
    count = words(say("arcade.stars", earned=earned, possible=possible), size, GOLD)
    return row(star(size * 1.1), count)


def grade_pips(grade: int, width: float) -> Picture:
    """A pip for each grade. The grades beyond the box light them again, in gold."""
    beyond = grade - len(GRADES)
    lit = (GOLD if each <= beyond else ENERGY if each <= grade else "" for each in GRADES)
    return pips((width, width / 8), tuple(lit))


def in_words(day: date) -> str:
    return say("arcade.date", year=day.year, month=day.month, day=day.day)


def in_seconds(ms: float) -> str:
    return say("results.seconds", seconds=ms / 1000)


def counted_up(points: int, seconds: float) -> str:
    """Write a result's points as they count up, in few steps so that few pictures are made."""
    share = stepped(ease_out(progress_between(seconds, 0, COUNTING_SECONDS)), 1 / 16)
    return say("arcade.points", points=round(points * share))


def ribbon(text: str, size: float) -> Picture:
    spark = _spark(size * 0.8, INK)
    return pill(row(spark, words(text, size, INK, fit=size * 8), spark), GILT, CREAM, size * 1.8)


def draw_popping(canvas: Canvas, sprite: Picture, centre: Point, progress: float) -> None:
    """Draw a picture that appears by growing past its size and shrinking back."""
    if 0 < progress < 1:
        zoom = stepped(0.3 + 0.7 * ease_out(progress) + 0.35 * there_and_back(progress), 0.1)
        width, height = canvas.pictures.measure(sprite)
        sprite = resized(sprite, (width * zoom, height * zoom))
    canvas.draw(sprite, centre, alpha=progress_between(progress, 0, 0.3))


def draw_burst(canvas: Canvas, centre: Point, seconds: float, reach: float, seed: int = 0) -> None:
    """Draw one burst of sparks, `seconds` after it began."""
    if not 0 < seconds < BURST_SECONDS:
        return
    rng, share = Random(seed), seconds / BURST_SECONDS
    for index in range(_SPARKS):
        way = Vector2(reach * rng.uniform(0.35, 1), 0).rotate(rng.uniform(0, 360))
        at = Vector2(centre) + way * ease_out(share) + (0, reach * 0.4 * share**2)
        spark = _spark(rng.choice((18, 26, 36)), _SPARK_COLOURS[index % len(_SPARK_COLOURS)])
        turn = stepped(share * rng.uniform(90, 270), 15) % 90
        canvas.draw(rotated(spark, turn), at, alpha=1 - progress_between(share, 0.6, 1))


def draw_fireworks(canvas: Canvas, area: FRect, seconds: float, bursts: int = 6) -> None:
    rng = Random(bursts)
    for index in range(bursts):
        at = area.x + area.width * (index * 0.618 % 1), rng.uniform(area.top, area.bottom)
        draw_burst(canvas, at, seconds - index * 0.55, 300, index)


def draw_pour(canvas: Canvas, source: FRect, destination: Point, progress: float) -> None:
    """Draw grains of sand that fly from all over `source` to one point on the hourglass."""
    rng, target = Random(1), Vector2(destination)
    bend = Vector2(source.right, target.y - 160)
    for _ in range(44):
        start = source.center + Vector2(source.height * 0.4 * math.sqrt(rng.random()), 0).rotate(
            rng.uniform(0, 360)
        )
        delay, size = rng.uniform(0, 0.5), rng.choice((5, 7, 10))
        if 0 < (share := progress_between(progress, delay, delay + 0.5)) < 1:
            at = start.lerp(bend, share).lerp(bend.lerp(target, share), share)
            canvas.draw(_grain(size), at, alpha=progress_between(share, 0, 0.2))


def glowing(sprite: Picture, colour: str = GLOW) -> Picture:
    return shadowed(sprite, 0, colour, 14)


@picture
def _spark(pictures: PictureCache, size: float, colour: str) -> Surface:
    edge = svg.polygon(point + Vector2(size / 2) for point in star_corners(size, 0.34, 4))
    return Sheet(pictures, (size, size)).shapes(svg.fill(edge, colour))


@picture
def _grain(pictures: PictureCache, size: float) -> Surface:
    dot = svg.fill(svg.circle(size, size, size), _GRAIN)
    return add_shadow(pictures, Sheet(pictures, (2 * size, 2 * size)).shapes(dot), 0, GLOW, 8)
