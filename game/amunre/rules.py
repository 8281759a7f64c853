"""Applies a move of Amun-Re to a state."""

from dataclasses import replace

from game.amunre import events, legality
from game.amunre.estate import Estate
from game.amunre.gold import MOST_GOLD, after_spending
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import AUCTIONS, Lot, Phase, State, Table
from game.core.move import Move
from game.core.protocol import Step
from game.core.seats import clockwise, with_item

Steps = list[Step[events.Event, Table]]


def apply(state: State, move: Move) -> tuple[State, Steps]:
    legality.check(state.table, move)
    transition = _Transition(state)
    match move:
        case PickHand():
            transition.pick_hand(move)
        case Bid():
            transition.bid(move)
        case Cover():
            transition.cover(move)
        case Offer():
            transition.offer(move)
        case Build():
            transition.build(move)
    return State(transition.table, transition.decks, transition.offers), transition.steps


class _Transition:
    """A working copy of the state, advanced until the game waits for a move again."""

    def __init__(self, state: State) -> None:
        self.table = state.table
        self.decks = state.decks
        self.offers = state.offers
        self.steps: Steps = []

    def pick_hand(self, move: PickHand) -> None:
        estate = replace(self.table.estates[move.seat], hand=tuple(sorted(move.gold)))
        self._update(move.seat, estate, events.HandPicked(move.seat))
        if self.table.level:
            self._end_building(move.seat)
        elif not self._pass_on(move.seat, Phase.HAND):
            self._deal()

    def bid(self, move: Bid) -> None:
        before = self.table.lots[move.province]
        lots = with_item(self.table.lots, move.province, Lot(before.card, move.seat, move.gold))
        standing = {lot.bidder for lot in lots}
        owing = [seat for seat in clockwise(move.seat, len(lots)) if seat not in standing]
        self.table = replace(self.table, lots=lots, waiting=tuple(owing[:1]))
        self._emit(events.BidPlaced(move.seat, move.province, move.gold, before))
        if not owing:
            self._end_auction()

    def cover(self, move: Cover) -> None:
        card = self.table.lot_of(move.seat).card
        estate = self.table.estates[move.seat].covered(move.stack, card)
        self._update(move.seat, estate, events.ProvinceTaken(move.seat, card, move.stack))
        if not self._pass_on(move.seat, Phase.COVER):
            self._after_auction()

    def offer(self, move: Offer) -> None:
        self.offers = with_item(self.offers, move.seat, tuple(sorted(move.gold)))
        waiting = tuple(seat for seat in self.table.waiting if seat != move.seat)
        self.table = replace(self.table, waiting=waiting)
        self._emit(events.OfferSealed(move.seat))
        if not waiting:
            self._flood()

    def build(self, move: Build) -> None:
        table = self.table
        income = table.income(move.seat)
        left = income.total - table.cost(move.pyramids)
        purse = 0 if table.in_last_kingdom else min(left, MOST_GOLD)
        estate = replace(table.estates[move.seat].with_pyramids(move.pyramids), hand=())
        self.table = replace(table, purse=purse)
        self._update(
            move.seat, estate, events.Built(move.seat, income, move.pyramids, left - purse)
        )
        if table.in_last_kingdom:
            self._end_building(move.seat)
        else:
            self._wait_for(move.seat, Phase.HAND)

    def _deal(self) -> None:
        kingdom, count = self.table.kingdom, len(self.table.estates)
        deck = self.decks[kingdom]
        self.decks = with_item(self.decks, kingdom, deck[count:])
        self.table = replace(self.table, lots=tuple(Lot(card) for card in deck[:count]))
        self._wait_for(self.table.pharaoh, Phase.BID)
        self._emit(events.Dealt())

    def _end_auction(self) -> None:
        estates = tuple(
            replace(estate, hand=after_spending(estate.hand, (self.table.lot_of(seat).gold,)))
            for seat, estate in enumerate(self.table.estates)
        )
        self.table = replace(self.table, estates=estates, phase=Phase.COVER)
        self._emit(events.AuctionEnded())
        if self.table.kingdom > 0:
            self._wait_for(self.table.pharaoh, Phase.COVER)
            return
        for seat in self.table.order:
            card = self.table.lot_of(seat).card
            taken = events.ProvinceTaken(seat, card, self.table.auction)
            self._update(seat, estates[seat].with_new_stack(card), taken)
        self._after_auction()

    def _after_auction(self) -> None:
        table = self.table
        pharaoh = table.most_ankhs
        self.table = replace(table, pharaoh=pharaoh, lots=(), waiting=())
        if pharaoh != table.pharaoh:
            self._emit(events.PharaohChanged(pharaoh))
        if table.auction + 1 < AUCTIONS:
            self.table = replace(self.table, auction=table.auction + 1)
            self._deal()
        else:
            everyone = tuple(range(len(table.estates)))
            self.table = replace(self.table, phase=Phase.OFFER, waiting=everyone)

    def _flood(self) -> None:
        totals = [sum(cards) for cards in self.offers]
        favours = self.table.favours(totals)
        estates = tuple(
            replace(estate.with_pyramids(favour), hand=after_spending(estate.hand, cards))
            for estate, cards, favour in zip(self.table.estates, self.offers, favours, strict=True)
        )
        self.table = replace(self.table, estates=estates, level=self.table.flood_level(sum(totals)))
        self._wait_for(self.table.pharaoh, Phase.BUILD)
        self._emit(events.Flooded(self.offers, tuple(favours)))
        self.offers = ((),) * len(estates)

    def _end_building(self, seat: int) -> None:
        if self._pass_on(seat, Phase.BUILD):
            return
        table = self.table
        points = tuple(table.points_for(each) for each in range(len(table.estates)))
        self.table = replace(table, points=(*table.points, points), waiting=())
        self._emit(events.KingdomScored())
        if table.in_last_kingdom:
            self.table = replace(self.table, phase=Phase.OVER)
        else:
            self.table = replace(self.table, kingdom=table.kingdom + 1, auction=0, level=0)
            self._deal()

    def _pass_on(self, seat: int, phase: Phase) -> bool:
        """Give the turn to the next seat in turn order, and return whether there was one."""
        later = self.table.order[self.table.order.index(seat) + 1 :]
        if later:
            self._wait_for(later[0], phase)
        return bool(later)

    def _wait_for(self, seat: int, phase: Phase) -> None:
        self.table = replace(self.table, phase=phase, waiting=(seat,))

    def _update(self, seat: int, estate: Estate, event: events.Event) -> None:
        self.table = self.table.with_estate(seat, estate)
        self._emit(event)

    def _emit(self, event: events.Event) -> None:
        self.steps.append(Step(event, self.table))
