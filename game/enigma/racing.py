"""A bot's move in a race, and its estimate of each seat's chance to win a tile."""

from random import Random

from game.core.move import Move
from game.core.seats import Level, SeatKind
from game.enigma.moves import GiveUp, Solve
from game.enigma.table import View
from game.puzzles.grading import USUAL_GRADE


def race(view: View, level: Level, rng: Random) -> Move:
    seat, puzzle = view.seat, view.puzzle
    assert seat is not None and puzzle
    ms = view.table.pace.draw_ms(level, puzzle.kind, puzzle.known_grade, rng)
    answer = None if ms is None else puzzle.solve()
    return GiveUp(seat) if ms is None or answer is None else Solve(seat, ms, answer)


def chances(view: View, level: Level) -> list[dict[str, float]]:
    """Return the chance of solving in time, by seat and chamber.

    The viewing seat plays at `level`, and the others are assumed to be Medium.
    """
    table = view.table
    grade, limit = table.grade or USUAL_GRADE, table.timing.limit
    levels = [level if seat == view.seat else SeatKind.MEDIUM for seat in range(len(table.scores))]
    return [
        {kind: table.pace.chance(each, kind, grade, limit, sand) for kind in table.chambers}
        for each, sand in zip(levels, table.timing.sand, strict=True)
    ]
