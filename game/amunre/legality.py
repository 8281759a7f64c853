"""Which moves Amun-Re allows, and why it refuses the others. No secret is needed to tell."""

from game.amunre.gold import GOLD_CARDS, Cards, hands_worth, selections
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import Phase, Table
from game.base.errors import IllegalMoveError
from game.core.move import Move


def legal_moves(table: Table, seat: int) -> list[Move]:
    estate = table.estates[seat]
    match table.phase:
        case Phase.HAND:
            return [PickHand(seat, hand) for hand in hands_worth(table.purse)]
        case Phase.BID:
            return [
                Bid(seat, province, gold)
                for province, lot in enumerate(table.lots)
                for gold in estate.hand
                if gold >= lot.lowest_bid
            ]
        case Phase.COVER:
            return [Cover(seat, stack) for stack in estate.uncovered(table.kingdom)]
        case Phase.OFFER:
            return [Offer(seat, cards) for cards in selections(estate.hand)]
        case Phase.BUILD:
            return [Build(seat, count) for count in table.affordable(seat)]
        case Phase.OVER:
            return []


def check(table: Table, move: Move) -> None:
    """Raise `IllegalMoveError` unless the rules allow the move."""
    if move.do != table.phase:
        raise IllegalMoveError("illegal.wrong_phase", found=move.do, expected=table.phase)
    estate = table.estates[move.seat]
    match move:
        case PickHand(gold=cards):
            _check_cards(cards, GOLD_CARDS)
            if 0 not in cards:
                raise IllegalMoveError("illegal.hand_without_zero")
            if sum(cards) != table.purse:
                raise IllegalMoveError("illegal.hand_total", found=sum(cards), purse=table.purse)
        case Bid(province=province, gold=gold):
            if province not in range(len(table.lots)):
                raise IllegalMoveError("illegal.no_such_province", province=province)
            _check_cards((gold,), estate.hand)
            if gold < table.lots[province].lowest_bid:
                raise IllegalMoveError("illegal.bid_too_low", gold=table.lots[province].gold)
        case Cover(stack=stack):
            if stack not in range(len(estate.stacks)):
                raise IllegalMoveError("illegal.no_such_stack", stack=stack)
            if stack not in estate.uncovered(table.kingdom):
                raise IllegalMoveError("illegal.already_covered")
        case Offer(gold=cards):
            if not cards:
                raise IllegalMoveError("illegal.empty_offer")
            _check_cards(cards, estate.hand)
        case Build(pyramids=count):
            if count not in range(len(table.costs) + 1):
                raise IllegalMoveError("illegal.build_too_many", most=len(table.costs))
            if count not in table.affordable(move.seat):
                income = table.income(move.seat).total
                raise IllegalMoveError("illegal.too_dear", cost=table.cost(count), income=income)


def _check_cards(cards: Cards, available: Cards) -> None:
    for card in cards:
        if card not in available:
            raise IllegalMoveError("illegal.no_such_card", gold=card)
    if len(set(cards)) < len(cards):
        raise IllegalMoveError("illegal.card_twice")
