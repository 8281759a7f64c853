"""The scale of a chart."""

import math
from collections.abc import Sequence

from pygame import FRect

from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.kit.panels import box
from scenes.theme import Gap, TypeSize


def draw_scale(
    canvas: Canvas, plot: FRect, labels: Sequence[str], colour: str, room: float
) -> None:
    """Rule a plot from its foot to its top, with a label in the `room` left of each line.

    A low plot leaves out some of the lines, so that their labels do not touch.
    """
    every = math.ceil(TypeSize.BODY * (len(labels) - 1) / max(1, plot.height))
    for index, label in list(enumerate(labels))[::every]:
        y = plot.bottom - plot.height * index / (len(labels) - 1)
        canvas.draw(box((plot.width, 1.5), 0, colour, opacity=0.25), (plot.centerx, y))
        figure = words(label, TypeSize.CAPTION, colour, Typeface.BODY, room - Gap.NARROW)
        canvas.draw(figure, (plot.x - Gap.NARROW, y), "right")
