"""Deals for the Enigma bots' tuner, benchmark and tests, with no puzzles to make or solve."""

from functools import cache

from game.base.paths import LEVELS
from game.core.grid import SIDE_LETTERS
from game.enigma.board import Board
from game.enigma.face import Channel
from game.enigma.game import GOAL, LIMIT_SECONDS, SAND_SECONDS, Enigma
from game.enigma.levels import load_deck, load_start
from game.enigma.moves import Solve
from game.enigma.race import Timing
from game.enigma.rules import apply, show_chambers
from game.enigma.table import Phase, Scoring, State, Table, Tile

SHAPES = ("N E S W", "NE S W", "NS E W", "NE SW", "NES W", "NS EW", "NESW")


class NoPuzzle:
    def check(self, answer):
        """Any answer will do."""


@cache
def shipped():
    """The deck and the start tile."""
    return load_deck(LEVELS, 2), load_start(LEVELS)


def edited_deck(rng, fewest_cells=0, most_cells=4, height=27):
    """A deck with its own mix of shapes, and any number of cells in a range on each channel."""
    mix = [rng.random() ** 2 for _ in SHAPES]

    def channel(letters):
        cells = rng.choices(range(4), k=rng.randint(fewest_cells, most_cells))
        return Channel(frozenset(map(SIDE_LETTERS.index, letters)), tuple(cells))

    return {
        name: [tuple(map(channel, shape.split())) for shape in rng.choices(SHAPES, mix, k=height)]
        for name in shipped()[0]
    }


def deal(rng, seats=2, scoring="own", deck=None, goal=GOAL):
    piles = {
        name: tuple(Tile(face, NoPuzzle()) for face in rng.sample(faces, len(faces)))
        for name, faces in (deck or shipped()[0]).items()
    }
    table = Table(
        scoring=Scoring(scoring),
        goal=goal,
        timing=Timing(LIMIT_SECONDS, (SAND_SECONDS,) * seats),
        board=Board({(0, 0): shipped()[1]}),
        chambers=show_chambers(piles),
        first=0,
        waiting=(0,),
        scores=(0,) * seats,
        holdings={},
    )
    return State(table, piles, {})


def equal_chances(table, chance=1.0):
    return [dict.fromkeys(table.chambers, chance)] * len(table.scores)


def play(state, decide):
    """The last state of a game in which everybody solves, and `decide(view)` makes each move."""
    while state.table.phase is not Phase.OVER:
        seat = state.table.waiting[0]
        racing = state.table.phase is Phase.RACE
        move = Solve(seat, 0, None) if racing else decide(Enigma().view(state, seat))
        state, _ = apply(state, move)
    return state
