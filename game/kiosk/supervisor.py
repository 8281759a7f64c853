"""Runs the kiosk's window in a child process, and restarts it when it dies or hangs."""

import contextlib
import signal
import sys
import time
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from game.base.errors import SandglassError
from game.base.processes import die_with_parent, spawn_context
from game.base.text import say

# Timeouts are counted in ticks, not read from a clock, so a suspended machine never looks hung.
TICK_SECONDS = 0.1
HUNG_TICKS = 25
BUSY_TICKS = 300  # for starting, and for a long job that was announced
STALL_TICKS = 6000  # for a window that somebody may be dragging
STEADY_SECONDS = 60  # a run this long resets the count of failures
_LONGEST_PAUSE_SECONDS = 60
_EXIT_SECONDS = 3
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Heartbeat:
    """The child's end of the pipe to the supervisor.

    A message is the number of ticks to wait for the next one, 0 to quit, or an error's text.
    """

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._last_beat = -TICK_SECONDS
        self._timeout_ticks = HUNG_TICKS

    def set_frame_timeout(self, seconds: float) -> None:
        """Let a frame take this many seconds before it counts as a hang."""
        self._timeout_ticks = max(HUNG_TICKS, round(seconds / TICK_SECONDS))

    def beat(self, may_stall: bool = False) -> bool:
        """Report that frames are being drawn. Return False if the supervisor closed the pipe.

        If the window `may_stall`, the next beat is waited for far longer.
        """
        if time.monotonic() - self._last_beat < TICK_SECONDS:
            return True
        self._last_beat = time.monotonic()
        return self._send(STALL_TICKS if may_stall else self._timeout_ticks)

    def expect_delay(self) -> None:
        """Announce a long job, so that the supervisor waits longer for the next beat."""
        self._send(BUSY_TICKS)

    def quit(self) -> None:
        """End the kiosk without a restart. Any other exit counts as a failure."""
        self._send(0)

    def report_error(self, error: SandglassError) -> None:
        self._send(str(error))

    def _send(self, message: int | str) -> bool:
        try:
            self._pipe.send(message)
        except OSError:
            return False
        return True


ChildProgram = Callable[[Heartbeat], None]


def pause_after(failures: int) -> float:
    """Return the seconds to wait before a restart, after this many failures in a row."""
    return 0 if failures <= 2 else min(_LONGEST_PAUSE_SECONDS, 1 << min(failures - 3, 16))


class Supervisor:
    def __init__(self, child: ChildProgram) -> None:
        self._child = child
        self._stopping = False
        self._has_started = False

    def run(self) -> None:
        """Run the child until staff quit or a signal comes. Raise if its first start fails."""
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
        """Start the child, wait for its end, and return the cause."""
        context = spawn_context()
        receiver, sender = context.Pipe(duplex=False)
        # Not a daemon, since a daemon may not start the bots' process.
        process = context.Process(target=_run_child, args=(self._child, sender))
        try:
            with sender:
                process.start()
        except OSError as error:
            receiver.close()
            return str(error)
        try:
            with receiver:  # closing the pipe asks the child to stop
                return self._watch(process, receiver)
        finally:
            process.join(_EXIT_SECONDS)
            process.kill()
            process.join()
            process.close()

    def _watch(self, process: BaseProcess, pipe: Connection) -> str:
        """Read heartbeats until the child ends, hangs or must stop, and return the cause."""
        ticks_left = BUSY_TICKS
        while ticks_left and not self._stopping:
            try:
                message = pipe.recv() if pipe.poll(TICK_SECONDS) else None
            except (EOFError, OSError):
                process.join(_EXIT_SECONDS)
                return say("kiosk.cli.died", status=process.exitcode)
            if isinstance(message, str):
                if not self._has_started:
                    raise SandglassError("kiosk.cli.refused", cause=message)
                return message
            self._has_started |= message is not None
            self._stopping |= message == 0
            ticks_left = ticks_left - 1 if message is None else message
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
    """Return this system's stop signals, without those ignored on purpose, as under `nohup`."""
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    return [n for n in numbers if n == signal.SIGINT or signal.getsignal(n) != signal.SIG_IGN]


def _run_child(child: ChildProgram, pipe: Connection) -> None:
    # A terminal signals every process at once. Only the supervisor should react.
    for number in _stop_signals():
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    die_with_parent(grace_seconds=1)  # a healthy child notices at its next beat
    heartbeat = Heartbeat(pipe)
    try:
        child(heartbeat)
    except SandglassError as error:
        heartbeat.report_error(error)
