"""The achievements that follow from a player's history, and `award`, which stores any."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from typing import Generic, TypeVar

from game.arcade.daily import days_in_a_row
from game.arcade.stars import total_stars
from game.core.opponents import Opponent
from game.enigma import CHAMBERS
from game.match.registry import GAMES
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, typical_seconds
from game.solo.ratings import rating_of
from game.storage.history import History

_Evidence = TypeVar("_Evidence")
_SETTLED = 130  # the uncertainty below which a rating is no longer a run of luck
_WINNING_RUN = 5
# A goal that needs every game or kind names them, so that a new one sets nobody's progress back.
_STRATEGISTS_GAMES = ("enigma", "amunre")


@dataclass(frozen=True)
class Target(Generic[_Evidence]):
    """An achievement that is earned when a count reaches a goal, so that its progress can show."""

    goal: int
    count: Callable[[_Evidence], int]

    def __call__(self, evidence: _Evidence) -> bool:
        return self.count(evidence) >= self.goal


def _settled_rating(history: History, subjects: Iterable[str]) -> int:
    """Return the lowest of some ratings, where one that is still uncertain counts as 0."""
    ratings = (rating_of(history, subject) for subject in subjects)
    return min(int(each.strength) if each.uncertainty <= _SETTLED else 0 for each in ratings)


def _wins_in_a_row(history: History) -> int:
    return len(list(takewhile(bool, history.latest_rated_wins(_WINNING_RUN))))


def _days_in_a_row(history: History) -> int:
    return days_in_a_row(history.attempts(), date.today())


def _is_lightning(history: History) -> bool:
    bests = ((kind, grade, ms) for (kind, grade), ms in history.bests().items() if kind in KINDS)
    return any(
        ms <= 500 * typical_seconds(kind, grade) for kind, grade, ms in bests if grade in GRADES[2:]
    )


OVER_TIME: dict[str, Target[History]] = {
    "first_game": Target(1, lambda h: sum(h.wins(game).played for game in GAMES)),
    "first_solves": Target(5, History.solve_count),
    "every_kind": Target(len(CHAMBERS), lambda h: len({k for k, _ in h.bests()} & {*CHAMBERS})),
    "first_stars": Target(10, lambda h: total_stars(h.attempts())),
    "first_day": Target(1, _days_in_a_row),
    "winning_run": Target(_WINNING_RUN, _wins_in_a_row),
    "all_eight": Target(
        len(Opponent), lambda h: sum(any(h.wins(g, o).won_rated for g in GAMES) for o in Opponent)
    ),
    "strategist": Target(1400, lambda h: _settled_rating(h, _STRATEGISTS_GAMES)),
    "all_rounder": Target(1400, lambda h: _settled_rating(h, CHAMBERS)),
    "fiendish": Target(
        len(CHAMBERS), lambda h: len(h.bests().keys() & {(kind, GRADES[-1]) for kind in CHAMBERS})
    ),
    "lightning": Target(1, _is_lightning),
    "sandstorm": Target(10_000, History.best_score),
    "unbroken": Target(10, lambda h: max((run.streak for run in h.best_runs()), default=0)),
    "week": Target(7, _days_in_a_row),
    "month": Target(30, _days_in_a_row),
}


def award(
    history: History, tests: Mapping[str, Callable[[_Evidence], bool]], evidence: _Evidence
) -> list[str]:
    """Store the achievements that the evidence earns, and return those that are new."""
    earned = history.achievements()
    new = [name for name, test in tests.items() if name not in earned and test(evidence)]
    for name in new:
        history.record_achievement(name)
    return new
