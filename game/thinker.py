"""Bots think in another process, so that no frame waits for them."""

import contextlib
import logging
import multiprocessing
import signal
from collections import deque
from concurrent.futures import Future
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Protocol

from game.protocol import Move
from game.question import Question

log = logging.getLogger(__name__)


class Thinker(Protocol):
    def ask(self, question: Question) -> Future[Move]: ...

    def poll(self) -> None:
        """Complete the futures whose answers are in. Never blocks."""

    def close(self) -> None: ...


class ProcessThinker:
    """Answers questions one at a time. The worker starts with the first, and again if it dies."""

    def __init__(self) -> None:
        self._queue: deque[tuple[Question, Future[Move]]] = deque()
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._asking = False

    def ask(self, question: Question) -> Future[Move]:
        future: Future[Move] = Future()
        self._queue.append((question, future))
        return future

    def poll(self) -> None:
        while self._queue and self._queue[0][1].cancelled() and not self._asking:
            self._queue.popleft()
        if not self._queue:
            return
        question, future = self._queue[0]
        try:
            pipe = self._pipe()
            if not self._asking:
                pipe.send(question)
                self._asking = True
            if not pipe.poll():
                return
            move = pipe.recv()
        except (EOFError, OSError):
            log.exception("The bots' process failed; this move is made without it")
            self.close()
            move = question.answer()
        self._asking = False
        self._queue.popleft()
        if not future.cancelled():
            future.set_result(move)

    def close(self) -> None:
        self._asking = False
        if self._worker:
            process, pipe = self._worker
            self._worker = None
            pipe.close()
            process.kill()
            process.join()

    def _pipe(self) -> Connection:
        if self._worker is None:
            # Spawned, because a fork would inherit the window.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._worker = process, ours
        return self._worker[1]


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe closes however the game ends, even by a kill, and then so does this process.
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send(pipe.recv().answer())
