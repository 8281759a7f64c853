"""What the screen of a table may see of a match, and do to it."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Any, Generic

from game.core.advice import Advice
from game.core.move import Move
from game.core.protocol import EventT, Step, TableT, ViewT
from game.core.seats import Level, Seat
from game.match.bot_worker import BotWorker
from game.match.match import Match, MatchConfig
from game.match.record import SavedClock


class TableAccess(Generic[ViewT, EventT, TableT]):
    """Gives views and takes moves. It leads to neither the state nor the record."""

    def __init__(self, match: Match[ViewT, EventT, TableT]) -> None:
        self.__match = match
        self.game = match.game.name

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.__match.seats

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.__match.waiting

    @property
    def over(self) -> bool:
        return self.__match.over

    @property
    def scores(self) -> tuple[int, ...]:
        return self.__match.result.scores

    @property
    def stop(self) -> str:
        """The stop of the journey that the game is played for, if any."""
        return self.__match.record.stop

    @property
    def length(self) -> int:
        return self.__match.length

    @property
    def history(self) -> Sequence[Step[EventT, TableT]]:
        """All that everybody has seen happen."""
        return self.__match.history

    @property
    def restart_costs(self) -> bool:
        """Whether giving the game up now would count as a rated loss."""
        return self.__match.record.rated and self.__match.under_way

    def help_costs(self, seat: int) -> bool:
        """Return whether a hint or an undo would forfeit a gain that the seat can still make."""
        record = self.__match.record
        at_stake = record.rated or bool(record.stop)
        return at_stake and seat not in record.helped and self.seats[seat].profile is not None

    def view(self, seat: int | None) -> ViewT:
        return self.__match.view(seat)

    def play(self, move: Move) -> Sequence[Step[EventT, TableT]]:
        """Make a move. An illegal one raises `IllegalMoveError` and changes nothing."""
        return self.__match.play(move)

    def can_undo(self) -> bool:
        return self.__match.undo_point() is not None

    def undo_seat(self) -> int | None:
        """Return whose choice `undo` would take back."""
        number = self.__match.undo_point()
        return None if number is None else self.__match.mover(number)

    def undo(self) -> None:
        """Take back a human's last real choice, and all that followed it, if that is allowed."""
        if (length := self.__match.undo_point()) is not None:
            self.__match.rewind(length)

    def hand_over(self, seat: int, level: Level) -> None:
        self.__match.hand_over(seat, level)

    def rename(self, seat: int, name: str) -> None:
        self.__match.rename(seat, name)

    def saved_clock(self, seat: int) -> SavedClock:
        return self.__match.saved_clock(seat)

    def save_clocks(self, clocks: Mapping[int, SavedClock]) -> None:
        self.__match.save_clocks(clocks)

    def rematch(self) -> MatchConfig:
        return self.__match.rematch()

    def request_move(self, seat: int, worker: BotWorker) -> Future[Move]:
        return worker.ask(self.__match.move_request(seat))

    def can_advise(self, seat: int) -> bool:
        return self.__match.game.can_advise(self.view(seat))

    def request_advice(self, seat: int, worker: BotWorker) -> Future[Advice | None]:
        self.__match.note_help(seat)
        return worker.ask(self.__match.advice_request(seat))


AnyTableAccess = TableAccess[Any, Any, Any]
