"""Levels, and the stars that they give."""

import math
from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from game.puzzles.kinds import fingerprint
from game.puzzles.protocol import Puzzle
from game.storage.history import Attempt

if TYPE_CHECKING:
    from game.puzzles.packs import Entry, Pack

MOST_STARS = 3
_ALLOWANCE = {3: 1, 2: 2}  # the time allowed for each number of stars, as a multiple of par
_PAR_STEP = 5

Attempts = Mapping[str, Sequence[Attempt]]


class PuzzleLevel(NamedTuple):
    key: str  # under which its attempts are kept
    puzzle: Puzzle


def level_of(entry: "Entry") -> PuzzleLevel:
    """Return an entry's level. The key has the fingerprint, so an edited level loses its stars."""
    return PuzzleLevel(f"{entry.id}/{fingerprint(entry.puzzle)}", entry.puzzle)


def limit_ms(puzzle: Puzzle, stars: int) -> int:
    """Return the time limit for two or three stars. Par is the modelled time, rounded up."""
    par = _PAR_STEP * math.ceil(puzzle.effort.seconds / _PAR_STEP)
    return 1000 * par * _ALLOWANCE[stars]


def stars_for(puzzle: Puzzle, ms: float, hinted: bool, helped_today: bool = False) -> int:
    """Return a solve's stars: one with a hint, and at most two after a hint earlier that day."""
    earned = (stars for stars in _ALLOWANCE if ms <= limit_ms(puzzle, stars))
    most = 1 if hinted else MOST_STARS - helped_today
    return min(most, max(earned, default=1))


def help_key(level: PuzzleLevel, day: date) -> str:
    """Return the key of the starless attempt which notes that a level had a hint on a day."""
    return f"helped/{day.isoformat()}/{fingerprint(level.puzzle)}"


def best_attempt(attempts: Attempts, key: str) -> Attempt | None:
    """Return the best solve: by most stars, then by having no hint, then by time."""
    solves = (attempt for attempt in attempts.get(key, ()) if attempt.stars)
    return min(solves, key=lambda each: (-each.stars, each.assisted, each.ms), default=None)


def best_time(attempts: Attempts, key: str) -> int | None:
    """Return the milliseconds of the best solve with no hint and no earlier look, if any."""
    solves = (each for each in attempts.get(key, ()) if each.stars and not each.assisted)
    return min((solve.ms for solve in solves), default=None)


def next_showing(attempts: Attempts, level: PuzzleLevel) -> Puzzle:
    """Return a level's puzzle, turned or mirrored once more for each time that it was shown.

    Each showing stores an attempt with no stars, but an older history may begin with a solve.
    """
    tries = enumerate(attempts.get(level.key, ()))
    return level.puzzle.oriented(sum(index == 0 or not each.stars for index, each in tries))


def stars_of(attempts: Attempts, key: str) -> int:
    best = best_attempt(attempts, key)
    return best.stars if best else 0


def stars_in(attempts: Attempts, pack: "Pack") -> list[int]:
    return [stars_of(attempts, level_of(entry).key) for entry in pack.entries]


def total_stars(attempts: Attempts) -> int:
    """Return the player's one total, of levels, daily puzzles and the journey's stops."""
    return sum(stars_of(attempts, key) for key in attempts if not key.startswith("daily-late/"))
