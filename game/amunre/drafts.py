"""What a player has half chosen, for each of Amun-Re's decisions.

A draft gives a move, or raises `IllegalMoveError` with the reason why it has none yet. The rules
of the interface live here, so that they are the same on every device.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.amunre import legality
from game.amunre.gold import GOLD_CARDS, MOST_GOLD, Cards, hands_worth
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import Phase, Table
from game.base.errors import IllegalMoveError
from game.core.move import Move

_MOST_SUGGESTIONS = 4


class Draft(ABC):
    def __init__(self, table: Table, seat: int) -> None:
        self.table = table
        self.seat = seat
        self.estate = table.estates[seat]

    @abstractmethod
    def adopt(self, move: Move) -> None:
        """Choose what a hinted move needs, so that the player has only to confirm it."""

    @abstractmethod
    def _unchecked_move(self) -> Move: ...

    def move(self) -> Move:
        move = self._unchecked_move()
        legality.check(self.table, move)
        return move

    @property
    def refusal(self) -> str:
        """Why there is no move yet, or "" if there is one."""
        return _objection(self.move)


class CardsDraft(Draft):
    """A choice of several gold cards."""

    def __init__(self, table: Table, seat: int, available: Cards, picked: Cards) -> None:
        super().__init__(table, seat)
        self.available = available
        self.picked = picked
        self._hinted: set[int] = set()  # picked by a hint, and not tapped since

    @property
    def is_full(self) -> bool:
        """Whether a card must be dropped before another can be added."""
        return False

    def pick(self, cards: Cards) -> None:
        self.picked, self._hinted = cards, set()

    def toggle(self, card: int) -> None:
        """Pick or drop a card. The first tap on a hinted card keeps it, as it follows the hint."""
        if card in self._hinted:
            self._hinted.remove(card)
        else:
            self.picked = tuple(sorted(set(self.picked) ^ {card}))

    def adopt(self, move: Move) -> None:
        assert isinstance(move, PickHand | Offer)
        self.picked, self._hinted = tuple(sorted(move.gold)), set(move.gold)


class HandDraft(CardsDraft):
    def __init__(self, table: Table, seat: int) -> None:
        first, *others = hands_worth(table.purse)
        super().__init__(table, seat, GOLD_CARDS, (0,) if others else first)

    @property
    def is_full(self) -> bool:
        return sum(self.picked) >= self.table.purse

    @property
    def suggestions(self) -> list[Cards]:
        """A few hands worth the purse, ranging from many small cards to few large ones."""
        hands = hands_worth(self.table.purse)[::-1]
        count = min(_MOST_SUGGESTIONS, len(hands))
        return [hands[index * (len(hands) - 1) // max(1, count - 1)] for index in range(count)]

    def toggle(self, card: int) -> None:
        if card == 0:
            raise IllegalMoveError("illegal.hand_without_zero")
        super().toggle(card)

    def _unchecked_move(self) -> Move:
        return PickHand(self.seat, self.picked)


class OfferDraft(CardsDraft):
    """An offer, chosen by tapping cards or else discreetly.

    Discreetly, each card is asked for in turn and gets one answer. Every offer then takes the
    same number of presses, so counting them tells nothing.
    """

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat, table.estates[seat].hand, ())
        self.answered: Cards = ()

    @property
    def asked(self) -> int | None:
        """The card that is up, or None once every card has its answer."""
        return next((card for card in self.available if card and card not in self.answered), None)

    def answer(self, offered: bool) -> None:
        if (card := self.asked) is None:
            return
        self.answered += (card,)
        if offered:
            self.picked += (card,)
        if self.asked is None and not self.picked:
            self.picked = (0,)  # to keep every card is to offer the 0

    def clear(self) -> None:
        self.pick(())
        self.answered = ()

    def _unchecked_move(self) -> Move:
        return Offer(self.seat, self.picked)


class BidDraft(Draft):
    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        first, *others = self.estate.hand
        self.gold = None if others else first
        self.province: int | None = None

    def can_bid_on(self, province: int) -> bool:
        return self.gold is not None and self.gold >= self.table.lots[province].lowest_bid

    def adopt(self, move: Move) -> None:
        assert isinstance(move, Bid)
        self.gold, self.province = move.gold, move.province

    def _unchecked_move(self) -> Move:
        if self.gold is None or self.province is None:
            raise IllegalMoveError("amunre.card_first")
        return Bid(self.seat, self.province, self.gold)


class CoverDraft(Draft):
    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        self.card = table.lot_of(seat).card
        self.uncovered = self.estate.uncovered(table.kingdom)
        self.stack = self.uncovered[0]

    def adopt(self, move: Move) -> None:
        assert isinstance(move, Cover)
        self.stack = move.stack

    def _unchecked_move(self) -> Move:
        return Cover(self.seat, self.stack)


class BuildDraft(Draft):
    """A count of pyramids. The player must choose it, unless there is nothing to weigh."""

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        most = max(table.affordable(seat))
        # Gold is worthless after the last kingdom, so the most is then always best.
        self.count = most if table.in_last_kingdom or not most else None

    def choose(self, count: int) -> None:
        legality.check(self.table, Build(self.seat, count))
        self.count = count

    def refusal_of(self, count: int) -> str:
        """Return why a count cannot be chosen, or "" if it can."""
        return _objection(lambda: legality.check(self.table, Build(self.seat, count)))

    @property
    def gold_left(self) -> int:
        return self.table.income(self.seat).total - self.table.cost(self.count or 0)

    @property
    def gold_lost(self) -> int:
        """The gold left over that the next hand cannot hold."""
        return 0 if self.table.in_last_kingdom else max(0, self.gold_left - MOST_GOLD)

    def adopt(self, move: Move) -> None:
        assert isinstance(move, Build)
        self.count = move.pyramids

    def _unchecked_move(self) -> Move:
        if self.count is None:
            raise IllegalMoveError("amunre.count_first")
        return Build(self.seat, self.count)


def forced_move(table: Table, seat: int) -> Move | None:
    """Return the move of a seat that has nothing to decide, so that nobody is asked for it."""
    moves = legality.legal_moves(table, seat)
    if table.phase is Phase.COVER:
        estate = table.estates[seat]
        stacks = (estate.stacks[index] for index in estate.uncovered(table.kingdom))
        # Old fields and caravans are all covered before they could pay again.
        if len({(stack.top.ankhs, stack.pyramids) for stack in stacks}) == 1:
            return moves[0]
    return moves[0] if len(moves) == 1 else None


def _objection(attempt: Callable[[], object]) -> str:
    try:
        attempt()
    except IllegalMoveError as error:
        return str(error)
    return ""
