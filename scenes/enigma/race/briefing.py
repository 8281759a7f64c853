"""What a racer is told: whose race it is, what is at stake, and how the sand works."""

import math

from pygame.typing import Point

from game.base.text import say
from game.enigma.race_clock import RaceClock
from game.enigma.table import Table
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import METAL, caption, row, words
from scenes.draw.motion import progress_between
from scenes.enigma.map import tiles
from scenes.kit import frames
from scenes.kit.panels import panel
from scenes.kit.players import seat_colour
from scenes.kit.skin import BRASS
from scenes.puzzles.briefing import Briefing
from scenes.puzzles.layout import Layout


@cached_draw
def draw_stake(canvas: Canvas, layout: Layout, table: Table, seat: int, name: str) -> None:
    holding, top, stake = table.holdings[seat], layout.heading, layout.stake
    canvas.draw(frames.chamber_badge(holding.chamber, 84), (top.x + 44, top.centery))
    title = words(say(f"chamber.{holding.chamber}").upper(), 44, METAL, fit=256, spacing=3)
    canvas.draw(title, (top.x + 100, top.y + 26), "left")
    number = caption(say("enigma.round", round=table.round), BRASS.soft, 256)
    canvas.draw(number, (top.x + 102, top.y + 66), "left")

    canvas.draw(panel(BRASS, stake.size, seat_colour(canvas, seat)), stake.center)
    canvas.draw(frames.badge(seat, 72), (stake.x + 50, stake.y + 54))
    canvas.draw(words(name, 34, fit=126), (stake.x + 94, stake.y + 54), "left")
    advice = words(say("race.stake"), 22, "#d8e8ec", Face.BODY, 196)
    canvas.draw(advice, (stake.x + 20, stake.y + 117), "left")
    canvas.draw(shadowed(tiles.tile(holding.face, 116)), (stake.right - 76, stake.centery))


def briefing_for(race_clock: RaceClock, seat: int, pass_to: str | None, by_mouse: bool) -> Briefing:
    """Make a race's briefing. With a name to pass the mouse to, it also serves as the curtain."""
    heading = frames.chamber_badge(race_clock.table.holdings[seat].chamber, 120)
    if pass_to is not None:
        call = say("couch.pass" if by_mouse else "couch.next")
        label = words(call, 32, BRASS.soft, Face.BODY, 280)
        heading = row(label, frames.badge(seat, 100), words(pass_to, 84, METAL, fit=500), gap=20)
    return Briefing(heading, "sand", say("race.hourglass"), terms(race_clock, seat))


def terms(race_clock: RaceClock, seat: int) -> str:
    """Return the rule of the sand, and a seat's handicap."""
    rule, handicap = sand_rule(race_clock, seat), say("race.handicap")
    return f"{rule} {handicap}" if race_clock.table.pieces_placed(seat) else rule


def sand_rule(race_clock: RaceClock, seat: int) -> str:
    timing, best_ms = race_clock.table.timing, race_clock.ms_to_beat
    if timing.is_relaxed(seat):
        return say("race.relaxed")
    if best_ms is None:
        return say("race.rule", count=timing.sand[seat])
    return say("race.target", best=best_ms / 1000, last=timing.deadline_ms(seat, best_ms) / 1000)


def draw_countdown(canvas: Canvas, centre: Point, seconds_left: float) -> None:
    figure = shadowed(words(str(math.ceil(seconds_left)), 220, METAL), 6)
    fade = 1 - 0.8 * progress_between(-seconds_left % 1, 0.6, 1)
    canvas.draw(figure, centre, alpha=fade)
