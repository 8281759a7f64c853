"""Enigma's bots: a model of solving time, and a greedy choice of chamber and square."""

from collections.abc import Iterable
from random import Random

from game.enigma.board import System
from game.enigma.face import Face
from game.enigma.laying import Laying, all_layings, tokens_in
from game.enigma.moves import Choose, GiveUp, Solve
from game.enigma.puzzles import Puzzle
from game.enigma.table import Phase, Table, Token, View
from game.protocol import Move
from game.seats import Player

# A model, not a measurement of people: times are log-normal around these medians.
MEDIAN_SECONDS = {Player.EASY: 90, Player.MEDIUM: 55, Player.HARD: 30}
TIME_SPREAD = 0.45
FAILURE_CHANCE = {Player.EASY: 0.15, Player.MEDIUM: 0.08, Player.HARD: 0.04}

MISJUDGEMENT = {Player.EASY: 0.6, Player.MEDIUM: 0.25, Player.HARD: 0.02}  # points
CLOSING_CHANCE = 0.72  # for each empty square that a system still needs
EXPECTED_GROWTH = 0.5  # cells of a colour that an open system has yet to gain
TOKEN_RENT = 0.7  # what it costs to have a token tied up


def choose_move(view: View, seat: int, level: Player, rng: Random) -> Move:
    table = view.table
    if view.puzzle is not None and table.phase is Phase.RACE:
        return _race(view.puzzle, seat, level, rng)

    def best_laying(face: Face) -> tuple[float, Move]:
        judged = (
            (_worth(laying) + rng.gauss(0, MISJUDGEMENT[level]), laying.move)
            for laying in all_layings(table, seat, face)
        )
        return max(judged, key=lambda pair: pair[0])

    if table.phase is Phase.LAY:
        return best_laying(table.holdings[seat].face)[1]
    tops = {name: top for name in table.open_chambers if (top := table.chambers[name].top)}
    return Choose(seat, max(tops, key=lambda name: best_laying(tops[name])[0]))


def _race(puzzle: Puzzle, seat: int, level: Player, rng: Random) -> Move:
    answer = puzzle.solve()
    if answer is None or rng.random() < FAILURE_CHANCE[level]:
        return GiveUp(seat)
    seconds = MEDIAN_SECONDS[level] * rng.lognormvariate(0, TIME_SPREAD)
    return Solve(seat, round(seconds * 1000), answer)


def _worth(laying: Laying) -> float:
    """How much the move improves the layer's lead."""
    table, move = laying.table, laying.move
    touched = (system for system in table.board.systems if (move.x, move.y) in system.gaps)
    joined = laying.board.systems_through((move.x, move.y))
    after = _lead(table, move.seat, joined, laying.tokens)
    return after - _lead(table, move.seat, touched, table.tokens)


def _lead(table: Table, seat: int, systems: Iterable[System], tokens: tuple[Token, ...]) -> float:
    rival_weight = -1 / (len(table.scores) - 1)
    lead = 0.0
    for system in systems:
        for owner, colour in sorted({(t.seat, t.colour) for t in tokens_in(system, tokens)}):
            lead += (1 if owner == seat else rival_weight) * _prospect(system, colour)
    return lead


def _prospect(system: System, colour: int) -> float:
    cells = len(system.cells_of(colour))
    if system.closed:
        return cells
    chance = CLOSING_CHANCE ** len(system.gaps)
    return (cells + EXPECTED_GROWTH) * chance - TOKEN_RENT * (1 - chance)
