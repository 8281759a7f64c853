"""The review after a game, which finds each human's costliest moves."""

from collections import deque
from concurrent.futures import Future
from typing import NamedTuple

from game.core.advice import Advice
from game.core.move import Move
from game.match.bot_worker import BotWorker
from game.match.match import AnyMatch, Moment
from game.match.requests import AdviceRequest

LEAST_GAIN = 0.3  # points; less is within the noise of the search


class ReviewEntry(NamedTuple):
    """One decision of a human's, and Hard's better move."""

    moment: Moment
    advice: Advice
    view: object  # what the seat saw at the time
    played: Move


class Review:
    """Reviews the humans' moves one at a time, so that results can be shown as they arrive."""

    def __init__(self, match: AnyMatch, bot_worker: BotWorker) -> None:
        self.moments = match.moments()
        self._todo = deque(self.moments[number] for number in match.human_moves)
        self.humans = sorted({each.seat for each in self._todo})
        self.is_partial = False  # whether the search of some move ran out of time
        self.is_measured = True  # whether the game can tell what a move cost
        self._match, self._bot_worker = match, bot_worker
        self._total = len(self._todo)
        self._pending: tuple[AdviceRequest, Future[Advice | None]] | None = None
        self._entries: list[ReviewEntry] = []

    @property
    def progress(self) -> float:
        return 1 - len(self._todo) / max(1, self._total)

    def entries(self, seat: int, count: int) -> list[ReviewEntry]:
        """Return a seat's costliest decisions found so far, in the order of play."""
        own = (entry for entry in self._entries if entry.moment.seat == seat)
        costliest = sorted(own, key=lambda entry: -(entry.advice.gain or 0))[:count]
        return sorted(costliest, key=lambda entry: entry.moment.number)

    def poll(self) -> None:
        while self._todo and self._pending is None:
            if advice_request := self._match.review_request(self._todo[0].number):
                self._pending = advice_request, self._bot_worker.ask(advice_request)
            else:
                self._todo.popleft()
        self._bot_worker.poll()
        if self._pending and self._pending[1].done():
            (request, answer), self._pending = self._pending, None
            moment, advice = self._todo.popleft(), answer.result()
            self.is_partial |= advice is None
            if not (advice and request.played):
                return
            if advice.gain is None:
                self.is_measured = False
            elif advice.gain >= LEAST_GAIN or advice.is_certain:
                self._entries.append(ReviewEntry(moment, advice, request.view, request.played))

    def pause(self) -> None:
        if self._pending:
            self._pending[1].cancel()
        self._pending = None
