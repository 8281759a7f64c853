"""The board of a race: the hourglass, the seconds, and the rivals who have no bench on screen."""

import math

from pygame import FRect

from game.base.text import say
from game.core.seats import Seat
from game.enigma.race_clock import RaceClock
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import greyed
from scenes.draw.lettering import GOLD, row, text_block, words
from scenes.draw.motion import progress_between
from scenes.draw.pictures import Picture
from scenes.enigma.race.live import LiveRace, RacePhase
from scenes.kit.controls import around, split_left, split_top, stacked
from scenes.kit.frames import portrait
from scenes.kit.panels import box, panel
from scenes.kit.skin import ALERT, BRASS, ENERGY
from scenes.puzzles import hourglass

_CLOCK_HEIGHT, _RIVAL_HEIGHT, _GAP = 140, 112, 10
_PANELS, _PANELS_ABREAST = 360, 620  # widths, with the rivals under the clock or beside it
_ROOMY = 300  # the least width of a rival's panel with a portrait
_REACTION_MS = 900
_DOTS, _DOT_MS = 3, 400


class RaceBoard:
    """Where the board's parts lie: down a column, or along a band."""

    def __init__(self, area: FRect, rivals: int) -> None:
        panels_height = _CLOCK_HEIGHT + rivals * (_RIVAL_HEIGHT + _GAP)
        if area.height > area.width:
            height = min(hourglass.SIZE[1], area.width * 1.6, area.height - panels_height - _GAP)
            column = around(area.center, (min(area.width, _PANELS), height + _GAP + panels_height))
            self.glass, panels = split_top(column, height, _GAP)
        else:
            glass_width = min(hourglass.SIZE[0], area.height * 0.62)
            width = glass_width + (_PANELS if area.height >= panels_height else _PANELS_ABREAST)
            band = around(area.center, (min(area.width, width), area.height))
            self.glass, panels = split_left(band, glass_width, _GAP)
        if panels.height + 1 >= panels_height:
            panels = around(panels.center, (panels.width, panels_height))
            self.clock, rest = split_top(panels, _CLOCK_HEIGHT, _GAP)
        else:
            clock, rest = split_left(panels, min(280, panels.width - 320), _GAP)
            self.clock = around(clock.center, (clock.width, _CLOCK_HEIGHT))
            height = min(rest.height, rivals * (_RIVAL_HEIGHT + _GAP))
            rest = around(rest.center, (rest.width, height))
        self.rivals = stacked(rest, rivals, _GAP) if rivals else []


def draw_race_board(canvas: Canvas, area: FRect, live_race: LiveRace, now: float) -> None:
    clock = live_race.clock
    board = RaceBoard(area, len(clock.rivals))
    sand, since_flip = clock.sand, clock.ms - (clock.flipped_ms or 0)
    urgent = live_race.phase is RacePhase.SOLVING and sand.is_urgent
    hourglass.draw_hourglass_in(canvas, board.glass, sand.share, since_flip / 1000, urgent, now)
    if sand.seconds is None:
        minutes, seconds = divmod(int(clock.used_ms // 1000), 60)
        _draw_clock(canvas, board.clock, f"{minutes}:{seconds:02}", _note(clock), False)
    else:
        count = math.ceil(sand.seconds)
        _draw_clock(canvas, board.clock, str(count), say("race.seconds_left", count=count), urgent)
    for seat, rect in zip(clock.rivals, board.rivals, strict=True):
        _draw_rival(canvas, rect, clock, seat, live_race.host.match.seats[seat])


def solved_in(ms: int, size: float) -> Picture:
    text = words(say("race.solved_in", seconds=ms / 1000), size, ENERGY, fit=size * 8)
    return row(icon("confirm", size, ENERGY), text)


def _note(clock: RaceClock) -> str:
    if clock.relaxed:
        return say("race.unhurried")
    if clock.ms_to_beat is None:
        return say("race.unflipped")
    return say("race.to_beat", seconds=clock.ms_to_beat / 1000)


@cached_draw
def _draw_clock(canvas: Canvas, rect: FRect, figure: str, note: str, urgent: bool) -> None:
    canvas.draw(panel(BRASS, rect.size, ALERT if urgent else ""), rect.center)
    if urgent:
        canvas.draw(box(rect.inflate(-20, -20).size, 8, ("#8c1a18", "#4a0c10")), rect.center)
    canvas.draw(words(figure, 76, "#fff3d0", fit=rect.width - 30), (rect.centerx, rect.y + 50))
    room = FRect(rect.x + 12, rect.y + 80, rect.width - 24, rect.height - 88)
    canvas.draw(text_block(note, 22, room.size, "#ffd0c8" if urgent else GOLD), room.center)


def _draw_rival(canvas: Canvas, rect: FRect, clock: RaceClock, seat: int, who: Seat) -> None:
    """Draw a rival, who jumps for joy at a solution and turns grey without one."""
    ms, is_out = clock.solved_ms(seat), clock.is_out(seat)
    accent = ENERGY if ms is not None else ALERT if is_out else ""
    canvas.draw(panel(BRASS, rect.size, accent), rect.center)
    x, size = rect.x + 16, min(76, rect.height - 16)
    if rect.width >= _ROOMY:
        reaction = progress_between(clock.ms - clock.finish_ms(seat), 0, _REACTION_MS)
        face, drop = portrait(seat, who, size), 0.0
        if is_out:
            face, drop = greyed(face), 6 * reaction
        elif ms is not None:
            drop = -18 * abs(math.sin(2 * math.pi * reaction))
        canvas.draw(face, (x + size / 2 - 4, rect.centery + drop))
        x += size + 6
    fit, line = rect.right - x - 16, min(19, rect.height / 5)
    canvas.draw(words(who.shown_name, 28, fit=fit), (x, rect.centery - line), "left")
    status = words(_status(clock, seat), 24, accent or BRASS.soft, fit=fit)
    canvas.draw(status, (x, rect.centery + line), "left")


def _status(clock: RaceClock, seat: int) -> str:
    if (ms := clock.solved_ms(seat)) is not None:
        return say("results.seconds", seconds=ms / 1000)
    if seat in clock.later:
        return say("race.later")
    if clock.is_out(seat):
        return say("race.out")
    if not clock.ms:
        return say("enigma.status.waiting")
    return say("race.solving") + " ·" * (int(clock.ms / _DOT_MS) % (_DOTS + 1))
