"""The right column of a race: the hourglass, the seconds and the rivals."""

import math

from pygame import FRect, Surface

from game.base.text import say
from game.core.seats import Seat
from game.enigma.race_clock import RaceClock
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import shadowed
from scenes.draw.lettering import GOLD, METAL, row, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.kit.frames import pips, portrait
from scenes.kit.panels import box, panel
from scenes.kit.players import level_tag, seat_colour
from scenes.kit.skin import ALERT, BRASS, ENERGY
from scenes.puzzles import hourglass

WARNING_SECONDS = 10
_LIMIT_NOTICE_SECONDS = 30
_RIVAL_HEIGHT = 112
_PROGRESS_PIPS = 6


def draw_race_column(
    canvas: Canvas,
    column: FRect,
    race_clock: RaceClock,
    seats: tuple[Seat, ...],
    racing: bool,
    now: float,
) -> None:
    seconds_left = max(0, race_clock.deadline_ms - race_clock.ms) / 1000
    urgent = racing and seconds_left <= WARNING_SECONDS
    left, since_flip = None, 0.0
    if race_clock.flipped_ms is not None and not race_clock.relaxed:
        left = min(1, seconds_left / max(1, race_clock.table.timing.sand[race_clock.seat]))
        since_flip = (race_clock.ms - race_clock.flipped_ms) / 1000
    hourglass.draw_hourglass(
        canvas, (column.centerx, column.y + 260), left, since_flip, urgent, now
    )

    clock = FRect(column.x, column.y + 532, column.width, 124)
    canvas.draw(panel(BRASS, clock.size, ALERT if urgent else "", ornate=True), clock.center)
    if urgent:
        canvas.draw(
            box((clock.width - 20, clock.height - 20), 8, ("#8c1a18", "#4a0c10")), clock.center
        )
    if race_clock.relaxed or (left is None and seconds_left > _LIMIT_NOTICE_SECONDS):
        _draw_time_used(canvas, clock, race_clock)
    else:
        count = math.ceil(seconds_left)
        figure = words(str(count), 104, "#fff3d0", fit=180)
        unit = say("race.seconds_left", count=count)
        label = words(unit, 28, "#ffd0c8" if urgent else GOLD, fit=150)
        canvas.draw(row(figure, label, gap=12), clock.center)

    rivals = (seat for seat in race_clock.table.order if seat != race_clock.seat)
    for index, seat in enumerate(rivals):
        top = clock.bottom + 16 + index * (_RIVAL_HEIGHT + 12)
        _draw_rival(
            canvas, FRect(column.x, top, column.width, _RIVAL_HEIGHT), race_clock, seat, seats[seat]
        )


def solved_in(ms: int, size: float) -> Picture:
    text = words(say("race.solved_in", seconds=ms / 1000), size, ENERGY, fit=size * 8)
    return row(icon("confirm", size, ENERGY), text)


@picture
def triumph(pictures: PictureCache, ms: int) -> Surface:
    sheet = Sheet(pictures, (400, 400))
    sheet.draw(panel(BRASS, (320, 320), ENERGY), (200, 200))
    sheet.draw(shadowed(icon("confirm", 150, ENERGY), 0, ENERGY, 16), (200, 140))
    sheet.draw(words(say("race.solved"), 48, METAL, fit=280), (200, 250))
    sheet.draw(words(say("results.seconds", seconds=ms / 1000), 40, fit=280), (200, 308))
    return sheet.surface


def _draw_time_used(canvas: Canvas, clock: FRect, race_clock: RaceClock) -> None:
    minutes, seconds = divmod(int(race_clock.used_ms // 1000), 60)
    canvas.draw(
        words(f"{minutes}:{seconds:02}", 72, "#fff3d0", fit=300), (clock.centerx, clock.y + 46)
    )
    note = say("race.unhurried" if race_clock.relaxed else "race.unflipped")
    canvas.draw(words(note, 24, BRASS.soft, fit=310), (clock.centerx, clock.y + 98))


def _draw_rival(canvas: Canvas, rect: FRect, race_clock: RaceClock, seat: int, who: Seat) -> None:
    _draw_name_plate(canvas, rect, seat, who)
    if (ms := race_clock.solved_ms(seat)) is not None:
        status = solved_in(ms, 26)
    elif seat in race_clock.later:
        status = words(say("race.later"), 26, BRASS.soft, fit=240)
    elif not race_clock.ms:
        status = words(say("enigma.status.waiting"), 26, BRASS.soft, fit=240)
    elif race_clock.is_out(seat):
        status = row(icon("close", 24, ALERT), words(say("race.out"), 26, "#ffb4a8", fit=210))
    else:
        lit = int(race_clock.progress(seat) * _PROGRESS_PIPS)
        lamps = tuple(
            seat_colour(canvas, seat) if index < lit else "" for index in range(_PROGRESS_PIPS)
        )
        status = row(words(say("race.solving"), 26, BRASS.soft, fit=104), pips((132, 20), lamps))
    canvas.draw(status, (rect.x + 100, rect.y + 78), "left")


@cached_draw
def _draw_name_plate(canvas: Canvas, rect: FRect, seat: int, who: Seat) -> None:
    canvas.draw(panel(BRASS, rect.size), rect.center)
    canvas.draw(portrait(seat, who, 76), (rect.x + 52, rect.centery))
    level = canvas.draw(level_tag(who, BRASS.soft), (rect.right - 18, rect.y + 36), "right")
    name = words(who.shown_name, 30, fit=level.x - rect.x - 106)
    canvas.draw(name, (rect.x + 100, rect.y + 36), "left")
