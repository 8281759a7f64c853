"""Counts that tell whether a set of cards and tables makes a good game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.amunre import events
from game.amunre.estate import CARAVAN_LEVELS
from game.amunre.table import Table
from game.core.protocol import Step


@dataclass
class DeckCounts:
    """Totals over finished games with one number of seats."""

    games: int = 0
    ties: int = 0  # games in which the most points were shared
    floods: Counter[int] = field(default_factory=Counter)  # kingdoms, by flood level
    wins: Counter[int] = field(default_factory=Counter)  # by place in the opening turn order
    hands: int = 0  # picked for the second and third kingdoms
    empty_hands: int = 0  # those of them that held only the 0

    def add(self, history: Sequence[Step[events.Event, Table]]) -> None:
        """Count one finished game, given all its steps."""
        opening, end = history[0].table, history[-1].table
        self.games += 1
        self.ties += end.scores.count(max(end.scores)) > 1
        self.wins[opening.order.index(end.leader())] += 1
        for step in history:
            if isinstance(step.event, events.Flooded):
                self.floods[step.table.level] += 1
            elif isinstance(step.event, events.HandPicked) and step.table.level:
                self.hands += 1
                self.empty_hands += step.table.purse == 0

    def flood_share(self, level: int) -> float:
        return self.floods[level] / max(1, self.floods.total())

    @property
    def caravan_share(self) -> float:
        """The share of kingdoms in which caravans paid."""
        return sum(map(self.flood_share, CARAVAN_LEVELS))

    @property
    def tie_share(self) -> float:
        return self.ties / max(1, self.games)

    @property
    def empty_hand_share(self) -> float:
        return self.empty_hands / max(1, self.hands)

    def win_share(self, place: int) -> float:
        return self.wins[place] / max(1, self.games)
