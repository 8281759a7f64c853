"""Runs the bots in another process, so that no frame waits for them."""

import contextlib
import logging
import os
import sys
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from multiprocessing.connection import Connection
from typing import Any, Protocol, TypeVar

from game.base.processes import die_with_parent, spawn_context

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 8  # a safety net for slow machines, four times Hard's limit
_NICENESS = 5
AnswerT_co = TypeVar("AnswerT_co", covariant=True)
AnswerT = TypeVar("AnswerT")


class Task(Protocol[AnswerT_co]):
    def answer(self) -> AnswerT_co: ...

    def quick_answer(self) -> AnswerT_co:
        """Return a fallback answer for when the worker fails. It must take less than a frame."""


class BotWorker:
    """Answers tasks one at a time in a process, which starts on demand and after a failure."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._queue: deque[tuple[Task[Any], Future[Any]]] = deque()
        self._worker: _BotProcess | None = None
        self._deadline: float | None = None  # of the first task, once work on it has begun

    def ask(self, task: Task[AnswerT]) -> Future[AnswerT]:
        """Queue a task. Cancelling the future stops the work on it."""
        future: Future[AnswerT] = Future()
        self._queue.append((task, future))
        future.add_done_callback(self._forget)
        return future

    def poll(self) -> None:
        """Complete the futures whose answers have arrived. Never blocks."""
        if not self._queue:
            return
        task, future = self._queue[0]
        self._deadline = self._deadline or self._clock() + TIMEOUT_SECONDS
        try:
            self._worker = self._worker or _BotProcess()
            if answers := self._worker.work_on(task):
                future.set_result(*answers)
            elif self._clock() > self._deadline:
                raise TimeoutError
        except (EOFError, OSError):
            name = type(task).__name__
            log.exception("The bots' process failed or overran, so %s falls back", name)
            self.close()
            future.set_result(task.quick_answer())

    def close(self) -> None:
        """End the process. Another starts if tasks remain or arrive."""
        if self._worker:
            self._worker.kill()
        self._worker = self._deadline = None

    def _forget(self, future: Future[Any]) -> None:
        if future is self._queue[0][1]:
            self._deadline = None
            if self._worker and self._worker.busy:
                self.close()
        self._queue = deque(each for each in self._queue if each[1] is not future)


class _BotProcess:
    def __init__(self) -> None:
        context = spawn_context()
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        if sys.platform != "win32" and self._process.pid:
            with contextlib.suppress(OSError):  # the window gets the processor first
                os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + _NICENESS)
        self._listening = False  # sending a large task would block until the process listens
        self.busy = False

    def work_on(self, task: Task[AnswerT]) -> tuple[AnswerT] | None:
        if not self._listening and self._pipe.poll():
            self._listening = self._pipe.recv()
        if self._listening and not self.busy:
            self._pipe.send(task)
            self.busy = True
        if self.busy and self._pipe.poll():
            answer, self.busy = self._pipe.recv(), False
            return (answer,)
        return None

    def kill(self) -> None:
        self._pipe.close()
        self._process.kill()
        self._process.join()


def _serve(pipe: Connection) -> None:
    die_with_parent()
    with contextlib.suppress(EOFError, OSError):
        pipe.send(True)
        while True:
            pipe.send(pipe.recv().answer())
