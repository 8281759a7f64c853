"""Every seat's score after each round, with the review's decisions marked on it."""

import math
from collections.abc import Sequence
from itertools import groupby

from pygame import FRect, Surface

from game.match.match import AnyMatch, Moment
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit.charts import draw_scale
from scenes.kit.panels import box, disc, recess
from scenes.kit.players import seat_colour, symbol
from scenes.kit.skin import Skin
from scenes.theme import CREAM, GILT, GOLD, INK, TypeSize
from scenes.ui import Node

_MOST_LABELS = 8
_SEAT_SHIFT = 5  # offsets each seat's line, so that equal scores do not hide each other


class ScoreChart(Node):
    """The plot, with a numbered mark at each of the review's entries."""

    def __init__(
        self, match: AnyMatch, moments: Sequence[Moment], marked: Sequence[Moment], skin: Skin
    ) -> None:
        super().__init__(grow=1)
        self._skin, self._marked = skin, marked
        self._rounds = [list(each) for _, each in groupby(moments, lambda moment: moment.round)]
        self._scores = (*(each[0].scores for each in self._rounds), match.result.scores)

    def paint(self, canvas: Canvas) -> None:
        frame = self.rect
        plot = FRect(frame.x + 72, frame.y + 36, frame.width - 116, frame.height - 110)
        canvas.draw(recess(self._skin, frame.size), frame.center)
        step = math.ceil(max(1, *self._scores[-1]) / _MOST_LABELS)
        top = step * math.ceil(max(1, *self._scores[-1]) / step)
        self._draw_axes(canvas, plot, range(0, top + 1, step))
        canvas.draw(_score_lines(plot.size, self._scores, top), plot.center)
        next_badge_x = 0.0
        for index, moment in enumerate(self._marked):
            x = plot.x + plot.width * self._x_fraction(moment)
            canvas.draw(box((2, plot.height), 0, GOLD, opacity=0.5), (x, plot.centery))
            next_badge_x = (x := max(x, next_badge_x)) + 38
            number = words(str(index + 1), TypeSize.CAPTION, INK)
            canvas.draw(disc(number, 36, GILT, CREAM), (x, plot.y - 8))

    def _x_fraction(self, moment: Moment) -> float:
        """Return a move's place along the x axis, from 0 to 1. All rounds are equally wide."""
        index, moments = next(each for each in enumerate(self._rounds) if moment in each[1])
        return (index + (moments.index(moment) + 0.5) / len(moments)) / len(self._rounds)

    def _draw_axes(self, canvas: Canvas, plot: FRect, ticks: range) -> None:
        soft, rounds = self._skin.soft, len(self._rounds)
        draw_scale(canvas, plot, list(map(str, ticks)), soft, plot.x - self.rect.x)
        for each in range(rounds, 0, -math.ceil(rounds / _MOST_LABELS)):
            x = plot.x + plot.width * each / rounds
            canvas.draw(words(str(each), 24, soft), (x, plot.bottom + 42))


@picture
def _score_lines(
    pictures: PictureCache, size: Size, scores: tuple[tuple[int, ...], ...], top: int
) -> Surface:
    sheet = Sheet(pictures, (size[0] + 64, size[1] + 64))
    seats, rounds = len(scores[0]), len(scores) - 1
    for seat in range(seats):
        shift = 32 + _SEAT_SHIFT * (seat - (seats - 1) / 2)
        points = [
            (shift + size[0] * index / max(1, rounds), shift + size[1] * (1 - each[seat] / top))
            for index, each in enumerate(scores)
        ]
        path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        sheet.shapes(svg.stroke(path, seat_colour(sheet, seat), 5))
        for point in points[: 0 : -math.ceil(max(1, rounds) / _MOST_LABELS)]:
            sheet.draw(symbol(seat, 34), point)
    return sheet.surface
