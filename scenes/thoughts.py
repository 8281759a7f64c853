"""The moves that a table's bots are thinking about."""

from collections.abc import Iterable
from concurrent.futures import Future
from typing import Any

from game.match import Match
from game.protocol import Move
from game.thinker import Thinker


class Thoughts:
    def __init__(self, match: Match[Any, Any, Any]) -> None:
        self._match = match
        self._by_seat: dict[int, Future[Move]] = {}

    @property
    def ready(self) -> bool:
        return all(thought.done() for thought in self._by_seat.values())

    def moves_of(self, seats: Iterable[int], thinker: Thinker) -> list[Move] | None:
        """Each seat is asked once. None while any is still thinking."""
        for seat in seats:
            if seat not in self._by_seat:
                self._by_seat[seat] = thinker.ask(self._match.question(seat))
        thinker.poll()
        return [thought.result() for thought in self._by_seat.values()] if self.ready else None

    def forget(self, seat: int) -> None:
        self._by_seat.pop(seat, None)

    def cancel(self) -> None:
        while self._by_seat:
            self._by_seat.popitem()[1].cancel()
