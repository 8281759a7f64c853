"""Tries a deck in games among Medium bots, and counts how well its systems pay.

The games follow the real rules. They have no puzzles: the bots' pace decides each race.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import median
from typing import cast

from game.core.move import Move
from game.core.seats import Level, SeatKind
from game.enigma import GOAL, LIMIT_SECONDS, racing
from game.enigma.board import Board
from game.enigma.bots.decisions import choose_move
from game.enigma.face import Face
from game.enigma.laying import LARGE_GAIN
from game.enigma.moves import GiveUp, Solve
from game.enigma.pace import usual_sand
from game.enigma.race import Timing
from game.enigma.rules import apply, show_chambers, view
from game.enigma.table import Phase, Scoring, State, Table, Tile
from game.puzzles.grading import USUAL_GRADE
from game.puzzles.protocol import Puzzle

SMALL_GAIN = 2


class NoPuzzle:
    """Stands in for a tile's puzzle, since making real ones takes longer than playing a game."""

    def check(self, answer: object) -> None:
        """Accept any answer."""

    def with_more_placed(self, count: int) -> "NoPuzzle":
        return self


@dataclass(frozen=True)
class TrialGame:
    gains: tuple[int, ...]  # what one player scored from one tile, each time that was anything
    rounds: int
    winners: tuple[int, ...]


@dataclass(frozen=True)
class DeckReport:
    small_share: float  # of the gains, those of at most `SMALL_GAIN` points
    large_share: float  # those of at least `LARGE_GAIN`
    median_rounds: float

    @classmethod
    def of(cls, games: Sequence[TrialGame]) -> "DeckReport":
        gains = [gain for game in games for gain in game.gains]
        return cls(
            sum(gain <= SMALL_GAIN for gain in gains) / max(1, len(gains)),
            sum(gain >= LARGE_GAIN for gain in gains) / max(1, len(gains)),
            median(game.rounds for game in games),
        )


def deal_without_puzzles(
    deck: Mapping[str, Sequence[Face]],
    start: Face,
    seat_count: int,
    scoring: Scoring,
    rng: Random,
    goal: int = GOAL,
) -> State:
    """Shuffle a deck for a game that seat 0 starts."""
    piles = {
        name: tuple(Tile(face, cast(Puzzle, NoPuzzle())) for face in rng.sample(faces, len(faces)))
        for name, faces in deck.items()
    }
    table = Table(
        scoring=scoring,
        goal=goal,
        timing=Timing(LIMIT_SECONDS, (usual_sand(USUAL_GRADE),) * seat_count),
        board=Board({(0, 0): start}),
        chambers=show_chambers(piles),
        first=0,
        waiting=(0,),
        scores=(0,) * seat_count,
        holdings={},
    )
    return State(table, piles, {})


def play_trial(state: State, rng: Random, levels: Sequence[Level] = ()) -> TrialGame:
    """Play a dealt game to its end, with a bot of each seat's level, or else Medium ones."""
    gains: list[int] = []
    while state.table.phase is not Phase.OVER:
        before = state.table.scores
        level = levels[state.table.waiting[0]] if levels else SeatKind.MEDIUM
        state, _ = apply(state, _next_move(state, level, rng))
        gains += [
            new - old for new, old in zip(state.table.scores, before, strict=True) if new > old
        ]
    return TrialGame(tuple(gains), state.table.round, state.table.leaders())


def _next_move(state: State, level: Level, rng: Random) -> Move:
    table = state.table
    seat = table.waiting[0]
    if table.phase is Phase.RACE:
        ms = table.pace.draw_ms(level, table.holdings[seat].chamber, USUAL_GRADE, rng)
        return GiveUp(seat) if ms is None else Solve(seat, ms, None)
    seen = view(state, seat)
    return choose_move(seen, level, rng, racing.chances(seen, level))
