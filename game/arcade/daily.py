"""The daily set: a puzzle of each kind, made from nothing but the date."""

from datetime import date, timedelta
from random import Random

from game.arcade.stars import Attempts, Level, stars_of
from game.puzzles.kinds import KINDS

_GRADES = (2, 2, 3, 4)


def daily_set(day: date) -> list[Level]:
    rng = Random(f"daily {day.isoformat()}")
    grades = zip(KINDS, rng.sample(_GRADES, len(_GRADES)), strict=True)
    return [Level(_key(day, kind), KINDS[kind].make(rng, grade)) for kind, grade in grades]


def daily_stars(attempts: Attempts, day: date) -> dict[str, int]:
    return {kind: stars_of(attempts, _key(day, kind)) for kind in KINDS}


def days_in_a_row(attempts: Attempts, today: date) -> int:
    """Return the streak of days with the whole set solved. An unsolved today does not break it."""

    def done(days_ago: int) -> bool:
        return all(daily_stars(attempts, today - timedelta(days_ago)).values())

    earlier = 0
    while done(earlier + 1):
        earlier += 1
    return earlier + done(0)


def _key(day: date, kind: str) -> str:
    return f"daily/{day.isoformat()}/{kind}"
