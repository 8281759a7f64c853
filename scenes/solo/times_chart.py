"""A bar chart of solving times."""

import math
from collections.abc import Sequence

from pygame import FRect, Surface

from game.base.text import say
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit.charts import draw_scale
from scenes.kit.skin import BRASS
from scenes.kit.stars import star
from scenes.theme import DEEP_ENERGY, ENERGY, GILT, GOLD

BARS = 20
_LINES = 3


def draw_chart(canvas: Canvas, area: FRect, times: Sequence[int], best: int, goal: int) -> None:
    """Draw a bar for each time in ms, a star on the best, and the goal as a dashed line."""
    plot = FRect(area.x + 84, area.y + 24, area.width - 104, area.height - 68)
    step = 5000 * math.ceil(max(*times, goal) * 1.1 / _LINES / 5000)
    top = step * _LINES
    shares = tuple(ms / top for ms in times)
    starred = times.index(best) if best in times else None
    labels = [say("setup.seconds", seconds=step * line // 1000) for line in range(_LINES + 1)]
    draw_scale(canvas, plot, labels, BRASS.soft, plot.x - area.x)
    canvas.draw(_plot(plot.size, shares, starred, goal / top), plot.center)
    if starred is not None:
        x = plot.x + plot.width / BARS * (starred + 0.5)
        canvas.draw(star(30), (x, plot.bottom - plot.height * shares[starred] - 18))
    order = words(say("arcade.scores.order"), 22, BRASS.soft, Typeface.BODY, plot.width / 2)
    canvas.draw(order, (plot.x, plot.bottom + 26), "left")
    key = words(
        say("arcade.scores.goal", seconds=goal // 1000), 22, GOLD, Typeface.BODY, plot.width / 2
    )
    canvas.draw(key, (plot.right, plot.bottom + 26), "right")


@picture
def _plot(
    pictures: PictureCache, size: Size, shares: tuple[float, ...], starred: int | None, goal: float
) -> Surface:
    (width, height), pitch = size, size[0] / BARS

    def bar(index: int, share: float) -> str:
        tall = max(4, height * share)
        edge = svg.rounded_box(pitch * (index + 0.15), height - tall, pitch * 0.7, tall, 4)
        return svg.fill(edge, GILT if index == starred else (ENERGY, DEEP_ENERGY))

    return Sheet(pictures, size).shapes(
        *(bar(index, share) for index, share in enumerate(shares)),
        svg.stroke(f"M0 {height * (1 - goal)}H{width}", GOLD, 2.5, dashed=True),
    )
