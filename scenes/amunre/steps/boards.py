"""What a player needs to know for an offering: the favours, the flood, and everybody's hand."""

from dataclasses import replace

from pygame import FRect

from game.amunre.estate import Estate
from game.amunre.gold import Cards, after_spending
from game.amunre.table import FLOOD_LEVELS, Table
from game.base.text import say
from scenes.amunre import cards, nile
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, paragraph, words
from scenes.kit.controls import stacked
from scenes.kit.panels import panel, recess
from scenes.kit.skin import LAPIS


@cached_draw
def draw_favours(canvas: Canvas, rect: FRect, seat_count: int) -> None:
    canvas.draw(panel(LAPIS, rect.size), rect.center)
    canvas.draw(
        words(say("amunre.favours"), 36, METAL, Face.CARVED, 480), (rect.centerx, rect.y + 38)
    )
    ranks = ("first", "other") if seat_count == 2 else ("first", "second", "other")
    prizes = {"first": 3, "second": 2, "other": 1}
    lines = stacked(FRect(rect.x + 20, rect.y + 74, rect.width - 40, 198), len(ranks), 6)
    for rank, line in zip(ranks, lines, strict=True):
        canvas.draw(recess(LAPIS, line.size), line.center)
        label = words(say(f"amunre.rank.{rank}"), 26, TEXT, Face.BODY, 360)
        canvas.draw(label, (line.x + 18, line.centery), "left")
        prize = cards.icon_count("pyramid", f"+{prizes[rank]}", 34, GOLD)
        canvas.draw(prize, (line.right - 18, line.centery), "right")
    note = paragraph(say("amunre.offering_note"), 22, rect.width - 60, LAPIS.soft, centred=True)
    canvas.draw(note, (rect.centerx, rect.bottom - 60))


@cached_draw
def draw_incomes(
    canvas: Canvas, rect: FRect, table: Table, estate: Estate, offered: Cards, heading: str
) -> None:
    """Draw the flood table, with an estate's income at each level after an offer."""
    estate = replace(estate, hand=after_spending(estate.hand, offered))
    canvas.draw(panel(LAPIS, rect.size), rect.center)
    canvas.draw(words(say("amunre.nile"), 36, METAL, Face.CARVED, 480), (rect.centerx, rect.y + 38))
    columns = rect.x + 104, rect.centerx - 20, rect.right - 116
    for key, x in zip(("all_offer", "flood", heading), columns, strict=True):
        canvas.draw(caption(say(f"amunre.{key}"), fit=190), (x, rect.y + 88))
    lines = stacked(FRect(rect.x + 20, rect.y + 110, rect.width - 40, 266), len(FLOOD_LEVELS), 6)
    for level, line in zip(reversed(FLOOD_LEVELS), lines, strict=True):
        # One's own offer alone may already rule the low levels out.
        alpha = 1 if level >= table.flood_level(sum(offered)) else 0.35
        cells = (
            words(nile.offered_range(table.flood, level), 30, fit=160),
            words(f"×{level}", 36, nile.WATER),
            cards.icon_count("coin", estate.income(level).total, 38, GOLD),
        )
        canvas.draw(recess(LAPIS, line.size), line.center)
        for cell, x in zip(cells, columns, strict=True):
            canvas.draw(cell, (x, line.centery), alpha=alpha)
