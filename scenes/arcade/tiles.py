"""How a pack and a level look in a menu."""

from pygame import FRect

from game.arcade.ladder import Standing
from game.enigma.puzzles import Puzzle
from game.text import say
from scenes.arcade import ornaments
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import greyed, tinted
from scenes.draw.lettering import GOLD, METAL, TEXT, words
from scenes.enigma.furniture import chamber_badge, medallion
from scenes.kit.skin import ALERT, BRASS


def draw_pack(canvas: Canvas, rect: FRect, standing: Standing, rung: int | None) -> None:
    mark = words(str(rung), 32, METAL) if rung else icon("puzzles", 32, GOLD)
    if standing.missing:
        mark = icon("lock", 30, BRASS.soft)
    y, ink = rect.centery - 2, BRASS.soft if standing.missing else TEXT
    canvas.draw(medallion(mark, 66), (rect.x + 48, y))
    stars = ornaments.star_count(standing.earned, standing.possible, 26)
    count = canvas.draw(stars, (rect.right - 20, y), "right", 0.5 if standing.missing else 1)
    title = words(standing.pack.title, 30, ink, fit=count.x - rect.x - 108)
    canvas.draw(title, (rect.x + 96, y), "left")


def draw_skipped(canvas: Canvas, rect: FRect, number: int) -> None:
    canvas.draw(medallion(icon("close", 30, ALERT), 66), (rect.x + 48, rect.centery - 2))
    label = words(say("arcade.packs.bad", number=number), 30, "#ffb4a8", fit=rect.width - 120)
    canvas.draw(label, (rect.x + 96, rect.centery - 2), "left")


def draw_level(
    canvas: Canvas, rect: FRect, puzzle: Puzzle, name: str, stars: int, locked: bool
) -> None:
    """It is laid out for a height of 300, and shrinks with the rectangle."""
    unit, x = rect.height / 300, rect.centerx
    badge = chamber_badge(puzzle.kind, round(128 * unit))
    canvas.draw(tinted(greyed(badge), opacity=0.6) if locked else badge, (x, rect.y + 84 * unit))
    label = words(name, round(30 * unit), BRASS.soft if locked else TEXT, fit=rect.width - 28)
    canvas.draw(label, (x, rect.y + 174 * unit))
    canvas.draw(
        ornaments.grade_pips(puzzle.known_grade, round(104 * unit)), (x, rect.y + 206 * unit)
    )
    below = icon("lock", 44, BRASS.soft) if locked else ornaments.star_row(stars, round(48 * unit))
    canvas.draw(below, (x, rect.y + 250 * unit))
