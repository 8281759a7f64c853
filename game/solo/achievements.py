"""The list of all achievements, and the tests for those of one game and of the journey."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from game.amunre import events as amunre
from game.amunre.table import TOP_FAVOUR
from game.arcade.stars import MOST_STARS
from game.enigma import events as enigma
from game.match.match import AnyMatch
from game.solo.journey.progress import Progress
from game.solo.journey.stops import Problem
from game.solo.milestones import OVER_TIME, Target, award
from game.storage.history import History

_Event = TypeVar("_Event")
_LONG_GAME = 6  # races


@dataclass(frozen=True)
class Performance:
    """One seat's part in a finished game."""

    match: AnyMatch
    seat: int

    @property
    def won(self) -> bool:
        return self.seat in self.match.result.winners

    def events(self, kind: type[_Event]) -> list[_Event]:
        return [step.event for step in self.match.history if isinstance(step.event, kind)]

    def tables_at(self, kind: type) -> list[Any]:
        return [step.table for step in self.match.history if isinstance(step.event, kind)]

    def beat(self, game: str, step: int) -> bool:
        """Return whether the seat won this game against an opponent of at least a step."""
        steps = (seat.opponent.step for seat in self.match.seats if seat.opponent)
        return self.won and self.match.game.name == game and max(steps, default=0) >= step


def _came_back(played: Performance) -> bool:
    scores = (step.table.scores for step in played.match.history)
    return played.won and any(max(each) - each[played.seat] >= 5 for each in scores)


def _flipped_every_glass(played: Performance) -> bool:
    races = [table.holdings for table in played.tables_at(enigma.RaceEnded)]
    times = ({seat: each.ms for seat, each in race.items() if each.succeeded} for race in races)
    firsts = [min(each, key=each.__getitem__, default=None) for each in times]
    return len(races) >= _LONG_GAME and set(firsts) == {played.seat}


def _never_missed(played: Performance) -> bool:
    races = [table.holdings[played.seat] for table in played.tables_at(enigma.RaceEnded)]
    return played.won and len(races) >= _LONG_GAME and all(each.succeeded for each in races)


def _in_every_kingdom(played: Performance, bonus: str) -> bool:
    kingdoms = played.tables_at(amunre.KingdomScored)
    return bool(kingdoms) and all(getattr(each[played.seat], bonus) for each in kingdoms[-1].points)


def _builds(played: Performance) -> Iterator[amunre.Built]:
    return (each for each in played.events(amunre.Built) if each.seat == played.seat)


# These are judged only in a rated game, for a seat that had no help.
IN_A_GAME: dict[str, Callable[[Performance], bool]] = {
    "first_win": lambda p: p.won,
    "full_table": lambda p: p.won and len(p.match.seats) == p.match.game.seat_counts[-1],
    "comeback": _came_back,
    "couch": lambda p: p.won and sum(seat.is_human for seat in p.match.seats) >= 3,
    "enigma_adept": lambda p: p.beat("enigma", 5),
    "enigma_master": lambda p: p.beat("enigma", 8),
    "surge": lambda p: any(e.payout.points(p.seat) >= 7 for e in p.events(enigma.Scored)),
    "steady_hand": _never_missed,
    "glass_turner": _flipped_every_glass,
    "amunre_adept": lambda p: p.beat("amunre", 5),
    "amunre_master": lambda p: p.beat("amunre", 8),
    "dynasty": lambda p: len(p.match.seats) >= 3 and _in_every_kingdom(p, "pharaoh"),
    "granary": lambda p: _in_every_kingdom(p, "fields"),
    "favoured": lambda p: {e.favours[p.seat] for e in p.events(amunre.Flooded)} == {TOP_FAVOUR},
    "great_builder": lambda p: any(each.pyramids >= 7 for each in _builds(p)),
    "trade_route": lambda p: any(each.income.caravan_gold >= 30 for each in _builds(p)),
}
ON_THE_JOURNEY: dict[str, Target[Progress]] = {
    "perfect_set": Target(1, lambda p: any(min(s.stars) == MOST_STARS for s in p.packs.values())),
    "clear_sight": Target(
        12, lambda p: sum(p.stars(s) == MOST_STARS for s in p.stops if isinstance(s.task, Problem))
    ),
    "wayfarer": Target(4, lambda p: sum(not p.first_open(region.stops) for region in p.regions)),
    "source": Target(1, lambda p: bool(p.stops) and not p.first_open(p.stops)),
}
_FIRST_STEPS = ("first_game", "first_solves", "every_kind", "first_stars", "first_day")
ACHIEVEMENTS = tuple(dict.fromkeys((*_FIRST_STEPS, *IN_A_GAME, *OVER_TIME, *ON_THE_JOURNEY)))


def counts(history: History, progress: Progress) -> dict[str, tuple[int, int]]:
    """Return the count so far and the goal, for each achievement that has several steps."""
    found = {name: (each.count(history), each.goal) for name, each in OVER_TIME.items()}
    found |= {name: (each.count(progress), each.goal) for name, each in ON_THE_JOURNEY.items()}
    return {name: pair for name, pair in found.items() if pair[1] > 1}


def award_after_game(
    history: History, match: AnyMatch, seat: int, is_rated: bool
) -> tuple[str, ...]:
    is_fair = is_rated and match.over and seat not in match.record.helped
    feats = award(history, IN_A_GAME, Performance(match, seat)) if is_fair else []
    return *feats, *award(history, OVER_TIME, history)
