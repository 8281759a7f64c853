"""What stands in for a puzzle until the player is ready: its rule, its controls and the aim."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.base.text import say
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import soft_oval
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, words
from scenes.draw.pictures import Picture
from scenes.kit.skin import BRASS
from scenes.puzzles.benches.tray import is_wide
from scenes.puzzles.layout import Layout

_LEAST_HEIGHT = 840  # of a bench


class Briefing(NamedTuple):
    heading: Picture  # above the puzzle's rule
    icon: str  # this and the rest describe the mode, in the tray
    title: str
    aim: str


def animation_point(layout: Layout) -> Vector2:
    """Return the middle of the space that a briefing leaves for an animation or a countdown."""
    return layout.bench.center + Vector2(0, 52)


def draw_briefing(canvas: Canvas, layout: Layout, kind: str, briefing: Briefing) -> None:
    x, y = layout.bench.center
    spread = min(1.25, layout.bench.height / _LEAST_HEIGHT)  # a high bench has larger text
    canvas.draw(soft_oval((1000, 760 * spread), "#02090e", 0.9), (x, y))
    canvas.draw(briefing.heading, (x, y - 326 * spread))
    # The lower text is narrower, to stay clear of the gears in the bench's corners.
    texts = ("rule", 32, 960, TEXT, -192), ("how", 26, 720, BRASS.soft, 310)
    for key, size, width, colour, down in texts:
        text = say(f"bench.{kind}.{key}")
        lines = paragraph(text, size * spread, width, colour, centred=True, height=150 * spread)
        canvas.draw(lines, (x, y + down * spread))
    _draw_aim(canvas, layout.tray, briefing)


def _draw_aim(canvas: Canvas, tray: FRect, briefing: Briefing) -> None:
    """Draw the mode's icon and name, with its aim beneath them, or in a wide tray beside them."""
    if is_wide(tray):
        emblem = Vector2(tray.x + 176, tray.centery - 36)
        aim = paragraph(briefing.aim, 30, tray.width - 390, height=tray.height - 40)
        canvas.draw(aim, (tray.x + 350, tray.centery), "left")
    else:
        emblem = Vector2(tray.centerx, tray.y + 130)
        aim = paragraph(briefing.aim, 26, tray.width - 64, centred=True, height=360)
        canvas.draw(aim, (tray.centerx, tray.y + 280), "top")
    canvas.draw(icon(briefing.icon, 96, GOLD), emblem)
    canvas.draw(words(briefing.title, 40, METAL, fit=312), emblem + Vector2(0, 100))
