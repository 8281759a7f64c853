"""Replays a race's times side by side, for racers who solved one after another."""

from pygame import FRect

from game.base.text import say
from game.core.seats import Seat
from game.enigma.table import Table
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, row, words
from scenes.draw.pictures import Picture
from scenes.enigma.race.panels import solved_in
from scenes.kit.controls import around
from scenes.kit.panels import box, panel
from scenes.kit.players import name_tag, seat_colour
from scenes.kit.skin import ALERT, BRASS
from scenes.puzzles.hourglass import draw_hourglass

SECONDS = 4.5
_LANE = 132
_TRACK_WIDTH = 620


def frame_in(area: FRect) -> FRect:
    return around(area.center, (1060, 860))


def draw_photo_finish(
    canvas: Canvas, area: FRect, table: Table, seats: tuple[Seat, ...], progress: float, now: float
) -> None:
    frame, timing = frame_in(area), table.timing
    times = {seat: holding.ms for seat, holding in table.holdings.items()}
    flip_ms = timing.flip_ms(times.values())
    deadlines = {seat: timing.deadline_ms(seat, flip_ms) for seat in times}
    real = [ms for seat, ms in deadlines.items() if not timing.is_relaxed(seat)]
    counted = [
        ms for seat, ms in times.items() if ms is not None and table.holdings[seat].succeeded
    ]
    length = 1.06 * max([1000, *real, *counted])
    clock = progress * length

    canvas.draw(panel(BRASS, frame.size, ornate=True), frame.center)
    canvas.draw(words(say("finish.heading"), 56, METAL, fit=900), (frame.centerx, frame.y + 66))
    left, since_flip = None, 0.0
    if real and flip_ms is not None and clock >= flip_ms:
        left = max(0, 1 - (clock - flip_ms) / max(1, max(real) - flip_ms))
        since_flip = (clock - flip_ms) / length * SECONDS + (progress == 1)
    draw_hourglass(canvas, (frame.right - 190, frame.y + 400), left, since_flip, False, now)
    key = words(say("finish.key" if real else "finish.relaxed"), 22, BRASS.soft, Face.BODY, 960)
    canvas.draw(key, (frame.centerx, frame.bottom - 148))

    top = frame.y + 410 - _LANE * len(seats) / 2
    for place, seat in enumerate(table.order):
        track = FRect(frame.x + 44, top + _LANE * place + 68, _TRACK_WIDTH, 36)
        ms, deadline = times[seat], deadlines[seat]
        ran = min(clock, deadline if ms is None else ms)
        canvas.draw(
            name_tag(seat, seats[seat].shown_name, 34, Face.DISPLAY, 280),
            (track.x, track.y - 32),
            "left",
        )
        canvas.draw(box(track.size, 8, BRASS.recess, "#2c4c5a"), track.center)
        if flip_ms is not None and clock >= flip_ms and not timing.is_relaxed(seat):
            _fill(
                canvas,
                track,
                flip_ms / length,
                deadline / length,
                box(track.size, 8, GOLD, opacity=0.4),
            )
        _fill(canvas, track, 0, ran / length, box((track.width, 18), 6, seat_colour(canvas, seat)))
        if table.holdings[seat].succeeded and ms is not None and clock >= ms:
            canvas.draw(solved_in(ms, 28), (track.right, track.y - 30), "right")
        elif not table.holdings[seat].succeeded and (clock >= deadline or progress == 1):
            verdict = (
                say("finish.unsolved") if ms is None else say("finish.late", seconds=ms / 1000)
            )
            label = row(icon("close", 24, ALERT), words(verdict, 28, "#ffb4a8", fit=290))
            canvas.draw(label, (track.right, track.y - 30), "right")


def _fill(canvas: Canvas, track: FRect, start: float, end: float, sprite: Picture) -> None:
    part = FRect(
        track.x + track.width * start, track.y, track.width * (min(1, end) - start), track.height
    )
    with canvas.clipped(part):
        canvas.draw(sprite, track.center)
