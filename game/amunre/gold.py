"""Gold cards, and the hands that can be made of them."""

from functools import cache
from itertools import combinations

Cards = tuple[int, ...]

GOLD_CARDS: Cards = tuple(range(9))
OPENING_GOLD = 14
MOST_GOLD = sum(GOLD_CARDS)


def selections(cards: Cards) -> list[Cards]:
    """Return every way to pick one or more of the cards."""
    return [pick for size in range(1, len(cards) + 1) for pick in combinations(cards, size)]


@cache
def hands_worth(total: int) -> tuple[Cards, ...]:
    """Return the hands that add up to the total, those with fewest cards first."""
    return tuple(hand for hand in selections(GOLD_CARDS) if 0 in hand and sum(hand) == total)


def hand_quality(hand: Cards) -> float:
    """Rate a hand: more cards allow more bids, and a high card can win a contested province."""
    return 0.3 * len(hand) + 0.08 * max(hand)


def best_hand(total: int) -> Cards:
    return max(hands_worth(total), key=hand_quality)


def after_spending(hand: Cards, spent: Cards) -> Cards:
    """Return the hand without the spent cards. The 0 always comes back."""
    return tuple(card for card in hand if card == 0 or card not in spent)
