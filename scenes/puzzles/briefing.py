"""What stands in for a puzzle until the player is ready: its rule, its controls and the aim."""

from typing import NamedTuple

from pygame import Vector2

from game.base.text import say
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import soft_oval
from scenes.draw.lettering import GOLD, METAL, paragraph, words
from scenes.draw.pictures import Picture
from scenes.kit.skin import BRASS
from scenes.puzzles.layout import Layout


class Briefing(NamedTuple):
    heading: Picture  # above the puzzle's rule
    icon: str  # this and the rest describe the mode, in the tray
    title: str
    aim: str


def animation_point(layout: Layout) -> Vector2:
    """Return the middle of the space that a briefing leaves for an animation or a countdown."""
    return layout.bench.center + Vector2(0, 52)


def draw_briefing(canvas: Canvas, layout: Layout, kind: str, briefing: Briefing) -> None:
    tray, (x, y) = layout.tray, layout.bench.center
    canvas.draw(soft_oval((1000, 760), "#02090e", 0.9), (x, y))
    canvas.draw(briefing.heading, (x, y - 326))
    rule = paragraph(say(f"bench.{kind}.rule"), 32, 960, centred=True, height=140)
    canvas.draw(rule, (x, y - 192))
    how = paragraph(say(f"bench.{kind}.how"), 26, 960, BRASS.soft, centred=True, height=140)
    canvas.draw(how, (x, y + 310))
    canvas.draw(icon(briefing.icon, 96, GOLD), (tray.centerx, tray.y + 130))
    canvas.draw(words(briefing.title, 40, METAL, fit=tray.width - 48), (tray.centerx, tray.y + 230))
    aim = paragraph(briefing.aim, 26, tray.width - 64, centred=True, height=360)
    canvas.draw(aim, (tray.centerx, tray.y + 280), "top")
