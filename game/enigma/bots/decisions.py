"""The entry points of Enigma's bots. `docs/develop/enigma-bots.md` explains the method."""

from random import Random

from game.core.advice import Advice
from game.core.move import Move
from game.core.opponents import Opponent, happens
from game.core.seats import Level, SeatKind
from game.enigma.bots import casual, hard, reasons
from game.enigma.bots.comparison import compare
from game.enigma.bots.schedule import Chances
from game.enigma.bots.situation import Situation
from game.enigma.bots.styles import STYLES, styled_move
from game.enigma.moves import Choose, Lay
from game.enigma.table import Phase, View

_ERROR_MODELS = {SeatKind.EASY: casual.EASY, SeatKind.MEDIUM: casual.MEDIUM}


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


def advise(view: View, rng: Random, chances: Chances, played: Move | None) -> Advice:
    """Return Hard's move and its reason, and what it gains over a legal move that was `played`."""
    seed = rng.getstate()

    def new_situation(odds: Chances) -> Situation:
        rng.setstate(seed)
        return Situation(view, odds, rng)

    move = _forced_move(view) or hard.hard_move(new_situation(chances))
    instead = played if isinstance(played, Choose | Lay) and played != move else None
    comparison = compare(new_situation, chances, move, instead)
    why = reasons.why(new_situation(chances), chances, move, comparison, was_played=bool(instead))
    gain = comparison.gain if comparison and instead else 0
    other = None if instead else reasons.square_spoken_of(move, comparison, why)
    return Advice(move, reasons.instruction(move), why, gain, other=other)


def _forced_move(view: View) -> Choose | None:
    chambers = view.table.open_chambers
    if view.seat is not None and view.table.phase is Phase.CHOOSE and len(chambers) == 1:
        return Choose(view.seat, chambers[0])
    return None
