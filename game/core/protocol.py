"""The descriptor of a game. Records, matches, bots and commands depend on nothing else of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from game.base.paths import ASSETS
from game.base.reading import Json, Parsed
from game.core.advice import Advice
from game.core.kiosk_offer import KioskOffer
from game.core.move import Move
from game.core.options import Option, StartSeat, read_options
from game.core.seats import Level, SeatKind

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
TableT = TypeVar("TableT")
EventT = TypeVar("EventT")


@dataclass(frozen=True)
class Step(Generic[EventT, TableT]):
    """One public event, and the table just after it."""

    event: EventT
    table: TableT


@dataclass(frozen=True)
class Result:
    scores: tuple[int, ...]
    winners: tuple[int, ...]  # empty until the game is over


class Game(Protocol[StateT, ViewT, EventT, TableT]):
    """A game's rules. They use no clock, no file after the deal, and no randomness of their own."""

    name: str
    seat_counts: range
    options: Mapping[str, Option]  # by key; exactly one is a `StartSeat`
    scenery_layers: tuple[str, ...]  # of its `scenery.tmx`, those that its screens draw
    level_steps: Mapping[SeatKind, float]  # where each plain bot stands among the eight opponents
    kiosk: KioskOffer = KioskOffer({})
    tutorials: Path = ASSETS / "tutorials"  # the folder of its scripts, if it has any

    @property
    def first_option(self) -> str:
        """The key of the option that names the start player."""
        return next(key for key, option in self.options.items() if isinstance(option, StartSeat))

    def read_options(self, node: Parsed, seat_count: int, strict: bool = False) -> Json:
        """Check and return the options that a setup or a remembered table holds.

        Unless the reading is `strict`, an optional one with a bad value is left out.
        """
        return read_options(self.options.values(), node, seat_count, strict)

    def deal(self, levels: Path, seat_count: int, options: Mapping[str, Any], rng: Random) -> Json:
        """Return the `setup` of a new record."""

    def level_checks(self, levels: Path, seat_count: int) -> list[Callable[[], object]]:
        """Return a function for each level file that `deal` reads, which raises if it is faulty."""

    def start(self, setup: Parsed, seat_count: int) -> StateT:
        """Check a whole setup, and return the first state."""

    def read_move(self, node: Parsed) -> Move: ...

    def waiting(self, state: StateT) -> tuple[int, ...]:
        """Return the seats that have to move: none once the game is over."""

    def apply(self, state: StateT, move: Move) -> tuple[StateT, Sequence[Step[EventT, TableT]]]:
        """Play a waiting seat's move, and return the new state and the steps that led to it.

        Raises `IllegalMoveError` if the rules forbid the move.
        """

    def is_final(self, move: Move, steps: Sequence[Step[EventT, TableT]]) -> bool:
        """Return whether a move cannot be undone, because it revealed a secret or was timed."""

    def round(self, state: StateT) -> int:
        """Return the number of the current round, counted from 1."""

    def view(self, state: StateT, seat: int | None) -> ViewT:
        """Return what a seat may see, or what an onlooker may see if `seat` is None."""

    def result(self, state: StateT) -> Result: ...

    def legal_moves(self, view: ViewT) -> Sequence[Move]: ...

    def has_choice(self, view: ViewT) -> bool:
        """Return whether a waiting seat has more than one move. Quick enough to call in a frame."""

    def bot_move(self, view: ViewT, level: Level, rng: Random) -> Move: ...

    def quick_move(self, view: ViewT, level: Level, rng: Random) -> Move:
        """Return a sensible move without any search."""

    def can_advise(self, view: ViewT) -> bool:
        """Return whether the seat faces a decision that `advise` can give a hint for."""

    def advise(self, view: ViewT, rng: Random, played: Move | None) -> Advice:
        """Return Hard's move and its reason, and its gain over a legal move that was `played`.

        A game that gives no gain has a review without its costliest moves.
        """


AnyGame = Game[Any, Any, Any, Any]
