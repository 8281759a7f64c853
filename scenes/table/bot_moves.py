"""The moves that a table's bots are thinking about."""

from collections.abc import Iterable
from concurrent.futures import Future
from typing import Any

from game.core.protocol import Move
from game.match.bot_worker import BotWorker
from game.match.match import Match


class PendingBotMoves:
    def __init__(self, match: Match[Any, Any, Any]) -> None:
        self._match = match
        self._by_seat: dict[int, Future[Move]] = {}

    @property
    def ready(self) -> bool:
        return all(thought.done() for thought in self._by_seat.values())

    def moves_of(self, seats: Iterable[int], bot_worker: BotWorker) -> list[Move] | None:
        """Each seat is asked once. None while any is still thinking."""
        for seat in seats:
            if seat not in self._by_seat:
                self._by_seat[seat] = bot_worker.ask(self._match.move_request(seat))
        bot_worker.poll()
        return [thought.result() for thought in self._by_seat.values()] if self.ready else None

    def forget(self, seat: int) -> None:
        self._by_seat.pop(seat, None)

    def cancel(self) -> None:
        while self._by_seat:
            self._by_seat.popitem()[1].cancel()
