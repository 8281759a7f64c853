"""Amun-Re's player panels: small ones along the top, and a large one for the seat in focus."""

from collections.abc import Iterable

from pygame import FRect

from game.amunre.estate import STACKS, Estate
from game.amunre.gold import Cards
from game.amunre.table import Phase, Table
from game.base.text import say
from game.core.seats import Seat
from scenes.amunre import cards
from scenes.amunre.layout import own_purse, own_stack, small_hand, small_stack
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import TEXT, words
from scenes.draw.pictures import Picture
from scenes.kit.controls import centred_row, side_by_side
from scenes.kit.panels import box, pill
from scenes.kit.players import draw_seat_panel, level_tag, name_tag, portrait
from scenes.kit.skin import LAPIS

OWN_CARD_HEIGHT = 168
_TOTALS = ("field", "ankh", "caravan")
_EMPTY_SLOT_RIM = "#6672a8"


def pharaoh_marker(size: float = 58) -> Picture:
    return shadowed(cards.emblem("pharaoh-marker", size), 2, "#b87a22", 6)


def gold_rects(area: FRect, count: int) -> list[FRect]:
    return centred_row(area, count, area.height * cards.GOLD_ASPECT, area.height // 14)


def hand_on_show(table: Table, seat: int) -> Cards:
    """Return a seat's gold cards, without the one that it has bid on a province."""
    bids = [lot.gold for lot in table.lots if lot.bidder == seat and table.phase is Phase.BID]
    return tuple(card for card in table.estates[seat].hand if card not in bids)


def total_cells(rect: FRect, own: bool) -> dict[str, FRect]:
    """Return where a panel shows its totals of fields, ankhs and caravans."""
    band = FRect(20, 146, 336, 84) if own else FRect(12, 126, rect.width - 24, 32)
    return dict(zip(_TOTALS, side_by_side(band.move(rect.topleft), 3, 6 * own), strict=True))


def points_point(rect: FRect, own: bool) -> tuple[float, float]:
    return (rect.x + 200, rect.y + 100) if own else (rect.right - 56, rect.y + 38)


@cached_draw
def draw_header(canvas: Canvas, rect: FRect, table: Table, seat: int, who: Seat) -> None:
    """Draw a small panel with its portrait, name and points."""
    draw_seat_panel(canvas, LAPIS, rect, seat, seat in table.waiting)
    canvas.draw(portrait(seat, 58), (rect.x + 41, rect.y + 38))
    name = name_tag(seat, who.shown_name, 30, Face.CARVED, rect.width - 180)
    canvas.draw(name, (rect.x + 74, rect.y + 26), "left")
    canvas.draw(level_tag(who, LAPIS.soft), (rect.x + 78, rect.y + 55), "left")
    canvas.draw(_points(table, seat), points_point(rect, own=False))


@cached_draw
def draw_small(canvas: Canvas, rect: FRect, table: Table, seat: int, who: Seat) -> None:
    estate = table.estates[seat]
    draw_header(canvas, rect, table, seat, who)
    for index in range(STACKS):
        place = small_stack(rect, index)
        if index < len(estate.stacks):
            canvas.draw(cards.small_stack(estate.stacks[index], place.size), place.center)
        else:
            canvas.draw(_empty_slot(place), place.center)
    draw_totals(canvas, total_cells(rect, own=False).values(), estate, 28)
    draw_gold(canvas, small_hand(rect), seat, hand_on_show(table, seat))


def draw_totals(canvas: Canvas, cells: Iterable[FRect], estate: Estate, size: float) -> None:
    for (name, count), cell in zip(_totals(estate), cells, strict=True):
        canvas.draw(cards.icon_count(name, count, size, TEXT if count else "#8f98c4"), cell.center)


@cached_draw
def draw_own(canvas: Canvas, rect: FRect, table: Table, seat: int, who: Seat) -> None:
    """Draw the large panel without its gold cards, which the step's view draws."""
    estate = table.estates[seat]
    draw_seat_panel(canvas, LAPIS, rect, seat, seat in table.waiting)
    canvas.draw(portrait(seat, 116), (rect.x + 78, rect.y + 76))
    canvas.draw(
        name_tag(seat, who.shown_name, 38, Face.CARVED, 216), (rect.x + 146, rect.y + 42), "left"
    )
    canvas.draw(_points(table, seat), points_point(rect, own=True))
    if not who.is_human:
        level = pill(level_tag(who, TEXT), LAPIS.recess, LAPIS.rim[1], 32)
        canvas.draw(level, (rect.x + 78, rect.y + 126))
    cells = total_cells(rect, own=True).values()
    for (name, count), cell in zip(_totals(estate), cells, strict=True):
        canvas.draw(box(cell.size, 10, LAPIS.recess, opacity=0.7), cell.center)
        canvas.draw(cards.icon_count(name, count, 38), (cell.centerx, cell.y + 28))
        label = words(say(f"amunre.{name}s"), 20, LAPIS.soft, Face.BODY, cell.width - 8)
        canvas.draw(label, (cell.centerx, cell.y + 66))
    for index in range(STACKS):
        place = own_stack(rect, index)
        if index >= len(estate.stacks):
            canvas.draw(_empty_slot(place.inflate(-44, -8)), place.center)
            continue
        canvas.draw(cards.stack(estate.stacks[index], 170), place.midtop, "top")
        height = cards.icon_count("pyramid", estate.pyramids[index], 28)
        canvas.draw(pill(height, LAPIS.recess, LAPIS.rim[1]), (place.centerx, place.bottom - 22))
    if estate.hand:
        x, y = own_purse(rect).center
        canvas.draw(cards.emblem("coin", 48), (x, y - 52))
        canvas.draw(words(str(sum(estate.hand)), 48), (x, y + 6))
        canvas.draw(words(say("amunre.gold"), 22, LAPIS.soft, Face.BODY), (x, y + 48))


@cached_draw
def draw_gold(canvas: Canvas, area: FRect, seat: int, hand: Cards) -> None:
    height = min(area.height, OWN_CARD_HEIGHT)
    for value, place in zip(hand, gold_rects(area, len(hand)), strict=True):
        card = cards.gold(seat, value, height)
        canvas.draw(shadowed(card) if height == OWN_CARD_HEIGHT else card, place.center)


def _totals(estate: Estate) -> list[tuple[str, int]]:
    return list(zip(_TOTALS, (estate.fields, estate.ankhs, estate.caravans), strict=True))


def _points(table: Table, seat: int) -> Picture:
    return pill(
        cards.icon_count("scarab-points", table.scores[seat], 32), LAPIS.recess, LAPIS.rim[1], 48
    )


def _empty_slot(place: FRect) -> Picture:
    return box(place.size, 8, rim=_EMPTY_SLOT_RIM, width=1.5, dashed=True)
