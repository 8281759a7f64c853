"""The nodes that show sand: an hourglass, and a solver's own gauge along the top of a bench."""

import math
from collections.abc import Callable
from functools import partial
from typing import Unpack

from pygame import FRect

from game.puzzles.session import Sand
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import words
from scenes.draw.rects import around
from scenes.kit.panels import box
from scenes.puzzles.hourglass import GlassState, draw_hourglass_in
from scenes.theme import BenchSize, Gap, Height, IconSize
from scenes.ui import Node, Options, Painted


def hourglass(read: Callable[[], GlassState], **options: Unpack[Options]) -> Node:
    """Return an hourglass that is as large as its room allows, and is read anew in every frame."""
    return Painted(lambda canvas, room: draw_hourglass_in(canvas, room, read()), **options)


def sand_gauge(read: Callable[[], Sand]) -> Node:
    """Return a layer for `Surroundings.over_board`, with the last seconds in its corner."""
    return Painted(partial(_paint, read))


def _paint(read: Callable[[], Sand], canvas: Canvas, board: FRect) -> None:
    sand = read()
    if sand.share is not None:
        bar = around(board.midtop, (board.width - 2 * Gap.LOOSE, Height.METER)).move(0, Gap.HAIR)
        fill = theme.ALERT if sand.is_urgent else theme.GILT
        canvas.draw(box(bar.size, Gap.HAIR, theme.NIGHT), bar.center)
        with canvas.clipped(around(bar.center, (bar.width * sand.share, bar.height))):
            canvas.draw(box(bar.size, Gap.HAIR, fill), bar.center)
    if sand.is_urgent and sand.seconds is not None:
        size = IconSize.BADGE
        corner = board.right - size / 2, board.bottom - size / 2
        canvas.draw(box((size, size), size / 2, theme.ALERT_GROUND, theme.BAD, Gap.HAIR), corner)
        figure = str(math.ceil(sand.seconds))
        canvas.draw(
            words(figure, BenchSize.CLOCK_FIGURE, theme.CREAM, fit=size - Gap.USUAL), corner
        )
