"""The moves that a table's bots are thinking about."""

from collections.abc import Iterable
from concurrent.futures import Future

from game.core.move import Move
from game.match.bot_worker import BotWorker
from game.match.table_access import AnyTableAccess


class PendingBotMoves:
    def __init__(self, match: AnyTableAccess, worker: BotWorker) -> None:
        self._match = match
        self._worker = worker
        self._by_seat: dict[int, Future[Move]] = {}

    @property
    def ready(self) -> bool:
        return all(future.done() for future in self._by_seat.values())

    def moves_of(self, seats: Iterable[int]) -> list[Move] | None:
        """Ask each seat once, and return their moves, or None while any is still thinking."""
        for seat in seats:
            if seat not in self._by_seat:
                self._by_seat[seat] = self._match.request_move(seat, self._worker)
        self._worker.poll()
        return [future.result() for future in self._by_seat.values()] if self.ready else None

    def forget(self, seat: int) -> None:
        self._by_seat.pop(seat, None)

    def cancel(self) -> None:
        while self._by_seat:
            self._by_seat.popitem()[1].cancel()
