"""Searches bots' games for positions with a goal, and prints each one's properties for Tiled.

python -m assets.journey.make GOAL FILE [--rivals 1 2] [--least 3] [--round 2] [--seed 0]
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from game.base.errors import DataError
from game.base.paths import LEVELS
from game.core.opponents import Opponent
from game.core.seats import SeatKind, seats_for
from game.match.match import AnyMatch, MatchConfig
from game.match.record import Record
from game.solo.journey.goals import GOALS, Goal, gold_left
from game.solo.journey.position import GoalPosition

_MOST_AMOUNT = 14
_SPARE_TILES = 3


def positions(game: str, seat_count: int, seed: int) -> Iterator[AnyMatch]:
    """Yield one match at each of its moves, game after game."""
    for number in count(seed):
        seats = seats_for([Opponent.RAM] * seat_count)
        match = MatchConfig(game, seats, {"grade": 1} if game == "enigma" else {}).deal(
            LEVELS, number
        )
        while not match.over:
            yield match
            match.play(match.move_request(match.waiting[0]).answer())


def as_problem(match: AnyMatch, rivals: list[Opponent]) -> Record:
    """Return the record with a human in turn, and without the tiles that nobody will reach."""
    record, seat = match.record, match.waiting[0]
    seats = seats_for([*rivals[:seat], SeatKind.HUMAN, *rivals[seat:]])
    setup: Any = record.setup
    if record.game == "enigma":
        left = match.view(None).table.chambers
        piles = setup["chambers"].items()
        cut = {kind: pile[: len(pile) - left[kind].count + _SPARE_TILES] for kind, pile in piles}
        setup = {**setup, "chambers": cut}
    return replace(record, seats=seats, setup=setup)


def is_promising(match: AnyMatch, goal: Goal) -> bool:
    """Return whether a position is worth a search, by tests that take far less time."""
    seat = match.waiting[0]
    view = match.view(seat)
    if match.game.name == "amunre":
        is_opening = all(lot.bidder is None for lot in view.table.lots)
        return goal.name == "rows" or (is_opening and len(match.game.legal_moves(view)) >= 6)
    match.play(match.game.quick_move(view, SeatKind.EASY, Random(0)))
    is_met = goal.verdict(view.table, match.view(None).table, seat)
    match.rewind(match.length - 1)
    return bool(is_met)


def hardest_goal(record: Record, name: str, least: int) -> Goal | None:
    """Return the most that the player can force, and then the most gold that they can keep."""

    def is_solvable(goal: Goal) -> bool:
        return any(GoalPosition(record, goal).solutions())

    goal = Goal(name, least if GOALS[name].counts else 1)
    if not is_solvable(goal):
        return None
    while goal.amount < _MOST_AMOUNT and is_solvable(more := replace(goal, amount=goal.amount + 1)):
        goal = more
    if record.game == "amunre":
        while is_solvable(thriftier := replace(goal, keep=goal.keep + 1)):
            goal = thriftier
    return goal


def is_instructive(position: GoalPosition) -> bool:
    """Return whether few moves work, and the goal is neither met already nor met by any play."""
    match, goal, seat = position.match, position.goal, position.seat
    view, solutions = match.view(seat), list(position.solutions())
    table, moves = view.table, match.game.legal_moves(view)
    if goal.name == "lead":  # the laying that scores most must be a trap
        greedy = hardest_goal(match.record, "score", goal.amount + 1)
        return greedy is not None and not set(GoalPosition(match.record, greedy).solutions()) & set(
            solutions
        )
    if goal.kind.game == "enigma":
        return len(solutions) <= 3
    if goal.name == "rows":
        return goal.keep >= 5 and len(solutions) == 1 and len(moves) >= 5
    is_obvious = match.game.quick_move(view, SeatKind.EASY, Random(0)) in solutions
    costs_gold = goal.keep < gold_left(table, seat)
    return costs_gold and len(solutions) == 1 and not is_obvious


def find(
    name: str, rivals: list[Opponent], least: int, first_round: int, seed: int
) -> GoalPosition:
    kind = GOALS[name]
    for match in positions(kind.game, len(rivals) + 1, seed):
        if match.round < first_round or not kind.fits(match.view(None).table):
            continue
        if not is_promising(match, Goal(name, least)):
            continue
        record = as_problem(match, rivals)
        try:
            goal = hardest_goal(record, name, least)
            if goal and is_instructive(position := GoalPosition(record, goal)):
                return position
        except DataError:  # too deep to prove
            continue
    raise AssertionError("the games never end")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goal", choices=GOALS)
    parser.add_argument("file", type=Path, help="the record to write")
    parser.add_argument("--rivals", nargs="+", type=Opponent, default=[Opponent.HARE])
    parser.add_argument("--least", type=int, default=1, help="the smallest amount")
    parser.add_argument("--round", type=int, default=1, help="the earliest round or kingdom")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    position = find(args.goal, args.rivals, args.least, args.round, args.seed)
    position.match.record.save(args.file)
    print(position.goal)


if __name__ == "__main__":
    main()
