"""The row of provinces up for auction, each above the slot for its bid."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.amunre.estate import Province
from game.amunre.prospect import prospect
from game.amunre.table import Lot, Phase, Table
from game.base.text import say
from scenes.amunre import cards
from scenes.amunre.layout import Layout, centred_rows
from scenes.amunre.steps.picking import draw_tick
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import shadowed, tinted
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, row, words
from scenes.draw.pictures import Picture
from scenes.kit.controls import around, centred_row
from scenes.kit.panels import box, pill
from scenes.kit.skin import LAPIS

BID_HEIGHT = 92
_WIDTH, _HEIGHT = 252, 392
_SLOT_HEIGHT = 82


def lot_rects(layout: Layout, count: int) -> list[FRect]:
    """Return the place of each card with its slot. A tall table has three to a line."""
    stage, side = layout.stage, layout.gauge.width
    if not layout.is_tall:
        return centred_row(stage.inflate(-2 * side, 0), count, _WIDTH, 22)
    area, lines = stage.move_to(w=stage.width - side - 16), 1 if count <= 3 else 2
    if lines == 1:
        area = around(area.center, (area.width, _HEIGHT))
    return centred_rows(area, count, lines, _WIDTH, 14, 16)


def deck_point(layout: Layout) -> Vector2:
    if layout.is_tall:
        return Vector2(layout.gauge.centerx, (layout.gauge.bottom + layout.stage.bottom) / 2)
    return layout.stage.topleft + Vector2(116, 150)


def card_rect(rect: FRect) -> FRect:
    height = rect.height - _SLOT_HEIGHT - 10
    return around((rect.centerx, rect.y + height / 2), (height * cards.PROVINCE_ASPECT, height))


def bid_point(rect: FRect) -> Vector2:
    return Vector2(rect.x + 42, rect.bottom - 42)


def is_taken(table: Table, lot: Lot) -> bool:
    """Return whether the winning bidder has already moved the province onto a stack."""
    stacks = table.estates[lot.bidder].stacks if lot.bidder is not None else ()
    return sum(stack.top.kingdom == table.kingdom for stack in stacks) > table.auction


def draw_card(canvas: Canvas, rect: FRect, lot: Lot, gold: int | None) -> None:
    """Draw a province: lit if the selected gold card can bid on it, and locked if it is too low."""
    card = card_rect(rect)
    sprite, centre = cards.province(lot.card, card.height), card.center
    corner = card.right - 30, card.y + 30
    if gold is None:
        canvas.draw(shadowed(sprite, 6), centre)
    elif gold >= lot.lowest_bid:
        canvas.draw(shadowed(sprite, 6, "#ffd860", 18), centre)
        canvas.draw(box(card.inflate(6, 6).size, 15, rim="#fff0b0", width=5), centre)
        draw_tick(canvas, corner)
    else:
        canvas.draw(shadowed(tinted(sprite, "#a09ab4"), 6), centre)
        canvas.draw(box((42, 42), 21, LAPIS.recess, LAPIS.soft), corner)
        canvas.draw(icon("lock", 26, TEXT), corner)


@cached_draw
def draw_gains(canvas: Canvas, rect: FRect, table: Table, seat: int, card: Province) -> None:
    """Mark a card's picture with its pyramids, and with the points that it would bring a seat."""
    gain, face = prospect(table, seat, card), card_rect(rect)
    earned = (
        (card.pyramids, cards.icon_count("pyramid", f"+{card.pyramids}", 38, GOLD)),
        (gain.reaches_field_bonus, cards.icon_count("field", gain.fields, 30, GOLD)),
        (gain.becomes_pharaoh, cards.emblem("pharaoh-marker", 38)),
        (gain.escapes_fewest_ankhs and not gain.becomes_pharaoh, _escape_mark()),
    )
    for index, mark in enumerate(mark for shown, mark in earned if shown):
        at = face.x + face.width * 0.21, face.y + 30 + 48 * index
        canvas.draw(pill(mark, LAPIS.recess, GOLD, 46), at, "left")


def _escape_mark() -> Picture:
    return row(cards.emblem("ankh", 30), icon("confirm", 26, GOLD), gap=2)


def draw_slot(
    canvas: Canvas,
    rect: FRect,
    table: Table,
    lot: Lot,
    gold: int | None,
    name_of: Callable[[int], str],
) -> None:
    """Draw the standing bid below a province, and what it takes to beat it."""
    slot = FRect(rect.x, rect.bottom - _SLOT_HEIGHT, rect.width, _SLOT_HEIGHT)
    can_bid = gold is not None and gold >= lot.lowest_bid
    rim = "#fff0b8" if can_bid else LAPIS.rim[1]
    canvas.draw(
        box(slot.size, 12, "#1a1230", rim, 3 if can_bid else 1.5, opacity=0.92), slot.center
    )
    if lot.bidder is None:
        canvas.draw(box((46, 64), 6, rim=LAPIS.soft, width=1.5, dashed=True), bid_point(rect))
        bidder, terms = say("amunre.no_bid"), say("amunre.any_card")
    else:
        canvas.draw(shadowed(cards.gold(lot.bidder, lot.gold, BID_HEIGHT), 3), bid_point(rect))
        bidder = name_of(lot.bidder)
        key = "sold" if table.phase is not Phase.BID else "beats" if can_bid else "needs"
        terms = say(f"amunre.{key}", gold=gold, bid=lot.gold, lowest=lot.lowest_bid)
    canvas.draw(words(bidder, 27, TEXT, Face.CARVED, 156), (slot.x + 86, slot.y + 25), "left")
    terms_line = words(terms, 24, GOLD if can_bid else LAPIS.soft, Face.BOLD, 156)
    canvas.draw(terms_line, (slot.x + 86, slot.y + 58), "left")
