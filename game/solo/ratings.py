"""Ratings, by openskill's Bradley-Terry model. They are on Elo's scale, as bots' strengths are."""

import math
from collections.abc import Sequence

from game.match.registry import GAMES
from game.puzzles.kinds import KINDS
from game.storage.history import History, Rating

SUBJECTS = (*GAMES, *KINDS)
NEWCOMER = Rating(900, 250)
LONGEST_STEP = 60  # points that one result can move a rating
_KNOWN = 30  # the uncertainty of a bot's or a puzzle's strength
_LUCK = 400 / math.log(10) / math.sqrt(2)  # so that a lead of 400 is odds of 10 to 1
_DRIFT = 15  # added to the uncertainty before each result, since players improve


def rating_of(history: History, subject: str) -> Rating:
    return next(iter(history.ratings(subject, 1)), NEWCOMER)


def fixed_rating(strength: float) -> Rating:
    """Return the rating of a bot or a puzzle, whose strength never changes."""
    return Rating(strength, _KNOWN)


def ratings_after(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Return everyone's rating after a contest. A lower place is better, and equal ones tie."""
    from openskill.models import BradleyTerryFull  # slow to load, and needed only for a result

    model = BradleyTerryFull(*NEWCOMER, beta=_LUCK, tau=_DRIFT)
    teams = model.rate([[model.rating(*each)] for each in ratings], ranks=list(places))
    afters = (Rating(each.mu, each.sigma) for (each,) in teams)
    return list(map(_step_towards, ratings, afters))


def _step_towards(before: Rating, after: Rating) -> Rating:
    """Limit a change to `LONGEST_STEP`, and scale the change of uncertainty with it."""
    share = LONGEST_STEP / max(LONGEST_STEP, abs(after.strength - before.strength))
    return Rating(*(old + share * (new - old) for old, new in zip(before, after, strict=True)))
