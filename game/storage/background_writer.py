"""Writes files on a thread, so that no frame waits for the disk."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context

from game.base.errors import cause_of

log = logging.getLogger(__name__)


class BackgroundWriter:
    """Runs jobs in order. A job that is still queued is replaced by a newer one on its subject."""

    def __init__(self) -> None:
        self.failures: dict[str, str] = {}  # why the last job of a topic failed, if it did
        self._thread = ThreadPoolExecutor(1, "writer")
        self._latest: dict[object, Future[None]] = {}

    def submit(self, topic: str, subject: object, job: Callable[[], None]) -> None:
        if waiting := self._latest.get(subject):
            waiting.cancel()
        self._latest = {key: each for key, each in self._latest.items() if not each.done()}
        # The copied context has the job word its failure in the caller's language.
        self._latest[subject] = self._thread.submit(copy_context().run, self._run, topic, job)

    def wait(self) -> None:
        self._thread.submit(lambda: None).result()

    def close(self) -> None:
        self._thread.shutdown()

    def _run(self, topic: str, job: Callable[[], None]) -> None:
        try:
            job()
        except Exception as error:  # kept for a warning on screen, as no caller can catch it
            if topic not in self.failures:
                log.exception("Could not write the %s", topic)
            self.failures[topic] = cause_of(error)
        else:
            self.failures.pop(topic, None)
