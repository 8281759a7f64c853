"""The right column of a race: the hourglass, the seconds and the rivals."""

import math

from pygame import FRect

from game.enigma.race import RELAXED_SECONDS
from game.seats import Seat
from game.text import say
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, row, words
from scenes.draw.studio import Picture
from scenes.enigma import hourglass
from scenes.enigma.furniture import badge, pips
from scenes.enigma.heat import Heat
from scenes.kit.panels import panel
from scenes.kit.players import COLOURS, level_tag
from scenes.kit.skin import ALERT, BRASS, ENERGY

WARNING_SECONDS = 10
_LIMIT_NOTICE_SECONDS = 30
_RIVAL_HEIGHT = 112
_PROGRESS_PIPS = 6


def draw_race_column(
    canvas: Canvas, column: FRect, heat: Heat, seats: tuple[Seat, ...], racing: bool, now: float
) -> None:
    seconds_left = max(0, heat.deadline_ms - heat.ms) / 1000
    urgent = racing and seconds_left <= WARNING_SECONDS
    left, since_flip = None, 0.0
    if heat.flipped_ms is not None:
        left = min(1, seconds_left / max(1, heat.table.timing.sand[heat.seat]))
        since_flip = (heat.ms - heat.flipped_ms) / 1000
    hourglass.draw_hourglass(
        canvas, (column.centerx, column.y + 260), left, since_flip, urgent, now
    )

    clock = FRect(column.x, column.y + 532, column.width, 124)
    canvas.draw(panel(BRASS, clock.size, "#e8281c" if urgent else "", ornate=True), clock.center)
    relaxed = heat.table.timing.sand[heat.seat] >= RELAXED_SECONDS
    if relaxed or (left is None and seconds_left > _LIMIT_NOTICE_SECONDS):
        minutes, seconds = divmod(int(heat.used_ms // 1000), 60)
        key = "race.unhurried" if relaxed else "race.unflipped"
        _draw_reading(canvas, clock, f"{minutes}:{seconds:02}", key, BRASS.soft)
    else:
        colour = "#ffb4a8" if urgent else GOLD
        _draw_reading(canvas, clock, str(math.ceil(seconds_left)), "race.seconds_left", colour)

    rivals = (seat for seat in heat.table.order if seat != heat.seat)
    for index, seat in enumerate(rivals):
        top = clock.bottom + 16 + index * (_RIVAL_HEIGHT + 12)
        _draw_rival(
            canvas, FRect(column.x, top, column.width, _RIVAL_HEIGHT), heat, seat, seats[seat]
        )


def solved_in(ms: int, size: float) -> Picture:
    text = words(say("race.solved_in", seconds=ms / 1000), size, ENERGY, fit=size * 8)
    return row(icon("confirm", size, ENERGY), text)


def _draw_reading(canvas: Canvas, clock: FRect, figure: str, key: str, colour: str) -> None:
    canvas.draw(words(figure, 72, "#fff3d0", fit=300), (clock.centerx, clock.y + 46))
    canvas.draw(words(say(key), 24, colour, fit=310), (clock.centerx, clock.y + 98))


def _draw_rival(canvas: Canvas, rect: FRect, heat: Heat, seat: int, who: Seat) -> None:
    canvas.draw(panel(BRASS, rect.size), rect.center)
    canvas.draw(badge(seat, 76), (rect.x + 52, rect.centery))
    level = canvas.draw(level_tag(who, BRASS.soft), (rect.right - 18, rect.y + 36), "right")
    name = words(who.name, 30, fit=level.x - rect.x - 106)
    canvas.draw(name, (rect.x + 100, rect.y + 36), "left")
    if (ms := heat.solved_ms(seat)) is not None:
        status = solved_in(ms, 26)
    elif seat in heat.later:
        status = words(say("race.later"), 26, BRASS.soft, fit=240)
    elif heat.is_out(seat):
        status = row(icon("close", 24, ALERT), words(say("race.out"), 26, "#ffb4a8", fit=210))
    else:
        lit = int(heat.progress(seat) * _PROGRESS_PIPS)
        lamps = tuple(COLOURS[seat] if index < lit else "" for index in range(_PROGRESS_PIPS))
        status = row(words(say("race.solving"), 26, BRASS.soft, fit=104), pips((132, 20), lamps))
    canvas.draw(status, (rect.x + 100, rect.y + 78), "left")
