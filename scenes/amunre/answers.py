"""An offer that is chosen without showing it: one answer, offer or keep, for each card."""

from game.amunre.gold import Cards
from scenes.input.devices import Action

OFFERS = {Action.LEFT: True, Action.RIGHT: False}


class Answers:
    """Every offer takes the same number of presses, so counting them tells nothing."""

    def __init__(self, hand: Cards) -> None:
        self._cards = tuple(card for card in hand if card)
        self._offered: list[bool] = []

    @property
    def answered(self) -> Cards:
        return self._cards[: len(self._offered)]

    @property
    def asked(self) -> int | None:
        """The card that is up, or None once every card has its answer."""
        return next(iter(self._cards[len(self._offered) :]), None)

    @property
    def offer(self) -> Cards:
        """The cards offered so far. To keep them all is to offer the 0."""
        pairs = zip(self._cards, self._offered, strict=False)
        return tuple(card for card, offered in pairs if offered) or (0,)

    def give(self, offered: bool) -> None:
        if self.asked is not None:
            self._offered.append(offered)

    def clear(self) -> None:
        self._offered.clear()
