"""The goals that a position can set, and how each is judged."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.amunre import table as amunre
from game.base.text import say
from game.enigma import table as enigma


class GoalKind(NamedTuple):
    """How a goal is judged. The last two functions take the first table, a later one and a seat."""

    game: str
    fits: Callable[[Any], bool]  # whether the goal makes sense at the first table
    is_due: Callable[[Any, Any, int], bool]  # whether a later table is the one to judge
    measure: Callable[[Any, Any, int], int]  # what has to reach the goal's amount there
    counts: bool = True  # if not, the measure is 0 or 1


@dataclass(frozen=True)
class Goal:
    name: str
    amount: int = 1
    keep: int = 0  # the gold that must be left, in Amun-Re

    @property
    def kind(self) -> GoalKind:
        return GOALS[self.name]

    @property
    def text(self) -> str:
        goal = say(f"goal.{self.name}.task", count=self.amount)
        return say("goal.keeping", goal=goal, gold=self.keep) if self.keep else goal

    def verdict(self, first: Any, table: Any, seat: int) -> bool | None:
        """Return whether the goal is met, or None if it is too early to say."""
        if not self.kind.is_due(first, table, seat):
            return None
        is_met = self.kind.measure(first, table, seat) >= self.amount
        return is_met and (not self.keep or gold_left(table, seat) >= self.keep)


def gold_left(table: amunre.Table, seat: int) -> int:
    return table.purse if table.phase is amunre.Phase.HAND else sum(table.estates[seat].hand)


def _laying(measure: Callable[[Any, Any, int], int], counts: bool = True) -> GoalKind:
    def is_laid(first: enigma.Table, table: enigma.Table, seat: int) -> bool:
        return len(table.board.faces) > len(first.board.faces)

    return GoalKind("enigma", lambda t: t.phase is enigma.Phase.LAY, is_laid, measure, counts)


def _gain(first: enigma.Table, table: enigma.Table, seat: int) -> int:
    return table.scores[seat] - first.scores[seat]


def _lead(first: enigma.Table, table: enigma.Table, seat: int) -> int:
    rivals = (_gain(first, table, other) for other in table.order if other != seat)
    return _gain(first, table, seat) - max(rivals)


def _has_won(first: enigma.Table, table: enigma.Table, seat: int) -> int:
    return table.phase is enigma.Phase.OVER and table.leaders() == (seat,)


def _auction(measure: Callable[[amunre.Table, int], int], counts: bool = True) -> GoalKind:
    def is_settled(first: amunre.Table, table: amunre.Table, seat: int) -> bool:
        return table.auction != first.auction or table.phase is amunre.Phase.OFFER

    def fits(table: amunre.Table) -> bool:
        return table.phase is amunre.Phase.BID

    return GoalKind("amunre", fits, is_settled, lambda _, table, seat: measure(table, seat), counts)


GOALS = {
    "score": _laying(_gain),
    "lead": _laying(_lead),
    "win": _laying(_has_won, counts=False),
    "pharaoh": _auction(lambda table, seat: table.pharaoh == seat, counts=False),
    "fields": _auction(lambda table, seat: table.estates[seat].fields),
    "caravans": _auction(lambda table, seat: table.estates[seat].caravans),
    "points": _auction(lambda table, seat: table.points_for(seat).total),
    "rows": GoalKind(
        "amunre",
        lambda table: table.phase is amunre.Phase.BUILD and not table.in_last_kingdom,
        lambda first, table, seat: table.phase is not amunre.Phase.BUILD,
        lambda first, table, seat: min(table.estates[seat].pyramids),
    ),
}
