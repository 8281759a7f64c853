"""Opens an audio device, and keeps trying while there is none."""

import contextlib
import os
import signal
import sys
from multiprocessing.process import BaseProcess

import pygame

from game.base.processes import spawn_context

RATE = 44_100
_BUFFER_SAMPLES = 1024
_START_SECONDS = 0.01  # past the first frame, with which the probe would compete for a processor
_FIRST_WAIT_SECONDS = 2.0
_LONGEST_WAIT_SECONDS = 20.0
_STANDARD_ERROR = 2


class DeviceOpener:
    """Probes for a device in another process, at growing intervals, and opens it once found."""

    def __init__(self) -> None:
        self._probe: BaseProcess | None = None
        self._wait = _FIRST_WAIT_SECONDS
        self._due = _START_SECONDS

    def try_to_open(self, seconds: float) -> bool:
        """Advance the search by one frame without blocking. Return True once the mixer is open."""
        if self._probe is None:
            self._due -= seconds
            if self._due <= 0:
                self._start_probe()
            return False
        if self._probe.exitcode is None:
            return False
        found, self._probe = self._probe.exitcode == 0, None
        if found and open_mixer():
            self._due = self._wait = _FIRST_WAIT_SECONDS
            return True
        return False

    def close(self) -> None:
        if self._probe:
            self._probe.kill()
            self._probe.join()

    def _start_probe(self) -> None:
        self._due, self._wait = self._wait, min(2 * self._wait, _LONGEST_WAIT_SECONDS)
        # Not `python -c`: in a PyInstaller folder there is no Python to run.
        probe = spawn_context().Process(target=_probe, daemon=True)
        with contextlib.suppress(OSError):
            probe.start()
            self._probe = probe


def _probe() -> None:
    """Exit with status 0 if the mixer opens.

    This runs in its own process because `mixer.init` holds the interpreter's lock: a failure stops
    every thread for a tenth of a second, and ALSA prints a page about it.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(os.open(os.devnull, os.O_WRONLY), _STANDARD_ERROR)
    found = open_mixer()
    pygame.mixer.quit()
    sys.exit(0 if found else 1)


def open_mixer() -> bool:
    """Open the mixer in stereo, so that sounds take no more memory on a surround device."""
    try:
        pygame.mixer.init(RATE, -16, 2, _BUFFER_SAMPLES, allowedchanges=0)
    except pygame.error:
        return False
    return True
