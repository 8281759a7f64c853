"""Play by rule of thumb, which values each move in points by fixed rules, without search."""

from dataclasses import replace
from random import Random
from statistics import mean

from game.amunre.bots.styles import BotStyle
from game.amunre.estate import CARAVAN_GOLD, STACKS, Province
from game.amunre.gold import MOST_GOLD, Cards, after_spending, hand_quality, selections
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import FIELDS_FOR_BONUS, KINGDOMS, Phase, Table
from game.core.move import Move

OFFERINGS_SAMPLED = 24
TYPICAL_FLOOD = 2.3
CARAVAN_CHANCE = 0.55
ANKH_POINTS = 0.22
GOLD_A_PYRAMID = 6
# Gold carried into the next kingdom buys provinces and favours, but only so many of them.
USEFUL_PURSE = 10


def choose_move(table: Table, seat: int, style: BotStyle, rng: Random) -> Move:
    """Return the move of the highest value, as the style's bias and misjudgement see it."""
    evaluator = _Evaluator(table, seat, rng)

    def value(move: Move) -> float:
        error = style.bias.bonus(table, move) + rng.gauss(0, style.misjudgement)
        return evaluator.worth(move) + error

    return max(style.moves(table, seat), key=value)


class _Evaluator:
    def __init__(self, table: Table, seat: int, rng: Random) -> None:
        self.table = table
        self.seat = seat
        self.estate = table.estates[seat]
        # A pyramid is a third of a row, and a row scores in every kingdom still to come.
        self.pyramid_points = (KINGDOMS - table.kingdom) / STACKS
        self.gold_points = self.pyramid_points / GOLD_A_PYRAMID
        sampled = OFFERINGS_SAMPLED if table.phase is Phase.OFFER else 0
        self.offerings = [self._sample_offering(rng) for _ in range(sampled)]

    def worth(self, move: Move) -> float:
        match move:
            case PickHand(gold=cards):
                return hand_quality(cards)
            case Bid():
                return self._bid(move)
            case Cover(stack=stack):
                estate = self.estate.covered(stack, self.table.lot_of(self.seat).card)
                return ANKH_POINTS * estate.ankhs - self.pyramid_points * max(estate.pyramids)
            case Offer(gold=cards):
                return self._offer(cards)
            case Build(pyramids=count):
                return self._build(count)
        raise TypeError(move)

    def _bid(self, move: Bid) -> float:
        worths = [self._province(lot.card) for lot in self.table.lots]
        gain = worths[move.province] - min(worths)
        bidders = {lot.bidder for lot in self.table.lots} | {self.seat}
        displaced = self.table.lots[move.province].bidder
        rivals = [seat for seat in self.table.order if seat not in bidders or seat == displaced]
        # A rival will outbid if the province is still cheap at one of their higher cards.
        threats = sum(
            any(move.gold < card < gain / self.gold_points * 0.7 for card in estate.hand)
            for estate in (self.table.estates[seat] for seat in rivals)
        )
        return 2 * 0.75**threats * (gain - 1.3 * self.gold_points * move.gold)

    def _province(self, card: Province) -> float:
        kept = [s.top for s in self.estate.stacks if s.top.kingdom == self.table.kingdom]
        to_come = STACKS - len(kept) - 1
        fields = card.fields + sum(province.fields for province in kept) + 2.5 * to_come
        field_bonus = min(1, max(0, 1 + (fields - FIELDS_FOR_BONUS) / (1 + 2 * to_come)))
        gold = card.fields * TYPICAL_FLOOD + card.caravans * CARAVAN_GOLD * CARAVAN_CHANCE
        return (
            gold * self.gold_points
            + card.pyramids * self.pyramid_points
            + card.ankhs * ANKH_POINTS
            + field_bonus
        )

    def _sample_offering(self, rng: Random) -> list[int]:
        return [sum(rng.choice(selections(estate.hand))) for estate in self.table.estates]

    def _offer(self, cards: Cards) -> float:
        estate = replace(self.estate, hand=after_spending(self.estate.hand, cards))
        outcomes = []
        for offers in self.offerings:
            offers[self.seat] = sum(cards)
            level = self.table.flood_level(sum(offers))
            # A flood that pays the rivals as well is no gain.
            rivals = mean(e.income(level).total for e in self.table.estates if e is not self.estate)
            gold = estate.income(level).total - rivals
            favour = self.table.favours(offers)[self.seat]
            outcomes.append(gold * self.gold_points + favour * self.pyramid_points)
        return mean(outcomes)

    def _build(self, count: int) -> float:
        rows = min(self.estate.with_pyramids(count).pyramids)
        if self.table.in_last_kingdom:
            return 10 * (rows + count)  # gold is worth nothing now, and no level should miss that
        left = min(MOST_GOLD, self.table.income(self.seat).total - self.table.cost(count))
        later = self.pyramid_points - 1 / STACKS
        purse = 1.6 * min(left, USEFUL_PURSE) + 0.8 * max(0, left - USEFUL_PURSE)
        return rows + later * (count + purse / GOLD_A_PYRAMID)
