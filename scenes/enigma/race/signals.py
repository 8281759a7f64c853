"""What a race shows at a workbench itself: the flip, the running sand and a solution's time."""

import math

from pygame import FRect, Surface

from game.base.text import Phrase, phrase, say
from game.enigma.race_clock import RaceClock
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import METAL, row, sentence, words
from scenes.draw.motion import progress_between
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.enigma.race.live import LiveRace, Runner
from scenes.kit.controls import around
from scenes.kit.panels import box, panel
from scenes.kit.players import seat_colour, symbol
from scenes.kit.skin import ALERT, BRASS, ENERGY
from scenes.puzzles import hourglass

_FLIP_NOTICE_SECONDS = 3
_SAND_BAR = 14
_URGENT = ("#b8241e", "#5c0e12")


def flip_news(live_race: LiveRace, seat: int) -> Phrase | None:
    """Return who flipped the glass, for a few seconds after they did."""
    clock, timing = live_race.clock, live_race.clock.table.timing
    if (
        clock.flipper is None
        or timing.is_relaxed(seat)
        or _since_flip(clock) >= _FLIP_NOTICE_SECONDS
    ):
        return None
    return phrase("race.flip", name=live_race.host.name_of(clock.flipper), count=timing.sand[seat])


def _since_flip(clock: RaceClock) -> float:
    return (clock.ms - (clock.flipped_ms or 0)) / 1000


def draw_flip(canvas: Canvas, prompt: FRect, live_race: LiveRace, seat: int) -> None:
    """Say who flipped the glass, in the prompt's place, so that the puzzle stays in view."""
    clock, news = live_race.clock, flip_news(live_race, seat)
    if news and clock.flipper is not None:
        canvas.draw(panel(BRASS, prompt.size, seat_colour(canvas, clock.flipper)), prompt.center)
        line = row(symbol(clock.flipper, 52), sentence(news, 44, fit=prompt.width - 220), gap=14)
        canvas.draw(line, (prompt.centerx + 48, prompt.centery))
        glass = around((prompt.x + 72, prompt.centery + 8), (76, prompt.height + 40))
        hourglass.draw_hourglass_in(canvas, glass, 1, _since_flip(clock), False, 0)


def draw_sand(canvas: Canvas, bench: FRect, race_clock: RaceClock, seat: int) -> None:
    """Draw a seat's own sand along the top of its bench, and its last seconds in a corner."""
    sand = race_clock.sand_of([seat])
    urgent = sand.is_urgent
    if (left := sand.share) is not None:
        bar = FRect(bench.x + 40, bench.y - 2, bench.width - 80, _SAND_BAR)
        canvas.draw(box(bar.size, 5, "#04101a"), bar.center)
        with canvas.clipped(around(bar.center, (bar.width * left, bar.height))):
            canvas.draw(box(bar.size, 5, ALERT if urgent else ("#ffe9a0", "#e0a040")), bar.center)
    if urgent:
        corner = bench.right - 48, bench.bottom - 48
        canvas.draw(box((112, 112), 56, _URGENT, "#ffd0c8", 4), corner)
        canvas.draw(words(str(math.ceil(sand.seconds or 0)), 84, "#fff3d0", fit=96), corner)


def draw_triumph(canvas: Canvas, tray: FRect, runner: Runner) -> None:
    if runner.solved_ms is not None:
        alpha = progress_between(runner.seconds_done, 0, 0.2)
        canvas.draw(_triumph(runner.solved_ms, tray.width > tray.height), tray.center, alpha=alpha)


@picture
def _triumph(pictures: PictureCache, ms: int, wide: bool) -> Surface:
    size = (560, 190) if wide else (320, 320)
    tick, (x, y) = ((120, 95), (380, 66)) if wide else ((160, 100), (160, 210))
    sheet = Sheet(pictures, size)
    sheet.draw(panel(BRASS, size, ENERGY), sheet.rect.center)
    sheet.draw(shadowed(icon("confirm", 150, ENERGY), 0, ENERGY, 16), tick)
    sheet.draw(words(say("race.solved"), 48, METAL, fit=280), (x, y))
    sheet.draw(words(say("results.seconds", seconds=ms / 1000), 40, fit=280), (x, y + 58))
    return sheet.surface
