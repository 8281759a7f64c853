"""What a racer is told: whose race it is, what is at stake, and how the sand works."""

import math

from pygame.typing import Point

from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import METAL, words
from scenes.draw.motion import progress_between


def draw_countdown(canvas: Canvas, centre: Point, seconds_left: float) -> None:
    figure = shadowed(words(str(math.ceil(seconds_left)), 220, METAL), 6)
    fade = 1 - 0.8 * progress_between(-seconds_left % 1, 0.6, 1)
    canvas.draw(figure, centre, alpha=fade)
