"""Replays a race's times side by side, for racers who solved one after another."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.seats import Seat
from game.enigma.table import Table
from scenes import theme
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import row, words
from scenes.draw.pictures import Picture
from scenes.kit.panels import box
from scenes.kit.players import seat_colour, symbol
from scenes.kit.skin import BRASS
from scenes.puzzles.hourglass import GlassState
from scenes.puzzles.sand import hourglass
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Aligned,
    Child,
    Column,
    Headline,
    Image,
    Node,
    Painted,
    Panel,
    Paragraph,
    Row,
    Text,
)

SECONDS = 4.5
_OVERRUN = 1.06  # the track is this much longer than the race


def photo_finish(
    table: Table, seats: Sequence[Seat], progress: Callable[[], float], button: Child
) -> Node:
    """Return the panel for a race that has ended. `progress` goes from 0 to 1 as it is replayed."""
    replay = _Replay(table, progress)
    lanes = (_lane(replay, seat, seats[seat].shown_name) for seat in table.order)
    key = say("finish.key" if replay.timed_deadlines else "finish.relaxed")
    column = Column(
        Headline(say("finish.heading")),
        Row(
            Column(*lanes, gap=Gap.WIDE, pack=Align.CENTRE, grow=3),
            hourglass(replay.glass, grow=1),
            gap=Gap.WIDE,
            grow=1,
        ),
        Paragraph(key, TypeSize.CAPTION, BRASS.soft, align=Align.CENTRE),
        Aligned(button, height=Height.BUTTON),
    )
    return Panel(column, ornate=True, padding=Gap.LOOSE, most_width=Width.WIDE_DIALOG)


def _lane(replay: "_Replay", seat: int, name: str) -> Node:
    mark = Image(symbol(seat, IconSize.USUAL), width=IconSize.USUAL)
    verdict = Painted(partial(replay.paint_verdict, seat), grow=1)
    return Column(
        Row(mark, Text(name, TypeSize.LARGE, grow=1), verdict, gap=Gap.TIGHT),
        Painted(partial(replay.paint_track, seat), height=Height.PILL),
        gap=Gap.TIGHT,
    )


class _Replay:
    def __init__(self, table: Table, progress: Callable[[], float]) -> None:
        timing, holdings = table.timing, table.holdings
        self._table, self._progress = table, progress
        self._flip_ms = timing.flip_ms(holding.ms for holding in holdings.values())
        self._deadlines = {seat: timing.deadline_ms(seat, self._flip_ms) for seat in holdings}
        self.timed_deadlines = [self._deadlines[s] for s in holdings if not timing.is_relaxed(s)]
        counted = [holding.ms or 0 for holding in holdings.values() if holding.succeeded]
        self._length = _OVERRUN * max([1000, *self.timed_deadlines, *counted])

    def glass(self) -> GlassState:
        left, since_flip = None, 0.0
        if self.timed_deadlines and (flip_ms := self._flipped_ms) is not None:
            left = max(0, 1 - (self._ms - flip_ms) / max(1, max(self.timed_deadlines) - flip_ms))
            since_flip = (self._ms - flip_ms) / self._length * SECONDS + (self._progress() == 1)
        return GlassState(left, self._ms / 1000, since_flip)

    def paint_track(self, seat: int, canvas: Canvas, track: FRect) -> None:
        ms, deadline = self._table.holdings[seat].ms, self._deadlines[seat]
        canvas.draw(box(track.size, Gap.TIGHT, BRASS.recess, BRASS.button[1]), track.center)
        if self._flipped_ms is not None and not self._table.timing.is_relaxed(seat):
            sand = box(track.size, Gap.TIGHT, theme.GOLD, opacity=0.4)
            self._fill(canvas, track, self._flipped_ms, deadline, sand)
        run = box((track.width, track.height / 2), Gap.HAIR, seat_colour(canvas, seat))
        self._fill(canvas, track, 0, min(self._ms, deadline if ms is None else ms), run)

    def paint_verdict(self, seat: int, canvas: Canvas, rect: FRect) -> None:
        holding, deadline = self._table.holdings[seat], self._deadlines[seat]
        ms, size = holding.ms, TypeSize.BODY
        if holding.succeeded and ms is not None:
            is_due, mark, colour = self._ms >= ms, "confirm", theme.ENERGY
            text = say("race.solved_in", seconds=ms / 1000)
        else:
            is_due, mark, colour = self._ms >= deadline or self._progress() == 1, "close", theme.BAD
            late = (
                "" if ms is None else say("finish.late", seconds=max(0.1, (ms - deadline) / 1000))
            )
            text = late or say("finish.unsolved")
        if is_due:
            said = words(text, size, colour, fit=rect.width - IconSize.USUAL)
            canvas.draw(row(icon(mark, size, colour), said), rect.midright, "right")

    @property
    def _ms(self) -> float:
        return self._progress() * self._length

    @property
    def _flipped_ms(self) -> int | None:
        return self._flip_ms if self._flip_ms is not None and self._ms >= self._flip_ms else None

    def _fill(self, canvas: Canvas, track: FRect, start: float, end: float, bar: Picture) -> None:
        """Paint the part of a track's bar that lies between two times."""
        left, right = (track.width * min(1, ms / self._length) for ms in (start, end))
        with canvas.clipped(FRect(track.x + left, track.y, right - left, track.height)):
            canvas.draw(bar, track.center)
