"""The illustrations of the arcade modes."""

from game.arcade.attack import KIND_ORDER, TOP_MULTIPLIER
from game.arcade.daily import DAILY_KINDS
from game.base.text import say
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS
from scenes.arcade.ornaments import grade_pips
from scenes.draw.art import icon
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.lettering import words
from scenes.kit.frames import chamber_badge, medallion
from scenes.kit.panels import box, panel, pill
from scenes.kit.skin import BRASS
from scenes.kit.stars import star_row
from scenes.learn.rules.diagram import Diagram
from scenes.puzzles.hourglass import GlassState, draw_hourglass
from scenes.theme import CREAM, ENERGY, GILT, GOLD, INK, METAL, TEXT

_RUN_SECONDS = 8


def practice(diagram: Diagram) -> None:
    for index, kind in enumerate(KINDS):
        x = 1000 / len(KINDS) * (index - (len(KINDS) - 1) / 2)
        diagram.put(chamber_badge(kind, 200), x, -190)
        diagram.put(words(say(f"chamber.{kind}"), 36, METAL, fit=230), x, -54)
    diagram.put(panel(BRASS, (1000, 280), ornate=True), 0, 200)
    diagram.put(words(say("diagram.arcade.grades"), 36, GOLD, fit=900), 0, 112)
    for index, grade in enumerate(GRADES):
        diagram.put(words(str(grade), 84, TEXT), 188 * (index - 2), 208)
        diagram.put(grade_pips(grade, 150), 188 * (index - 2), 280)


def attack(diagram: Diagram) -> None:
    left = 0.7 - 0.4 * (diagram.now / _RUN_SECONDS % 1)
    draw_hourglass(diagram.canvas, diagram.at(340, -20), GlassState(left, diagram.now))
    diagram.label("arcade.pours", 340, 310)
    for index in range(TOP_MULTIPLIER):
        x, y = -420 + 92 * index, 280 - 140 * index
        diagram.put(chamber_badge(KIND_ORDER[index % len(KIND_ORDER)], 136), x, y)
        diagram.put(pill(words(f"×{index + 1}", 44, INK), GILT, CREAM, 64), x + 136, y + 22)


def ladder(diagram: Diagram) -> None:
    for stars, pace in ((3, "quick"), (2, "steady"), (1, "solved")):
        y = 250 * (2 - stars)
        diagram.put(panel(BRASS, (980, 220), GOLD if stars == 3 else "", ornate=True), 0, y)
        diagram.put(shadowed(star_row(stars, 130)), -230, y)
        diagram.put(words(say(f"diagram.arcade.{pace}"), 42, TEXT, fit=420), 240, y)


def daily(diagram: Diagram) -> None:
    diagram.put(soft_oval((800, 700), ENERGY, 0.3), 0, -150)
    diagram.put(medallion(icon("calendar", 190, GOLD), 360), 0, -180)
    diagram.put(box((750, 8), 4, BRASS.rim), 0, 170)
    for index, (kind, stars) in enumerate(zip(DAILY_KINDS, (3, 2, 3, 0), strict=True)):
        x = 250 * (index - 1.5)
        diagram.put(chamber_badge(kind, 180), x, 170)
        diagram.put(star_row(stars, 56), x, 306)
