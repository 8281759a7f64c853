"""A player's income spelled out, and their stacks before and after new pyramids."""

from itertools import accumulate

from pygame import FRect

from game.amunre.estate import Income
from game.base.text import say
from scenes.amunre import cards
from scenes.amunre.nile import WATER
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, row, words
from scenes.kit.controls import side_by_side
from scenes.kit.panels import box
from scenes.kit.skin import GILT, INK, LAPIS

_CELL_WIDTHS = (4, 4, 6, 4)


@cached_draw
def draw_income(canvas: Canvas, rect: FRect, income: Income, size: float) -> None:
    terms = (
        ("fields", income.fields, "×"),
        ("flood", income.level, "+"),
        ("caravans", income.caravan_gold, "+"),
        ("kept", income.kept, "="),
    )
    result = FRect(rect.right - size * 2, rect.y, size * 2, 0)
    unit = (result.x - rect.x - size * 0.3) / sum(_CELL_WIDTHS)
    lefts = accumulate(_CELL_WIDTHS, initial=0)
    cells = [
        FRect(rect.x + x * unit, rect.y, w * unit, 0)
        for x, w in zip(lefts, _CELL_WIDTHS, strict=False)
    ]
    y, label_y, label_size = rect.y + size * 0.55, rect.y + size * 1.38, max(18, size * 0.42)
    for (key, value, sign), cell in zip(terms, cells, strict=True):
        colour = WATER if key == "flood" else TEXT if value else "#8f98c4"
        x = cell.centerx - size * 0.08
        canvas.draw(words(str(value), size, colour, fit=cell.width - size * 0.45), (x, y))
        label = words(say(f"income.{key}"), label_size, LAPIS.soft, Face.BODY, cell.width + 2)
        canvas.draw(label, (x, label_y))
        canvas.draw(words(sign, size * 0.66, GOLD), (cell.right - size * 0.08, y))
    canvas.draw(
        box((result.width, size * 1.85), 12, GILT, "#fff8dc"), (result.centerx, y + size * 0.3)
    )
    canvas.draw(
        words(str(income.total), size * 1.1, INK, fit=result.width - 8), (result.centerx, y)
    )
    label = words(say("income.total"), label_size, "#4a2c0a", Face.BOLD, result.width - 6)
    canvas.draw(label, (result.centerx, label_y))


@cached_draw
def draw_stacks(
    canvas: Canvas, rect: FRect, before: tuple[int, ...], after: tuple[int, ...], size: float
) -> None:
    for old, new, cell in zip(before, after, side_by_side(rect, len(before), 6), strict=True):
        canvas.draw(box(cell.size, 9, LAPIS.recess, GOLD if new > old else "", 1.5), cell.center)
        gain = [words(f"+{new - old}", size * 0.9, GOLD)] if new > old else []
        canvas.draw(row(cards.icon_count("pyramid", old, size), *gain, gap=4), cell.center)
