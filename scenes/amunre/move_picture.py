"""A small picture of a move in its position, for the review."""

from functools import partial

from game.amunre.gold import Cards
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import Table
from game.core.move import Move
from scenes import theme
from scenes.amunre import cards, gold
from scenes.amunre.gold import GoldCard, GoldCardStyle
from scenes.draw.effects import shadowed
from scenes.draw.pictures import Picture, Size
from scenes.theme import Gap, IconSize, TypeSize
from scenes.ui import Align, Column, Fitted, Image, Layers, Node, Row

_CARDS_A_LINE = 5


def move_picture(table: Table, move: Move) -> Node:
    seat, estate = move.seat, table.estates[move.seat]
    match move:
        case PickHand(gold=picked):
            return _cards(seat, picked, picked)
        case Offer(gold=picked):
            return _cards(seat, estate.hand, picked)
        case Bid(province=index, gold=bid):
            card = table.lots[index].card
            lot = Fitted(
                lambda size: cards.province(card, size[1], TypeSize.CAPTION),
                ratio=cards.PROVINCE_ASPECT,
            )
            return Row(
                Layers(lot, grow=3),
                Layers(gold.card_row([GoldCard(seat, bid)]), grow=2),
                gap=Gap.HAIR,
            )
        case Cover(stack=chosen):
            tops = [stack.top for stack in estate.stacks]

            def top(index: int, size: Size) -> Picture:
                face = cards.province(tops[index], size[1], TypeSize.CAPTION)
                return shadowed(face, 4, theme.GLOW) if index == chosen else cards.dimmed(face)

            return Row(
                *(Fitted(partial(top, i), ratio=cards.PROVINCE_ASPECT) for i in range(len(tops))),
                gap=Gap.HAIR,
                pack=Align.CENTRE,
            )
        case Build(pyramids=count):
            built = cards.icon_count("pyramid", f"+{count}", IconSize.USUAL, theme.GOLD)
            left = cards.icon_count(
                "coin", table.income(seat).total - table.cost(count), IconSize.SMALL
            )
            before, after = estate.stacks, estate.with_pyramids(count).pyramids

            def raised(index: int, size: Size) -> Picture:
                return cards.stack(
                    before[index], size[1], after[index] - before[index].pyramids, TypeSize.CAPTION
                )

            stacks = (
                Fitted(partial(raised, index), ratio=cards.stack_aspect(pile))
                for index, pile in enumerate(before)
            )
            figures = Row(Image(built), Image(left), pack=Align.CENTRE)
            return Column(figures, Row(*stacks, gap=Gap.HAIR, pack=Align.CENTRE), pack=Align.CENTRE)
    raise TypeError(move)


def _cards(seat: int, hand: Cards, picked: Cards) -> Node:
    places = [
        GoldCard(seat, card, GoldCardStyle.PLAIN if card in picked else GoldCardStyle.PASSED_OVER)
        for card in hand
    ]
    return gold.card_row(places, 1 + (len(places) > _CARDS_A_LINE))
