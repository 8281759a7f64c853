"""A game in progress: the only holder of the full state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, Generic, NamedTuple

from game.base.errors import DataError, IllegalMoveError, SandglassError
from game.base.reading import Json, Parsed
from game.core.move import Move
from game.core.protocol import EventT, Game, Result, Step, TableT, ViewT
from game.core.seats import Level, Seat, with_item
from game.match.casting import with_stand_ins
from game.match.record import Record, SavedClock
from game.match.registry import GAMES
from game.match.requests import AdviceRequest, MoveRequest


class BadMoveError(DataError):
    """A record holds a move that is malformed or illegal."""

    def __init__(self, index: int, cause: SandglassError) -> None:
        super().__init__("data.bad_move", index=index, cause=cause)
        self.index = index


@dataclass(frozen=True)
class MatchConfig:
    """What players choose before a game. One configuration can be dealt many times."""

    game: str
    seats: tuple[Seat, ...]
    options: Mapping[str, Any] = field(default_factory=dict)

    def deal(self, levels: Path, seed: int, rated: bool = False) -> "AnyMatch":
        setup = GAMES[self.game].deal(levels, len(self.seats), self.options, Random(seed))
        return Match(Record(self.game, seed, self.seats, setup, rated=rated))


def fresh_seed() -> int:
    return SystemRandom().randrange(1 << 31)


class Moment(NamedTuple):
    """The round and the scores just before one move of a game."""

    number: int  # of moves made
    seat: int
    round: int
    scores: tuple[int, ...]


class _PlayedMove(NamedTuple):
    """A move that was made, with what is needed to undo it."""

    seat: int
    written: Json
    final: bool
    by_human: bool
    state_before: object
    steps_before: int


class Match(Generic[ViewT, EventT, TableT]):
    def __init__(self, record: Record) -> None:
        """Replay a record, checking all of it."""
        self.game: Game[Any, ViewT, EventT, TableT] = GAMES[record.game]
        self.seats = record.seats
        self.history: list[Step[EventT, TableT]] = []
        self.on_change: Callable[[], None] | None = None
        self.on_over: Callable[[], None] | None = None  # called when the last move is made
        self._dealt = record
        self._turns: list[_PlayedMove] = []
        self._clocks: dict[int, SavedClock] = {}
        self._state = self.game.start(Parsed(record.setup, "setup"), len(record.seats))
        human_moves = record.human_moves
        for index, move in enumerate(record.moves):
            by_human = None if human_moves is None else index in human_moves
            try:
                self._make(self.game.read_move(Parsed(move, "move")), by_human)
            except SandglassError as error:
                raise BadMoveError(index, error) from error
        self._clocks = {seat: each for seat, each in record.clocks.items() if seat in self.waiting}

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._seats

    @seats.setter
    def seats(self, seats: tuple[Seat, ...]) -> None:
        self._seats = with_stand_ins(self.game.name, seats)

    @property
    def record(self) -> Record:
        moves = tuple(turn.written for turn in self._turns)
        human_moves = self.human_moves if self._dealt.dealt_levels else None
        clocks = dict(self._clocks)
        return replace(
            self._dealt, seats=self.seats, moves=moves, clocks=clocks, human_moves=human_moves
        )

    @property
    def human_moves(self) -> tuple[int, ...]:
        """The numbers of the moves that humans made, whoever has their seats now."""
        return tuple(number for number, turn in enumerate(self._turns) if turn.by_human)

    @property
    def length(self) -> int:
        return len(self._turns)

    @property
    def round(self) -> int:
        return self.game.round(self._state)

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.game.waiting(self._state)

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    def under_way(self) -> bool:
        """Whether so much has been played that giving the game up means losing it."""
        return not self.over and (self.round > 1 or any(self.result.scores))

    @property
    def result(self) -> Result:
        return self.game.result(self._state)

    def view(self, seat: int | None) -> ViewT:
        return self.game.view(self._state, seat)

    def past_views(self, seat: int) -> list[ViewT]:
        """Return what a seat saw before each move so far."""
        return [self.game.view(turn.state_before, seat) for turn in self._turns]

    def play(self, move: Move) -> Sequence[Step[EventT, TableT]]:
        """Make a move. An illegal one raises `IllegalMoveError` and changes nothing."""
        # Read back as a record would be, so that no move is made that a save could not replay.
        steps = self._make(self.game.read_move(Parsed(move.to_json(), "move")))
        self._clocks.pop(move.seat, None)
        self._changed()
        if self.on_over and self.over:
            self.on_over()
        return steps

    def undo_point(self) -> int | None:
        """Return how many moves to keep to undo a human's last choice, or None if it is final."""
        for index in reversed(range(self.length)):
            turn = self._turns[index]
            if turn.final or self.over:
                return None
            human = self.seats[turn.seat].is_human
            if human and self.game.has_choice(self.game.view(turn.state_before, turn.seat)):
                return index
        return None

    def mover(self, number: int) -> int:
        """Return the seat that made a past move."""
        return self._turns[number].seat

    def rewind(self, length: int) -> None:
        """Undo all but the first `length` moves."""
        if length < self.length:
            turn = self._turns[length]
            self._state = turn.state_before
            del self.history[turn.steps_before :], self._turns[length:]
            self._clocks.clear()
            self.note_help(turn.seat)

    def note_help(self, *seats: int) -> None:
        """Note for good that these seats were helped. They can still lose rating, but not gain."""
        self._dealt = replace(self._dealt, helped=tuple(sorted({*self._dealt.helped, *seats})))
        self._changed()

    def hand_over(self, seat: int, level: Level) -> None:
        """Change who plays a seat, such as from a human to a bot. That may help any seat."""
        if level is not self.seats[seat].level:
            self._dealt = replace(self._dealt, dealt_levels=self.record.first_levels)
            self.seats = with_item(self.seats, seat, self.seats[seat].played_by(level))
            self.note_help(*range(len(self.seats)))

    def register(self, game_id: str, seats: tuple[Seat, ...], rated: bool) -> None:
        """Set the record's id, its seats and whether it is rated."""
        self._dealt, self.seats = replace(self._dealt, id=game_id, rated=rated), seats

    def rename(self, seat: int, name: str) -> None:
        self.seats = with_item(self.seats, seat, replace(self.seats[seat], name=name))
        self._changed()

    def give_seat(self, seat: int, profile: int | None) -> None:
        """Set the player for whom a seat's result counts. With None it counts for nobody."""
        self.seats = with_item(self.seats, seat, replace(self.seats[seat], profile=profile))

    def saved_clock(self, seat: int) -> SavedClock:
        """Return how far a seat has come with its current timed move."""
        return self._clocks.get(seat, SavedClock())

    def save_clocks(self, clocks: Mapping[int, SavedClock]) -> None:
        self._clocks.update(clocks)
        self._changed()

    def move_request(self, seat: int) -> MoveRequest:
        seed = self.seed_for(seat, self._dealt.seed)
        return MoveRequest(self.game.name, self.view(seat), self.seats[seat].level, seed)

    def advice_request(self, seat: int) -> AdviceRequest:
        return AdviceRequest(self.game.name, self.view(seat), self.seed_for(seat, self._dealt.seed))

    def review_request(self, number: int) -> AdviceRequest | None:
        """Return a request to review a past move from its seat's view, or None if it was forced."""
        turn = self._turns[number]
        view = self.game.view(turn.state_before, turn.seat)
        if not self.game.can_advise(view):
            return None
        seed = self.seed_for(turn.seat, self._dealt.seed, number)
        return AdviceRequest(self.game.name, view, seed, self.game.read_move(Parsed(turn.written)))

    def moments(self) -> list[Moment]:
        states = ((turn.seat, turn.state_before) for turn in self._turns)
        return [
            Moment(number, seat, self.game.round(state), self.game.result(state).scores)
            for number, (seat, state) in enumerate(states)
        ]

    def seed_for(self, seat: int, seed: int, moves: int | None = None) -> str:
        """Return a bot's seed. It counts only the seat's moves, so their timing cannot matter."""
        return f"{seed}/{seat}/{sum(turn.seat == seat for turn in self._turns[:moves])}"

    def rematch(self) -> MatchConfig:
        """Return the configuration for the same people, with the start player to be drawn again."""
        options = self.game.read_options(Parsed(self._dealt.setup), len(self.seats))
        del options[self.game.first_option]
        return MatchConfig(self.game.name, self.record.reclaimed_seats, options)

    def _make(self, move: Move, by_human: bool | None = None) -> Sequence[Step[EventT, TableT]]:
        if self.over:
            raise IllegalMoveError("illegal.game_over")
        if move.seat not in self.waiting:
            raise IllegalMoveError("illegal.not_your_turn", seat=move.seat)
        before = self._state
        self._state, steps = self.game.apply(before, move)
        final = self.game.is_final(move, steps)
        by_human = self.seats[move.seat].is_human if by_human is None else by_human
        turn = _PlayedMove(move.seat, move.to_json(), final, by_human, before, len(self.history))
        self._turns.append(turn)
        self.history.extend(steps)
        return steps

    def _changed(self) -> None:
        if self.on_change:
            self.on_change()


AnyMatch = Match[Any, Any, Any]
