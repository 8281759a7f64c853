"""Gold cards in a tree."""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Unpack

from pygame import FRect

from game.amunre.events import BidPlaced
from game.amunre.gold import Cards
from game.amunre.table import Phase, Table
from scenes import theme
from scenes.amunre import cards
from scenes.amunre.showing import Showing
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import words
from scenes.draw.rects import centred_row
from scenes.kit.panels import box, flipping
from scenes.kit.players import seat_colour
from scenes.ui import Align, FormFactor, Grid, Node, Options, Painted

_RISE = 0.1  # how far a picked card stands out, as a share of its place
_PLACE_ASPECT = 0.7  # of a card with the room to rise, and a gap beside it


class GoldCardStyle(Enum):
    PLAIN = auto()
    PICKED = auto()
    PASSED_OVER = auto()  # others are picked
    TICKED = auto()  # picked, but changed so little that one hand can hide it
    FACE_DOWN = auto()
    AWAY = auto()  # it lies on a province, or is being carried


class GoldCard(Node):
    def __init__(
        self,
        seat: int,
        value: int,
        look: GoldCardStyle = GoldCardStyle.PLAIN,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self.seat, self.value, self.look = seat, value, look

    def paint(self, canvas: Canvas) -> None:
        card = _card_in(self.rect)
        face = cards.gold(self.seat, self.value, card.height)
        match self.look:
            case GoldCardStyle.PICKED:
                card.top = self.rect.top
                canvas.draw(shadowed(face, 6, theme.GLOW, 8), card.center)
            case GoldCardStyle.PASSED_OVER:
                canvas.draw(shadowed(cards.dimmed(face)), card.center)
            case GoldCardStyle.FACE_DOWN:
                canvas.draw(shadowed(cards.gold_back(self.seat, card.height)), card.center)
            case GoldCardStyle.AWAY:
                rim = seat_colour(canvas, self.seat)
                canvas.draw(box(card.size, 12, rim=rim, dashed=True), card.center)
                canvas.draw(words(str(self.value), card.height / 2, theme.GHOST_INK), card.center)
            case _:
                canvas.draw(shadowed(face), card.center)
        if self.look in (GoldCardStyle.PICKED, GoldCardStyle.TICKED):
            size = max(theme.TypeSize.SMALL, card.height // 4)
            canvas.draw(cards.seal(size), (card.x + size / 3, card.y + size / 4))


def turning_card(seat: int, value: int, turn: Callable[[], float]) -> Node:
    """Return a card that is face down while `turn` gives 0, and face up once it gives 1."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        card = _card_in(rect)
        front, back = cards.gold(seat, value, card.height), cards.gold_back(seat, card.height)
        canvas.draw(flipping(front, back, card.size, turn()), card.center)

    return Painted(paint)


def card_row(places: Sequence[Node], lines: int = 1, **options: Unpack[Options]) -> Node:
    """Return cards side by side, as large as the room allows."""
    columns = max(1, math.ceil(len(places) / lines))
    options["ratio"] = columns * _PLACE_ASPECT / lines
    return Grid(*places, columns=columns, gap=0, pack=Align.CENTRE, **options)


def lines_for(count: int, form: FormFactor) -> int:
    """Return on how many lines cards must lie for each to be wide enough to press."""
    return 1 if (count + 1) * form.least_target <= form.size[0] else 2


def hand_on_show(table: Table, seat: int) -> Cards:
    """Return a seat's gold cards, without the one that it has bid on a province."""
    bids = [lot.gold for lot in table.lots if lot.bidder == seat and table.phase is Phase.BID]
    return tuple(card for card in table.estates[seat].hand if card not in bids)


def cards_in_hand(showing: Showing, seat: int) -> Cards:
    """Return a seat's gold cards, without one that is on a province or flying to or from it."""
    later = showing.after if isinstance(showing.event, BidPlaced) else showing.table
    staying = hand_on_show(later, seat)
    return tuple(card for card in hand_on_show(showing.table, seat) if card in staying)


def resting_hand(showing: Showing) -> Node:
    """Return the cards of the seat in focus, with a gap for one that is out on a bid."""
    seat, table = showing.seat, showing.table
    present = cards_in_hand(showing, seat)
    looks = {
        card: GoldCardStyle.PLAIN if card in present else GoldCardStyle.AWAY
        for card in table.estates[seat].hand
    }
    return card_row(
        [GoldCard(seat, card, look, anchor=f"gold-{card}") for card, look in looks.items()]
    )


def draw_hand(seat: int, hand: Cards, canvas: Canvas, area: FRect) -> None:
    """Draw a seat's gold cards in a strip."""
    height = math.floor(
        min(area.height, area.width / max(1, len(hand)) / (cards.GOLD_ASPECT + 0.07))
    )
    places = centred_row(area, len(hand), height * cards.GOLD_ASPECT, height // 14)
    for value, place in zip(hand, places, strict=True):
        canvas.draw(cards.gold(seat, value, height), place.center)


def _card_in(place: FRect) -> FRect:
    height = math.floor(place.height * (1 - _RISE))
    return FRect(0, 0, height * cards.GOLD_ASPECT, height).move_to(midbottom=place.midbottom)
