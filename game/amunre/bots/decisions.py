"""Amun-Re's bots. Easy goes by rules of thumb; Medium and Hard search.

The search needs NumPy, which is imported only when one begins: the window's process does without.
"""

from random import Random

from game.amunre.bots import heuristic
from game.amunre.legality import legal_moves
from game.amunre.table import View
from game.core.advice import Advice
from game.core.move import Move
from game.core.seats import SeatKind

EASY_MISJUDGEMENT = 0.45  # points


def choose_move(view: View, level: SeatKind, rng: Random) -> Move:
    assert view.seat is not None
    if len(moves := legal_moves(view.table, view.seat)) == 1:
        return moves[0]
    if level is SeatKind.EASY:
        return heuristic.choose_move(view.table, view.seat, EASY_MISJUDGEMENT, rng)
    from game.amunre.bots.verdict import EFFORTS, think

    return think(view, EFFORTS[level], rng).move


def quick_move(view: View, rng: Random) -> Move:
    assert view.seat is not None
    return heuristic.choose_move(view.table, view.seat, 0, rng)


def advise(view: View, rng: Random, played: Move | None) -> Advice:
    from game.amunre.bots.reasons import explain
    from game.amunre.bots.verdict import EFFORTS, think

    verdict = think(view, EFFORTS[SeatKind.HARD], rng, played)
    return Advice(verdict.move, *explain(view.table, verdict), verdict.gain)
