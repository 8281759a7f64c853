"""What a player needs to know for an offering: the favours, the flood, and everybody's hand."""

from dataclasses import replace

from pygame import FRect

from game.amunre.estate import Estate
from game.amunre.gold import Cards, after_spending
from game.amunre.table import FLOOD_LEVELS, Table
from game.base.text import say
from game.core.seats import Seat
from scenes.amunre import cards, nile, panels
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, paragraph, words
from scenes.kit.controls import side_by_side, stacked
from scenes.kit.panels import panel, recess
from scenes.kit.players import name_tag, portrait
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


def hands_height(seat_count: int, line_height: float) -> float:
    return seat_count * line_height + 24


@cached_draw
def draw_hands(canvas: Canvas, rect: FRect, table: Table, seats: tuple[Seat, ...]) -> None:
    """Draw a line for each seat, in turn order: what it owns, and the cards that it can offer."""
    canvas.draw(panel(LAPIS, rect.size), rect.center)
    lines = stacked(rect.inflate(-28, -24), len(seats), 4)
    longest = max(len(estate.hand) for estate in table.estates)
    pitch = (lines[0].width - 560) / longest
    height = int(min(lines[0].height - 8, (pitch - 4) / cards.GOLD_ASPECT))
    for seat, line in zip(table.order, lines, strict=True):
        estate, y = table.estates[seat], line.centery
        canvas.draw(recess(LAPIS, line.size), line.center)
        canvas.draw(portrait(seat, 54), (line.x + 36, y))
        name = name_tag(seat, seats[seat].shown_name, 30, Face.CARVED, 220)
        canvas.draw(name, (line.x + 70, y), "left")
        totals = side_by_side(FRect(line.x + 296, line.y, 252, line.height), 3, 0)
        panels.draw_totals(canvas, totals, estate, 32)
        for index, card in enumerate(estate.hand):
            x = line.x + 556 + index * (height * cards.GOLD_ASPECT + 4)
            canvas.draw(cards.gold(seat, card, height), (x, y), "left")
