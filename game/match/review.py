"""The review after a game: the humans' decisions at which Hard would have gained most."""

from collections import deque
from concurrent.futures import Future
from typing import NamedTuple

from game.core.advice import Advice
from game.match.bot_worker import BotWorker
from game.match.match import AnyMatch, Moment

LEAST_GAIN = 0.3  # points; less is within the noise of the search


class ReviewEntry(NamedTuple):
    """One decision of a human's, and Hard's better move."""

    moment: Moment
    advice: Advice


class Review:
    """Reviews the humans' moves one at a time, so that results can be shown as they arrive."""

    def __init__(self, match: AnyMatch, bot_worker: BotWorker) -> None:
        self.moments = match.moments()
        self._match, self._bot_worker = match, bot_worker
        self._todo = deque(each for each in self.moments if match.seats[each.seat].is_human)
        self._total = len(self._todo)
        self._pending: Future[Advice | None] | None = None
        self._entries: list[ReviewEntry] = []

    @property
    def has_humans(self) -> bool:
        return self._total > 0

    @property
    def progress(self) -> float:
        return 1 - len(self._todo) / max(1, self._total)

    def entries(self, count: int) -> list[ReviewEntry]:
        """Return the costliest decisions found so far, in the order of play."""
        costliest = sorted(self._entries, key=lambda entry: -entry.advice.gain)[:count]
        return sorted(costliest, key=lambda entry: entry.moment.number)

    def poll(self) -> None:
        while self._todo and self._pending is None:
            if advice_request := self._match.review_request(self._todo[0].number):
                self._pending = self._bot_worker.ask(advice_request)
            else:
                self._todo.popleft()
        self._bot_worker.poll()
        if self._pending and self._pending.done():
            moment, advice, self._pending = self._todo.popleft(), self._pending.result(), None
            if advice and advice.gain >= LEAST_GAIN:
                self._entries.append(ReviewEntry(moment, advice))

    def pause(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = None
