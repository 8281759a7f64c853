"""The entry points of Enigma's bots. `docs/develop/enigma-bots.md` explains the method."""

from random import Random

from game.core.advice import Advice
from game.core.move import Move
from game.core.opponents import Opponent, happens
from game.core.seats import Level, SeatKind
from game.enigma.bots import casual, hard, reasons
from game.enigma.bots.schedule import Chances
from game.enigma.bots.situation import Situation
from game.enigma.bots.styles import STYLES, styled_move
from game.enigma.moves import Choose, Lay
from game.enigma.table import Phase, View

_ERROR_MODELS = {SeatKind.EASY: casual.EASY, SeatKind.MEDIUM: casual.MEDIUM}
_POINTS_FOR_A_WIN = 4  # so that throwing a game away counts even if it costs no points


def choose_move(view: View, level: Level, rng: Random, chances: Chances) -> Move:
    """Return a bot's choice of chamber or its laying.

    `chances[seat][chamber]` is how likely that seat is to win the chamber's tile in a race.
    """
    if forced := _forced_move(view):
        return forced
    situation = Situation(view, chances, rng)
    if isinstance(level, Opponent) and not happens(STYLES[level].care, rng):
        return styled_move(situation, STYLES[level], rng)
    if isinstance(level, SeatKind) and level in _ERROR_MODELS:
        return casual.casual_move(situation, _ERROR_MODELS[level], rng)
    return hard.hard_move(situation)


def quick_move(view: View, rng: Random) -> Move:
    """Return the best move that can be found without search, for when there is no time."""
    sure = [dict.fromkeys(view.table.chambers, 1.0)] * len(view.table.scores)
    return _forced_move(view) or casual.casual_move(Situation(view, sure, rng), casual.EXACT, rng)


def advise(view: View, rng: Random, chances: Chances, played: Move | None = None) -> Advice:
    """Return Hard's move and its reason, and what it gains over a legal move that was `played`."""
    seed = rng.getstate()
    situation = Situation(view, chances, rng)
    move = _forced_move(view) or hard.hard_move(situation)
    what = reasons.instruction(move)
    if not isinstance(played, Choose | Lay) or played == move:
        return Advice(move, what, reasons.why(situation, move))
    # Search again with the same random guesses, but with the played square among the sites.
    rng.setstate(seed)
    situation = Situation(view, chances, rng)
    gain = _gain(situation, move, played)
    return Advice(move, what, reasons.why(situation, move, played), gain)


def _forced_move(view: View) -> Choose | None:
    chambers = view.table.open_chambers
    if view.seat is not None and view.table.phase is Phase.CHOOSE and len(chambers) == 1:
        return Choose(view.seat, chambers[0])
    return None


def _gain(situation: Situation, move: Choose | Lay, played: Choose | Lay) -> float:
    def candidate(each: Choose | Lay) -> hard.Candidate:
        if isinstance(each, Choose):
            return each.chamber
        return situation.position.placement(each, situation.branch().tile)

    hard.limit_sites(
        situation, [(each.x, each.y) for each in (move, played) if isinstance(each, Lay)]
    )
    ours, theirs = hard.evaluations(situation, [candidate(move), candidate(played)])
    seat = situation.seat
    utility = ours.utilities[seat] - theirs.utilities[seat]
    if utility <= 0:
        return 0.0
    return round(max(ours.leads[seat] - theirs.leads[seat], _POINTS_FOR_A_WIN * utility), 2)
