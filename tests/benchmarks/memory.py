"""The peak resident memory of all processes, over a long session in Korean. A part of `speed`."""

import contextlib
import os
from pathlib import Path

from scenes.language import speak
from tests.benchmarks import frames, stalls
from tests.benchmarks.rig import hand_to_hard

LAPS = 2
FRAMES_OF_PLAY = 400


def resident_megabytes(pid):
    """Of a process and then each of its descendants. Pages that they share count for each."""
    with contextlib.suppress(OSError):  # it has just ended
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        yield pages * os.sysconf("SC_PAGE_SIZE") / 2**20
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                yield from resident_megabytes(child)


def measure(rig):
    peak, frame = [], rig.frame

    def watched_frame():
        frame()
        peak[:] = max(peak, list(resident_megabytes(os.getpid())), key=sum)

    rig.frame = watched_frame
    speak("ko")
    for _ in range(LAPS):
        for record in (frames.late_enigma(), frames.late_amunre()):
            rig.sit_down(hand_to_hard(record))
            for _ in range(FRAMES_OF_PLAY):
                rig.timed(rig.frame)
        list(stalls.measure(rig))
    return peak
