"""The state of a game of Enigma: the public table, the secrets, and one seat's view."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.core.seats import clockwise
from game.enigma.board import Board, Cell
from game.enigma.face import Face
from game.enigma.pace import Pace
from game.enigma.race import Timing
from game.puzzles.protocol import Puzzle

TOKENS = 3


class Scoring(StrEnum):
    OWN = "own"
    CLAIM = "claim"


class Phase(StrEnum):
    CHOOSE = "choose"
    RACE = "race"
    LAY = "lay"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Token:
    seat: int
    cell: Cell
    colour: int  # of the cells that it scores


@dataclass(frozen=True, slots=True)
class Chamber:
    top: Face | None
    count: int


@dataclass(frozen=True, slots=True)
class Holding:
    """The tile that a seat took this round, and whether it has been solved and laid."""

    chamber: str
    face: Face
    ms: int | None = None  # when they solved its puzzle
    succeeded: bool = False
    laid: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    """The public part of the state."""

    scoring: Scoring
    goal: int
    timing: Timing
    board: Board
    chambers: Mapping[str, Chamber]
    first: int
    waiting: tuple[int, ...]
    scores: tuple[int, ...]
    holdings: Mapping[int, Holding]
    tokens: tuple[Token, ...] = ()
    phase: Phase = Phase.CHOOSE
    round: int = 1
    grade: int | None = None  # of the puzzles, if the record says
    pace: Pace = field(default_factory=Pace)
    placed: tuple[int, ...] = ()  # by seat: more pieces that start in place, as a handicap

    @property
    def order(self) -> tuple[int, ...]:
        return clockwise(self.first, len(self.scores))

    @property
    def open_chambers(self) -> list[str]:
        taken = {holding.chamber for holding in self.holdings.values()}
        return [name for name, each in self.chambers.items() if each.count and name not in taken]

    def pieces_placed(self, seat: int) -> int:
        return self.placed[seat] if self.placed else 0

    def supply(self, seat: int) -> int:
        return TOKENS - sum(token.seat == seat for token in self.tokens)

    def leaders(self) -> tuple[int, ...]:
        ranks = [(score, -self.supply(seat)) for seat, score in enumerate(self.scores)]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))


@dataclass(frozen=True, slots=True)
class Tile:
    face: Face
    puzzle: Puzzle


@dataclass(frozen=True, slots=True)
class State:
    """The whole state, with its secrets. Only the rules and the match see it."""

    table: Table
    piles: Mapping[str, tuple[Tile, ...]]  # each chamber, from the top down
    puzzles: Mapping[int, Puzzle]  # those taken this round, by seat


@dataclass(frozen=True, slots=True)
class View:
    """What one seat may see, or an onlooker if `seat` is None."""

    table: Table
    seat: int | None
    faces_left: Mapping[str, tuple[Face, ...]]  # sorted, since the order is secret
    puzzle: Puzzle | None  # the seat's own, once the race has started
