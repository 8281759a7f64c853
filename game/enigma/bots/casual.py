"""The Easy and Medium bots, which rate each laying without search and with random error."""

from dataclasses import dataclass
from random import Random

from game.core.move import Move
from game.enigma.bots.ranking import by_gain
from game.enigma.bots.sites import TileOnSite
from game.enigma.bots.situation import Situation
from game.enigma.moves import Choose
from game.enigma.table import Phase


@dataclass(frozen=True)
class ErrorModel:
    """How far a bot misjudges a move, in points, for a deck with the usual number of cells."""

    laying_error: float
    choosing_error: float
    most_missed: float  # the most points that it may pass up in one laying


EASY = ErrorModel(laying_error=3.5, choosing_error=4.0, most_missed=2)
MEDIUM = ErrorModel(laying_error=0.3, choosing_error=0.5, most_missed=float("inf"))
EXACT = ErrorModel(laying_error=0, choosing_error=0, most_missed=float("inf"))


def casual_move(situation: Situation, errors: ErrorModel, rng: Random) -> Move:
    if situation.table.phase is Phase.CHOOSE:
        return choose_chamber(situation, errors, rng)
    return situation.move(winning_laying(situation) or _lay(situation, errors, rng))


def choose_chamber(situation: Situation, errors: ErrorModel, rng: Random) -> Choose:
    density = situation.density

    def rating(chamber: str) -> float:
        branch = situation.branch(chamber)
        gain = max(situation.options(branch)[0][0], 0) + density  # any tile beats none
        return branch.chance * gain + rng.gauss(0, errors.choosing_error * density)

    return Choose(situation.seat, max(situation.table.open_chambers, key=rating))


def winning_laying(situation: Situation) -> TileOnSite | None:
    """Return the laying that scores most, if it ends the game with a win."""
    search, scoring, then = situation.search, _best_scoring(situation), situation.branch().then
    after = situation.position.after(scoring)
    wins = search.is_over(after, then) and search.estimate(after, then).leads[situation.seat] > 0
    return scoring if wins else None


def _best_scoring(situation: Situation) -> TileOnSite:
    options = situation.options(situation.branch(), situation.search.evaluators.final)
    return TileOnSite(*options[0][1:])


def _lay(situation: Situation, errors: ErrorModel, rng: Random) -> TileOnSite:
    """Choose a laying with error in its square and rotation, but with the best token for them."""
    seat, branch, scoring = situation.seat, situation.branch(), _best_scoring(situation)
    density = situation.density
    least = situation.points(scoring)[seat] - errors.most_missed * max(density, 1)
    misjudged = [
        (gain + rng.gauss(0, errors.laying_error * density), TileOnSite(site, rotation, claim))
        for gain, site, rotation, claim in situation.options(branch)
    ]
    misjudged.sort(key=by_gain, reverse=True)
    return next((each for _, each in misjudged if situation.points(each)[seat] >= least), scoring)
