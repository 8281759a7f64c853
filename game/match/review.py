"""After a game: the decisions at which Hard would have gained most."""

from collections import deque
from concurrent.futures import Future
from typing import NamedTuple

from game.core.advice import Advice
from game.match.bot_worker import BotWorker
from game.match.match import AnyMatch, Moment

LEAST_GAIN = 0.3  # points; less is within the noise of the search


class Lesson(NamedTuple):
    moment: Moment
    advice: Advice


class Review:
    """Asks about the humans' moves one at a time, so that it can be shown as it grows."""

    def __init__(self, match: AnyMatch, bot_worker: BotWorker) -> None:
        self.moments = match.moments()
        self._match, self._bot_worker = match, bot_worker
        self._todo = deque(each for each in self.moments if match.seats[each.seat].is_human)
        self._total = len(self._todo)
        self._thought: Future[Advice | None] | None = None
        self._lessons: list[Lesson] = []

    @property
    def has_humans(self) -> bool:
        return self._total > 0

    @property
    def progress(self) -> float:
        return 1 - len(self._todo) / max(1, self._total)

    def lessons(self, count: int) -> list[Lesson]:
        """The costliest decisions so far, in the order of play."""
        costliest = sorted(self._lessons, key=lambda lesson: -lesson.advice.gain)[:count]
        return sorted(costliest, key=lambda lesson: lesson.moment.number)

    def poll(self) -> None:
        while self._todo and self._thought is None:
            if advice_request := self._match.review_request(self._todo[0].number):
                self._thought = self._bot_worker.ask(advice_request)
            else:
                self._todo.popleft()
        self._bot_worker.poll()
        if self._thought and self._thought.done():
            moment, advice, self._thought = self._todo.popleft(), self._thought.result(), None
            if advice and advice.gain >= LEAST_GAIN:
                self._lessons.append(Lesson(moment, advice))

    def pause(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None
