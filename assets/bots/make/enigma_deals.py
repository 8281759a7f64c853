"""Deals of Enigma without puzzles, for tuning and measuring the bots."""

from functools import cache
from random import Random
from typing import cast

from game.base.paths import LEVELS
from game.core.grid import SIDE_LETTERS
from game.enigma.board import Board
from game.enigma.face import Channel, Face
from game.enigma.game import GOAL, LIMIT_SECONDS
from game.enigma.levels import load_deck, load_start
from game.enigma.pace import usual_sand
from game.enigma.race import Timing
from game.enigma.rules import show_chambers
from game.enigma.table import Scoring, State, Table, Tile
from game.puzzles.grading import USUAL_GRADE
from game.puzzles.protocol import Puzzle

SHAPES = ("N E S W", "NE S W", "NS E W", "NE SW", "NES W", "NS EW", "NESW")

FacesByChamber = dict[str, list[Face]]


class NoPuzzle:
    def check(self, answer: object) -> None:
        """Accept any answer."""

    def with_more_placed(self, count: int) -> "NoPuzzle":
        return self


@cache
def shipped() -> tuple[FacesByChamber, Face]:
    """Return the shipped deck and start tile."""
    return load_deck(LEVELS, 2), load_start(LEVELS)


def edited_deck(
    rng: Random, fewest_cells: int = 0, most_cells: int = 4, height: int = 27
) -> FacesByChamber:
    """Make a deck with a random mix of shapes, and a random number of cells on each channel."""
    mix = [rng.random() ** 2 for _ in SHAPES]

    def channel(letters: str) -> Channel:
        cells = rng.choices(range(4), k=rng.randint(fewest_cells, most_cells))
        return Channel(frozenset(map(SIDE_LETTERS.index, letters)), tuple(cells))

    return {
        name: [tuple(map(channel, shape.split())) for shape in rng.choices(SHAPES, mix, k=height)]
        for name in shipped()[0]
    }


def deal(
    rng: Random,
    seats: int = 2,
    scoring: str = "own",
    deck: FacesByChamber | None = None,
    goal: int = GOAL,
) -> State:
    piles = {
        name: tuple(Tile(face, cast(Puzzle, NoPuzzle())) for face in rng.sample(faces, len(faces)))
        for name, faces in (deck or shipped()[0]).items()
    }
    table = Table(
        scoring=Scoring(scoring),
        goal=goal,
        timing=Timing(LIMIT_SECONDS, (usual_sand(USUAL_GRADE),) * seats),
        board=Board({(0, 0): shipped()[1]}),
        chambers=show_chambers(piles),
        first=0,
        waiting=(0,),
        scores=(0,) * seats,
        holdings={},
    )
    return State(table, piles, {})


def equal_chances(table: Table, chance: float = 1.0) -> list[dict[str, float]]:
    return [dict.fromkeys(table.chambers, chance)] * len(table.scores)
