"""The row of provinces up for auction, each above the slot for its bid."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.amunre.table import Lot, Phase, Table
from game.base.text import say
from scenes.amunre import cards
from scenes.amunre.layout import Layout
from scenes.amunre.steps.picking import draw_tick
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, tinted
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, words
from scenes.kit.controls import centred_row
from scenes.kit.panels import box
from scenes.kit.skin import LAPIS

CARD_HEIGHT = 300
CARD_SIZE = (CARD_HEIGHT * cards.PROVINCE_ASPECT, CARD_HEIGHT)
BID_HEIGHT = 92


def lot_rects(layout: Layout, count: int) -> list[FRect]:
    """Each holds a card and its slot."""
    return centred_row(layout.stage.inflate(-2 * layout.gauge.width, 0), count, 252, 22)


def card_point(rect: FRect) -> Vector2:
    return Vector2(rect.centerx, rect.y + CARD_HEIGHT / 2)


def bid_point(rect: FRect) -> Vector2:
    return Vector2(rect.x + 42, rect.bottom - 42)


def is_taken(table: Table, lot: Lot) -> bool:
    stacks = table.estates[lot.bidder].stacks if lot.bidder is not None else ()
    return sum(stack.top.kingdom == table.kingdom for stack in stacks) > table.auction


def draw_card(canvas: Canvas, rect: FRect, lot: Lot, gold: int | None) -> None:
    """With a gold card in hand, the provinces that it can go on are lit and the others locked."""
    sprite, centre = cards.province(lot.card, CARD_HEIGHT), card_point(rect)
    corner = centre.x + CARD_SIZE[0] / 2 - 30, rect.y + 30
    if gold is None:
        canvas.draw(shadowed(sprite, 6), centre)
    elif gold >= lot.lowest_bid:
        canvas.draw(shadowed(sprite, 6, "#ffd860", 18), centre)
        canvas.draw(box((CARD_SIZE[0] + 6, CARD_HEIGHT + 6), 15, rim="#fff0b0", width=5), centre)
        draw_tick(canvas, corner)
    else:
        canvas.draw(shadowed(tinted(sprite, "#a09ab4"), 6), centre)
        canvas.draw(box((42, 42), 21, LAPIS.recess, LAPIS.soft), corner)
        canvas.draw(icon("lock", 26, TEXT), corner)


def draw_slot(
    canvas: Canvas,
    rect: FRect,
    table: Table,
    lot: Lot,
    gold: int | None,
    name_of: Callable[[int], str],
) -> None:
    slot = FRect(rect.x, rect.bottom - 82, rect.width, 82)
    lit = gold is not None and gold >= lot.lowest_bid
    rim = "#fff0b8" if lit else LAPIS.rim[1]
    canvas.draw(box(slot.size, 12, "#1a1230", rim, 3 if lit else 1.5, opacity=0.92), slot.center)
    if lot.bidder is None:
        canvas.draw(box((46, 64), 6, rim=LAPIS.soft, width=1.5, dashed=True), bid_point(rect))
        holder, terms = say("amunre.no_bid"), say("amunre.any_card")
    else:
        canvas.draw(shadowed(cards.gold(lot.bidder, lot.gold, BID_HEIGHT), 3), bid_point(rect))
        holder = name_of(lot.bidder)
        key = "sold" if table.phase is not Phase.BID else "beats" if lit else "needs"
        terms = say(f"amunre.{key}", gold=gold, bid=lot.gold, lowest=lot.lowest_bid)
    canvas.draw(words(holder, 27, TEXT, Face.CARVED, 156), (slot.x + 86, slot.y + 25), "left")
    advice = words(terms, 24, GOLD if lit else LAPIS.soft, Face.BOLD, 156)
    canvas.draw(advice, (slot.x + 86, slot.y + 58), "left")
