"""Easy and Medium, who judge each laying at a glance and misjudge it a little or a lot."""

from dataclasses import dataclass
from random import Random

from game.core.move import Move
from game.enigma.bots.ranking import by_gain
from game.enigma.bots.schedule import Branch
from game.enigma.bots.sites import Placement
from game.enigma.bots.situation import Situation
from game.enigma.moves import Choose
from game.enigma.table import Phase


@dataclass(frozen=True)
class Manner:
    """In points, with a usual deck."""

    laying_error: float
    choosing_error: float
    oversight: float  # the most points of its own that it ever leaves lying


EASY = Manner(laying_error=1.6, choosing_error=3.0, oversight=2)
MEDIUM = Manner(laying_error=0.3, choosing_error=0.5, oversight=float("inf"))
CAREFUL = Manner(laying_error=0, choosing_error=0, oversight=float("inf"))


def casual_move(situation: Situation, manner: Manner, rng: Random) -> Move:
    richness = situation.search.panel.deck.richness
    if situation.table.phase is Phase.LAY:
        branch = situation.branch()
        return situation.move(branch.tile, _lay(situation, branch, manner, rng))

    def appeal(chamber: str) -> float:
        branch = situation.branch(chamber)
        gain = max(situation.options(branch)[0][0], 0) + richness  # any tile beats none
        return branch.chance * gain + rng.gauss(0, manner.choosing_error * richness)

    return Choose(situation.seat, max(situation.table.open_chambers, key=appeal))


def _lay(situation: Situation, branch: Branch, manner: Manner, rng: Random) -> Placement:
    """Only the square and the turn are misjudged. The token is always the best one for them."""
    search, seat = situation.search, situation.seat
    richness = search.panel.deck.richness
    scoring = Placement(*situation.options(branch, search.panel.final)[0][1:])
    after = situation.position.after(scoring)
    if search.is_over(after, branch.then) and search.glance(after, branch.then).leads[seat] > 0:
        return scoring
    least = situation.points(scoring)[seat] - manner.oversight * max(richness, 1)
    misjudged = [
        (gain + rng.gauss(0, manner.laying_error * richness), Placement(site, turning, claim))
        for gain, site, turning, claim in situation.options(branch)
    ]
    misjudged.sort(key=by_gain, reverse=True)
    return next((each for _, each in misjudged if situation.points(each)[seat] >= least), scoring)
