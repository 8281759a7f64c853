"""What every game provides. Records, matches, bots and commands are written against this alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from game.base.reading import Json, Node
from game.core.advice import Advice
from game.core.move import Move as Move
from game.core.seats import SeatKind

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
TableT = TypeVar("TableT")
EventT = TypeVar("EventT")


@dataclass(frozen=True)
class Step(Generic[EventT, TableT]):
    """One thing that everybody saw happen, and the table just after it."""

    event: EventT
    table: TableT


@dataclass(frozen=True)
class Result:
    scores: tuple[int, ...]
    winners: tuple[int, ...]  # empty until the game is over


class Game(Protocol[StateT, ViewT, EventT, TableT]):
    """Pure rules: no clock, no files after the deal, and no randomness but what is passed in."""

    name: str
    seat_counts: range
    options: tuple[str, ...]  # the keys of a setup that players may choose
    first_option: str  # the one of them that names the start player

    def deal(self, levels: Path, seat_count: int, options: Mapping[str, Any], rng: Random) -> Json:
        """A new record's `setup`."""

    def read_options(self, node: Node, seat_count: int) -> Json:
        """Check whichever of the options a setup, or a remembered table, has."""

    def start(self, setup: Node, seat_count: int) -> StateT:
        """Check a whole setup and make the first state."""

    def read_move(self, node: Node) -> Move: ...

    def waiting(self, state: StateT) -> tuple[int, ...]:
        """The seats that owe a move; none once the game is over."""

    def apply(self, state: StateT, move: Move) -> tuple[StateT, Sequence[Step[EventT, TableT]]]:
        """Play the move of a seat that owes one, or raise `IllegalMoveError`."""

    def is_final(self, move: Move, steps: Sequence[Step[EventT, TableT]]) -> bool:
        """Whether a move showed a secret or was timed, so that it cannot be taken back."""

    def round(self, state: StateT) -> int:
        """How far the game has come, counted from 1."""

    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What a seat may see, or an onlooker if there is no seat."""

    def result(self, state: StateT) -> Result: ...

    def legal_moves(self, view: ViewT) -> Sequence[Move]: ...

    def has_choice(self, view: ViewT) -> bool:
        """Whether a seat that owes a move has more than one. Quick enough to ask in a frame."""

    def bot_move(self, view: ViewT, level: SeatKind, rng: Random) -> Move: ...

    def quick_move(self, view: ViewT, level: SeatKind, rng: Random) -> Move:
        """A sensible move that takes no search."""

    def can_advise(self, view: ViewT) -> bool:
        """Whether the seat faces a decision on which Hard has an opinion."""

    def advise(self, view: ViewT, rng: Random, played: Move | None) -> Advice:
        """Hard's move, its reason, and its gain over a legal move that was played instead."""


AnyGame = Game[Any, Any, Any, Any]
