"""Deals of Enigma without puzzles, for tuning and measuring the bots."""

from functools import cache
from random import Random

from game.base.paths import LEVELS
from game.core.grid import SIDE_LETTERS
from game.enigma import CHAMBERS, GOAL
from game.enigma.face import Channel, Face
from game.enigma.levels import Deck, load_tiles
from game.enigma.table import Scoring, State, Table
from game.enigma.trial import deal_without_puzzles

SHAPES = ("N E S W", "NE S W", "NS E W", "NE SW", "NES W", "NS EW", "NESW")


@cache
def shipped(seats: int, scoring: str) -> tuple[Deck, Face]:
    """Return the shipped deck and start tile of a table."""
    return load_tiles(LEVELS, seats, Scoring(scoring))


def edited_deck(rng: Random, fewest_cells: int = 0, most_cells: int = 4, height: int = 27) -> Deck:
    """Make a deck with a random mix of shapes, and a random number of cells on each channel."""
    mix = [rng.random() ** 2 for _ in SHAPES]

    def channel(letters: str) -> Channel:
        cells = rng.choices(range(4), k=rng.randint(fewest_cells, most_cells))
        return Channel(frozenset(map(SIDE_LETTERS.index, letters)), tuple(cells))

    return {
        name: [tuple(map(channel, shape.split())) for shape in rng.choices(SHAPES, mix, k=height)]
        for name in CHAMBERS
    }


def deal(
    rng: Random,
    seats: int = 2,
    scoring: str = "own",
    deck: Deck | None = None,
    goal: int = GOAL,
) -> State:
    usual, start = shipped(4, "own") if deck else shipped(seats, scoring)
    return deal_without_puzzles(deck or usual, start, seats, Scoring(scoring), rng, goal)


def equal_chances(table: Table, chance: float = 1.0) -> list[dict[str, float]]:
    return [dict.fromkeys(table.chambers, chance)] * len(table.scores)
