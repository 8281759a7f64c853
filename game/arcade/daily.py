"""The daily set: four puzzles for each date."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from functools import cache

from game.arcade.stars import Attempts, PuzzleLevel, best_attempt
from game.base.paths import ASSETS
from game.puzzles.codes import puzzle_of
from game.storage.history import Attempt

FIRST_DAY = date(2026, 1, 1)
# Frozen, since a day counts for the streak only if a puzzle of each of these was solved.
DAILY_KINDS = ("weights", "shards", "conduits", "blocks")
_GRACE = timedelta(hours=1)  # after midnight, to finish a set


def is_late(day: date, now: datetime) -> bool:
    """Return whether a day's set no longer counts for the streak."""
    return day not in (now.date(), (now - _GRACE).date())


def daily_set(day: date, late: bool = False) -> list[PuzzleLevel]:
    """Return a date's levels. Those played `late` have keys of their own, and count for nothing."""
    lines = _listed_sets()
    puzzles = map(puzzle_of, lines[(day - FIRST_DAY).days % len(lines)].split())
    return [PuzzleLevel(_key(day, puzzle.kind, late), puzzle) for puzzle in puzzles]


def as_late(level: PuzzleLevel, day: date) -> PuzzleLevel:
    return PuzzleLevel(_key(day, level.puzzle.kind, late=True), level.puzzle)


def daily_solves(attempts: Attempts, day: date, late: bool = False) -> Mapping[str, Attempt | None]:
    return {kind: best_attempt(attempts, _key(day, kind, late)) for kind in DAILY_KINDS}


def days_in_a_row(attempts: Attempts, today: date) -> int:
    """Return the streak of days with the whole set solved. An unsolved today does not break it."""

    def done(days_ago: int) -> bool:
        return all(daily_solves(attempts, today - timedelta(days_ago)).values())

    earlier = 0
    while done(earlier + 1):
        earlier += 1
    return earlier + done(0)


@cache
def _listed_sets() -> list[str]:
    """Return each day's codes. Being listed, and not made, the sets outlive the generators."""
    return (ASSETS / "puzzles" / "daily.txt").read_text(encoding="ascii").splitlines()


def _key(day: date, kind: str, late: bool) -> str:
    return f"{'daily-late' if late else 'daily'}/{day.isoformat()}/{kind}"
