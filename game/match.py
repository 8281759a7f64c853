"""A game in progress: the only holder of the full state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, Generic

from game.errors import DataError, IllegalMoveError, SandglassError
from game.protocol import EventT, Game, Move, Result, Step, TableT, ViewT
from game.reading import Node
from game.record import Record
from game.registry import GAMES
from game.seats import Player, Seat


class BadMoveError(DataError):
    """A record holds a move that is malformed or illegal."""

    def __init__(self, index: int, cause: SandglassError) -> None:
        super().__init__("data.bad_move", index=index, cause=cause)
        self.index = index


@dataclass(frozen=True)
class Question:
    """All that a bot is told. It can be sent to another process."""

    game: str
    view: object
    level: Player
    seed: str

    def answer(self) -> Move:
        return GAMES[self.game].bot_move(self.view, self.level, Random(self.seed))


@dataclass(frozen=True)
class Plan:
    """What players choose before a game. One plan can be dealt many times."""

    game: str
    seats: tuple[Seat, ...]
    options: Mapping[str, Any] = field(default_factory=dict)

    def deal(self, levels: Path, seed: int) -> "AnyMatch":
        setup = GAMES[self.game].deal(levels, len(self.seats), self.options, Random(seed))
        return Match(Record(self.game, seed, self.seats, setup))


def fresh_seed() -> int:
    return SystemRandom().randrange(1 << 31)


class Match(Generic[ViewT, EventT, TableT]):
    def __init__(self, record: Record) -> None:
        """Replay a record, checking all of it."""
        self.game: Game[Any, ViewT, EventT, TableT] = GAMES[record.game]
        self.seats = record.seats
        self.history: list[Step[EventT, TableT]] = []
        self._dealt = record
        self._moves: list[Move] = []
        self._state = self.game.start(Node(record.setup, "setup"), len(record.seats))
        for index, move in enumerate(record.moves):
            try:
                self.play(self.game.read_move(Node(move, "move")))
            except SandglassError as error:
                raise BadMoveError(index, error) from error

    @property
    def record(self) -> Record:
        return replace(self._dealt, moves=tuple(move.to_json() for move in self._moves))

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.game.waiting(self._state)

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    def result(self) -> Result:
        return self.game.result(self._state)

    def view(self, seat: int | None) -> ViewT:
        return self.game.view(self._state, seat)

    def play(self, move: Move) -> Sequence[Step[EventT, TableT]]:
        """Make a move. An illegal one raises `IllegalMoveError` and changes nothing."""
        # Read back as a record would be, so that no move is made that a save could not replay.
        move = self.game.read_move(Node(move.to_json(), "move"))
        if self.over:
            raise IllegalMoveError("illegal.game_over")
        if move.seat not in self.waiting:
            raise IllegalMoveError("illegal.not_your_turn", seat=move.seat)
        self._state, steps = self.game.apply(self._state, move)
        self._moves.append(move)
        self.history.extend(steps)
        return steps

    def question(self, seat: int) -> Question:
        # Counting the seat's own moves keeps the seed the same whoever answers first.
        turn = sum(move.seat == seat for move in self._moves)
        seed = f"{self._dealt.seed}/{seat}/{turn}"
        return Question(self.game.name, self.view(seat), self.seats[seat].player, seed)


AnyMatch = Match[Any, Any, Any]
