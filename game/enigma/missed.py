"""Finds the puzzles that a seat took and did not solve in time."""

from collections.abc import Iterable

from game.core.protocol import Step
from game.enigma.events import Event, RaceEnded
from game.enigma.table import Table, View
from game.puzzles.protocol import Puzzle


def missed_puzzles(
    seat: int, views: Iterable[View], steps: Iterable[Step[Event, Table]]
) -> list[Puzzle]:
    """Return a seat's missed puzzles in order, from a game's steps and its views during it."""
    by_round = {view.table.round: view.puzzle for view in views if view.puzzle}
    races = (step.table for step in steps if isinstance(step.event, RaceEnded))
    return [by_round[table.round] for table in races if not table.holdings[seat].succeeded]
