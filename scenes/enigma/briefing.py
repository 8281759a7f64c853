"""What a racer is told: whose race it is, what is at stake, and how the puzzle works."""

import math

from game.base.text import say
from game.enigma.race_clock import RaceClock
from game.enigma.table import Table
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import lifted, pool
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, caption, paragraph, row, words
from scenes.draw.motion import span
from scenes.enigma import tiles
from scenes.kit import frames
from scenes.kit.panels import panel
from scenes.kit.players import COLOURS
from scenes.kit.skin import BRASS
from scenes.puzzles.layout import Layout

# Beneath the middle of the bench.
HOW_TO_BELOW, START_BELOW = 106, 340


@cached_draw
def draw_stake(canvas: Canvas, layout: Layout, table: Table, seat: int, name: str) -> None:
    holding, top, stake = table.holdings[seat], layout.heading, layout.stake
    canvas.draw(frames.chamber_badge(holding.chamber, 84), (top.x + 44, top.centery))
    title = words(say(f"chamber.{holding.chamber}").upper(), 44, METAL, fit=256, spacing=3)
    canvas.draw(title, (top.x + 100, top.y + 26), "left")
    number = caption(say("enigma.round", round=table.round), BRASS.soft, 256)
    canvas.draw(number, (top.x + 102, top.y + 66), "left")

    canvas.draw(panel(BRASS, stake.size, COLOURS[seat]), stake.center)
    canvas.draw(frames.badge(seat, 72), (stake.x + 50, stake.y + 54))
    canvas.draw(words(name, 34, fit=126), (stake.x + 94, stake.y + 54), "left")
    advice = words(say("race.stake"), 22, "#d8e8ec", Face.BODY, 196)
    canvas.draw(advice, (stake.x + 20, stake.y + 117), "left")
    canvas.draw(lifted(tiles.tile(holding.face, 116)), (stake.right - 76, stake.centery))


def draw_rules(canvas: Canvas, layout: Layout, race_clock: RaceClock, pass_to: str | None) -> None:
    """Stands in for the hidden puzzle. With a name to pass the mouse to, it is also the curtain."""
    kind, (x, y) = race_clock.table.holdings[race_clock.seat].chamber, layout.bench.center
    canvas.draw(pool((1000, 760), "#02090e", 0.9), (x, y))
    if pass_to is None:
        canvas.draw(frames.chamber_badge(kind, 150), (x, y - 310))
    else:
        canvas.draw(words(say("couch.pass"), 32, BRASS.soft, Face.BODY, 900), (x, y - 376))
        name = words(pass_to, 90, METAL, fit=800)
        canvas.draw(row(frames.badge(race_clock.seat, 110), name, gap=20), (x, y - 296))
    rule = paragraph(say(f"bench.{kind}.rule"), 32, 960, centred=True, height=150)
    canvas.draw(rule, (x, y - 150))

    tray = layout.tray
    width = tray.width - 60
    canvas.draw(icon("sand", 80, GOLD), (tray.centerx, tray.y + 76))
    rule = paragraph(sand_rule(race_clock), 26, width, centred=True, height=200)
    canvas.draw(rule, (tray.centerx, tray.y + 132), "top")
    how = paragraph(say(f"bench.{kind}.how"), 24, width, BRASS.soft, centred=True, height=290)
    canvas.draw(how, (tray.centerx, tray.y + 350), "top")


def sand_rule(race_clock: RaceClock) -> str:
    sand = race_clock.table.timing.sand[race_clock.seat]
    return say("race.relaxed" if race_clock.relaxed else "race.rule", count=sand)


def draw_countdown(canvas: Canvas, layout: Layout, seconds_left: float) -> None:
    figure = lifted(words(str(math.ceil(seconds_left)), 220, METAL), 6)
    fade = 1 - 0.8 * span(-seconds_left % 1, 0.6, 1)
    canvas.draw(figure, (layout.bench.centerx, layout.bench.centery + HOW_TO_BELOW), alpha=fade)
