"""Runs the kiosk's window in a process of its own, and brings it back when it dies or hangs."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from game.base.errors import SandglassError
from game.base.text import say

# Silence is counted in ticks, not read from a clock, so a suspended machine never looks hung.
TICK_SECONDS = 0.1
HUNG_TICKS = 25
BUSY_TICKS = 300  # for starting, and for a long job that was announced
STEADY_SECONDS = 60  # a run this long forgives the failures before it
_LONGEST_PAUSE_SECONDS = 60
_PARTING_SECONDS = 3
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Heartbeat:
    """The child's end of the line. It sends the ticks to wait for its next word, or a complaint."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._last = -TICK_SECONDS
        self._patience = HUNG_TICKS

    def allow(self, seconds: float) -> None:
        """On this machine a frame may take this long, and be no hang."""
        self._patience = max(HUNG_TICKS, round(seconds / TICK_SECONDS))

    def beat(self) -> bool:
        """Report that frames are being drawn. Says whether the supervisor wants more."""
        if time.monotonic() - self._last < TICK_SECONDS:
            return True
        self._last = time.monotonic()
        return self._send(self._patience)

    def busy(self) -> None:
        """Ask for patience until the next beat."""
        self._send(BUSY_TICKS)

    def quit(self) -> None:
        """End the kiosk for good. Any other exit is a failure."""
        self._send(0)

    def complain(self, error: SandglassError) -> None:
        self._send(str(error))

    def _send(self, message: int | str) -> bool:
        try:
            self._pipe.send(message)
        except OSError:
            return False
        return True


Child = Callable[[Heartbeat], None]


def pause_after(failures: int) -> float:
    """The seconds to wait after so many failures in a row."""
    return 0 if failures <= 2 else min(_LONGEST_PAUSE_SECONDS, 1 << min(failures - 3, 16))


class Supervisor:
    def __init__(self, child: Child) -> None:
        self._child = child
        self._stopping = False
        self._was_up = False

    def run(self) -> None:
        """Return when staff quit or a signal comes. Raise if the very first start is refused."""
        failures = 0
        with self._stopped_by_signals():
            while not self._stopping:
                began = time.monotonic()
                cause = self._run_once()
                if self._stopping:
                    return
                failures = 1 if time.monotonic() - began > STEADY_SECONDS else failures + 1
                pause = pause_after(failures)
                with contextlib.suppress(OSError):  # the terminal may be gone
                    print(say("kiosk.cli.restart", cause=cause, seconds=pause), file=sys.stderr)
                for _ in range(round(pause / TICK_SECONDS)):
                    if not self._stopping:
                        time.sleep(TICK_SECONDS)

    def _run_once(self) -> str:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        # Not a daemon, since a daemon may not start the bots' process.
        process = context.Process(target=_live, args=(self._child, theirs))
        try:
            with theirs:
                process.start()
        except OSError as error:
            ours.close()
            return str(error)
        try:
            with ours:  # closing it is what asks the child to stop
                return self._watch(process, ours)
        finally:
            process.join(_PARTING_SECONDS)
            process.kill()
            process.join()
            process.close()

    def _watch(self, process: BaseProcess, pipe: Connection) -> str:
        """Listen until this child's run is over, and say why it is."""
        patience = BUSY_TICKS
        while patience and not self._stopping:
            try:
                message = pipe.recv() if pipe.poll(TICK_SECONDS) else None
            except (EOFError, OSError):
                process.join(_PARTING_SECONDS)
                return say("kiosk.cli.died", status=process.exitcode)
            if isinstance(message, str):
                if not self._was_up:
                    raise SandglassError("kiosk.cli.refused", cause=message)
                return message
            self._was_up |= message is not None
            self._stopping |= message == 0
            patience = patience - 1 if message is None else message
        if not self._stopping:
            process.kill()
        return say("kiosk.cli.hung")

    @contextlib.contextmanager
    def _stopped_by_signals(self) -> Iterator[None]:
        def stop(*_: object) -> None:
            self._stopping = True

        before = {number: signal.signal(number, stop) for number in _stop_signals()}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def _stop_signals() -> list[signal.Signals]:
    """Those that this system has, less any that were turned off on purpose, as `nohup` does."""
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    return [n for n in numbers if n == signal.SIGINT or signal.getsignal(n) != signal.SIG_IGN]


def _live(child: Child, pipe: Connection) -> None:
    # A terminal signals every process at once. The supervisor answers for them all.
    for number in _stop_signals():
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    threading.Thread(target=_follow_supervisor, daemon=True).start()
    heartbeat = Heartbeat(pipe)
    try:
        child(heartbeat)
    except SandglassError as error:
        heartbeat.complain(error)


def _follow_supervisor() -> None:
    """Even a hung child ends when its supervisor is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        time.sleep(1)  # a healthy one notices at its next beat, and closes properly
        os._exit(1)
