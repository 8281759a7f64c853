"""A small picture of a move in its position, for the review."""

from pygame import FRect

from game.amunre.gold import Cards
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import Table
from game.core.move import Move
from scenes.amunre import cards
from scenes.amunre.layout import centred_rows
from scenes.amunre.steps.income import draw_stacks
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import GOLD
from scenes.kit.controls import around, side_by_side
from scenes.kit.panels import box

_SIZE = (232, 152)


def draw_move(canvas: Canvas, area: FRect, table: Table, move: Move) -> None:
    area, seat = around(area.center, _SIZE), move.seat
    estate = table.estates[seat]
    match move:
        case PickHand(gold=gold):
            _draw_cards(canvas, area, seat, gold, gold)
        case Offer(gold=gold):
            _draw_cards(canvas, area, seat, estate.hand, gold)
        case Bid(province=index, gold=bid):
            canvas.draw(cards.province(table.lots[index].card, area.height), area.midleft, "left")
            canvas.draw(shadowed(cards.gold(seat, bid, 112)), (area.right - 56, area.centery))
        case Cover(stack=chosen):
            after = estate.covered(chosen, table.lot_of(seat).card)
            for index, cell in enumerate(side_by_side(area, len(after.stacks), 2)):
                stack, top = after.stacks[index], (cell.centerx, cell.y + 52)
                canvas.draw(cards.province(stack.top, 96), top, alpha=1 if index == chosen else 0.6)
                if index == chosen:
                    canvas.draw(box((cell.width, 102), 6, rim=GOLD, width=4), top)
                height = cards.icon_count("pyramid", stack.pyramids, 28)
                canvas.draw(height, (cell.centerx, cell.bottom - 22))
        case Build(pyramids=count):
            built = cards.icon_count("pyramid", f"+{count}", 40, GOLD)
            left = cards.icon_count("coin", table.income(seat).total - table.cost(count), 34)
            canvas.draw(built, (area.x, area.y + 40), "left")
            canvas.draw(left, (area.right, area.y + 40), "right")
            heights = estate.with_pyramids(count).pyramids
            draw_stacks(canvas, FRect(area.x, area.y + 88, area.width, 52), heights, heights, 28)


def _draw_cards(canvas: Canvas, area: FRect, seat: int, hand: Cards, chosen: Cards) -> None:
    rects = centred_rows(area, len(hand), 1 + (len(hand) > 5), 44, 3, 0)
    for card, rect in zip(hand, rects, strict=True):
        canvas.draw(cards.gold(seat, card, 60), rect.center, alpha=1 if card in chosen else 0.3)
