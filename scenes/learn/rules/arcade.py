"""The illustrations of the arcade modes."""

from game.arcade.attack import TOP_MULTIPLIER
from game.base.text import say
from game.puzzles import GRADES, KINDS
from scenes.arcade.ornaments import grade_pips, star_row
from scenes.draw.art import icon
from scenes.draw.effects import lifted, pool
from scenes.draw.lettering import GOLD, METAL, TEXT, words
from scenes.kit.frames import chamber_badge, medallion
from scenes.kit.panels import box, panel, pill
from scenes.kit.skin import BRASS, ENERGY, GILT, INK
from scenes.learn.rules.plate import Plate
from scenes.puzzles.hourglass import draw_hourglass

_RUN_SECONDS = 8


def practice(plate: Plate) -> None:
    for index, kind in enumerate(KINDS):
        x = 250 * (index - 1.5)
        plate.put(chamber_badge(kind, 200), x, -190)
        plate.put(words(say(f"chamber.{kind}"), 36, METAL, fit=230), x, -54)
    plate.put(panel(BRASS, (1000, 280), ornate=True), 0, 200)
    plate.put(words(say("plate.arcade.grades"), 36, GOLD, fit=900), 0, 112)
    for index, grade in enumerate(GRADES):
        plate.put(words(str(grade), 84, TEXT), 188 * (index - 2), 208)
        plate.put(grade_pips(grade, 150), 188 * (index - 2), 280)


def attack(plate: Plate) -> None:
    left = 0.7 - 0.4 * (plate.now / _RUN_SECONDS % 1)
    draw_hourglass(plate.canvas, plate.at(340, -20), left, _RUN_SECONDS, False, plate.now)
    plate.label("arcade.pours", 340, 310)
    kinds = list(KINDS)
    for index in range(TOP_MULTIPLIER):
        x, y = -420 + 92 * index, 280 - 140 * index
        plate.put(chamber_badge(kinds[index % len(kinds)], 136), x, y)
        plate.put(pill(words(f"×{index + 1}", 44, INK), GILT, "#fff8dc", 64), x + 136, y + 22)


def ladder(plate: Plate) -> None:
    for stars, pace in ((3, "quick"), (2, "steady"), (1, "solved")):
        y = 250 * (2 - stars)
        plate.put(panel(BRASS, (980, 220), GOLD if stars == 3 else "", ornate=True), 0, y)
        plate.put(lifted(star_row(stars, 130)), -230, y)
        plate.put(words(say(f"plate.arcade.{pace}"), 42, TEXT, fit=420), 240, y)


def daily(plate: Plate) -> None:
    plate.put(pool((800, 700), ENERGY, 0.3), 0, -150)
    plate.put(medallion(icon("calendar", 190, GOLD), 360), 0, -180)
    plate.put(box((750, 8), 4, BRASS.rim), 0, 170)
    for index, (kind, stars) in enumerate(zip(KINDS, (3, 2, 3, 0), strict=True)):
        x = 250 * (index - 1.5)
        plate.put(chamber_badge(kind, 180), x, 170)
        plate.put(star_row(stars, 56), x, 306)
