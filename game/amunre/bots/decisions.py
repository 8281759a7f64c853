"""The entry points of Amun-Re's bots. A bot's style says whether it searches or uses a heuristic.

The search needs NumPy, so it is imported only when one begins. The window's process never does.
"""

from random import Random

from game.amunre.bots import heuristic
from game.amunre.bots.styles import STYLES, BotStyle
from game.amunre.legality import legal_moves
from game.amunre.table import View
from game.core.advice import Advice
from game.core.move import Move
from game.core.opponents import happens
from game.core.seats import Level, SeatKind


def choose_move(view: View, level: Level, rng: Random) -> Move:
    assert view.seat is not None
    if len(moves := legal_moves(view.table, view.seat)) == 1:
        return moves[0]
    style = STYLES[level]
    if not happens(style.care, rng):
        return heuristic.choose_move(view.table, view.seat, style, rng)
    from game.amunre.bots.best_move import find_best_move

    return find_best_move(view, style, rng).move


def quick_move(view: View, rng: Random) -> Move:
    assert view.seat is not None
    return heuristic.choose_move(view.table, view.seat, BotStyle(misjudgement=0), rng)


def advise(view: View, rng: Random, played: Move | None) -> Advice:
    from game.amunre.bots.reasons import advice_for

    return advice_for(view, STYLES[SeatKind.HARD], rng, played)
