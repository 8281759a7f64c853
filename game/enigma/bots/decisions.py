"""How Enigma's bots choose and lay tiles. `docs/develop/enigma-bots.md` explains the method."""

from random import Random

from game.core.advice import Advice
from game.core.move import Move
from game.core.seats import SeatKind
from game.enigma.bots import casual, hard, reasons
from game.enigma.bots.schedule import Chances
from game.enigma.bots.situation import Situation
from game.enigma.moves import Choose, Lay
from game.enigma.table import Phase, View

_MANNERS = {SeatKind.EASY: casual.EASY, SeatKind.MEDIUM: casual.MEDIUM}
_POINTS_FOR_A_WIN = 4  # so that throwing a game away counts even if it costs no points


def choose_move(view: View, level: SeatKind, rng: Random, chances: Chances) -> Move:
    """`chances[seat][chamber]` is how likely the seat is to win that chamber's tile in a race."""
    if forced := _forced_move(view):
        return forced
    situation = Situation(view, chances, rng)
    if level in _MANNERS:
        return casual.casual_move(situation, _MANNERS[level], rng)
    return hard.hard_move(situation)


def quick_move(view: View, rng: Random) -> Move:
    """The best move at a glance, for when there is no time to think."""
    sure = [dict.fromkeys(view.table.chambers, 1.0)] * len(view.table.scores)
    return _forced_move(view) or casual.casual_move(Situation(view, sure, rng), casual.CAREFUL, rng)


def advise(view: View, rng: Random, chances: Chances, played: Move | None = None) -> Advice:
    """Hard's move and its reason, and what it gains over a legal move that was `played`."""
    seed = rng.getstate()
    situation = Situation(view, chances, rng)
    move = _forced_move(view) or hard.hard_move(situation)
    if isinstance(move, Choose):
        why = reasons.why_chamber(situation, move.chamber)
    else:
        placement = situation.position.placement(move, situation.branch().tile)
        why = reasons.why_laying(situation, placement)
    gain = 0.0
    if isinstance(played, Choose | Lay) and played != move:
        # The same guesses again, but on a large map the played square must be in sight too.
        rng.setstate(seed)
        gain = _gain(Situation(view, chances, rng), move, played)
    return Advice(move, reasons.instruction(move), why, gain)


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

    hard.narrow(situation, [(each.x, each.y) for each in (move, played) if isinstance(each, Lay)])
    ours, theirs = hard.outlooks(situation, [candidate(move), candidate(played)])
    seat = situation.seat
    merit = ours.merits[seat] - theirs.merits[seat]
    if merit <= 0:
        return 0.0
    return round(max(ours.leads[seat] - theirs.leads[seat], _POINTS_FOR_A_WIN * merit), 2)
