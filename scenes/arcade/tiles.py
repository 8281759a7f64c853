"""The menu tiles for puzzle packs and their levels."""

from pygame import FRect, Surface, Vector2

from game.arcade.ladder import PackProgress
from game.base.text import say
from game.puzzles.packs import Entry
from game.puzzles.shards import Shards
from game.puzzles.tangram import Polygon
from scenes.arcade import ornaments
from scenes.draw import svg
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import greyed, tinted
from scenes.draw.lettering import GOLD, METAL, TEXT, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.kit.frames import chamber_badge, medallion
from scenes.kit.skin import ALERT, BRASS, ENERGY, GILT


def draw_pack(canvas: Canvas, rect: FRect, standing: PackProgress, number: int | None) -> None:
    mark = words(str(number), 32, METAL) if number else icon("puzzles", 32, GOLD)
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


def emblem_of(entry: Entry, solved: bool) -> Picture:
    """Return a level's icon: a named figure's outline, gold once solved, or its kind's badge."""
    if entry.name and isinstance(entry.puzzle, Shards):
        return _figure(entry.puzzle.outline, solved)
    return chamber_badge(entry.puzzle.kind, 128)


@picture
def _figure(pictures: PictureCache, outline: tuple[Polygon, ...], solved: bool) -> Surface:
    xs, ys = zip(*(point for ring in outline for point in ring), strict=True)
    middle = Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2
    unit = min(180 / max(1, max(xs) - min(xs)), 124 / max(1, max(ys) - min(ys)))
    sheet = Sheet(pictures, (188, 132))
    edge = "".join(
        svg.polygon(sheet.rect.center + (point - middle) * unit for point in ring)
        for ring in outline
    )
    fill, rim = (GILT, "#fff8dc") if solved else (BRASS.recess, ENERGY)
    return sheet.shapes(svg.fill(edge, fill), svg.stroke(edge, rim, 2.5))


def draw_level(
    canvas: Canvas, rect: FRect, emblem: Picture, name: str, grade: int, stars: int | None
) -> None:
    """Draw a level's tile, scaled from a design 300 high.

    `stars` is None if the level is locked.
    """
    unit, x, locked = rect.height / 300, rect.centerx, stars is None
    canvas.draw(tinted(greyed(emblem), opacity=0.6) if locked else emblem, (x, rect.y + 84 * unit))
    label = words(name, round(30 * unit), BRASS.soft if locked else TEXT, fit=rect.width - 28)
    canvas.draw(label, (x, rect.y + 174 * unit))
    canvas.draw(ornaments.grade_pips(grade, round(104 * unit)), (x, rect.y + 206 * unit))
    below = (
        icon("lock", 44, BRASS.soft)
        if stars is None
        else ornaments.star_row(stars, round(48 * unit))
    )
    canvas.draw(below, (x, rect.y + 250 * unit))
