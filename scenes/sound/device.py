"""Finds an audio device, and keeps looking while there is none."""

import contextlib
import subprocess
import sys

import pygame

RATE = 44_100
_BUFFER_SAMPLES = 1024
_FIRST_WAIT_SECONDS = 2.0
_LONGEST_WAIT_SECONDS = 20.0
# `mixer.init` holds the interpreter's lock, so a failure stops every thread for a tenth of a
# second, and ALSA prints a page about it. A short-lived process tries first.
_PROBE = "import pygame; pygame.mixer.init(); pygame.mixer.quit()"


class Finder:
    def __init__(self) -> None:
        self._probe: subprocess.Popen[bytes] | None = None
        self._wait = _FIRST_WAIT_SECONDS
        self._due = 0.0

    def try_to_open(self, seconds: float) -> bool:
        """Take the next step without waiting. True means that the mixer is now open."""
        if self._probe is None:
            self._due -= seconds
            if self._due <= 0:
                self._start_probe()
            return False
        if self._probe.poll() is None:
            return False
        found, self._probe = self._probe.returncode == 0, None
        if found and open_mixer():
            self._due = self._wait = _FIRST_WAIT_SECONDS
            return True
        return False

    def close(self) -> None:
        if self._probe:
            self._probe.kill()
            self._probe.wait()

    def _start_probe(self) -> None:
        self._due, self._wait = self._wait, min(2 * self._wait, _LONGEST_WAIT_SECONDS)
        nowhere = subprocess.DEVNULL
        with contextlib.suppress(OSError):
            # -P keeps a stray pygame.py in the working folder from being run.
            command = [sys.executable, "-P", "-c", _PROBE]
            self._probe = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)


def open_mixer() -> bool:
    """The format is fixed, so that sounds take the same memory on a surround device."""
    try:
        pygame.mixer.init(RATE, -16, 2, _BUFFER_SAMPLES, allowedchanges=0)
    except pygame.error:
        return False
    return True
