"""The peak resident memory of all processes, over a long session in Korean. A part of `speed`."""

import contextlib
import os
from pathlib import Path

from tests.benchmarks import entering, frames
from tests.benchmarks.rig import hand_to_hard

LAPS = 2
FRAMES_OF_PLAY = 400
_RESET_PEAK = "5"


def peak_megabytes(pid):
    """Of a process and each descendant, since the last call. Shared pages count for each."""
    with contextlib.suppress(OSError, StopIteration):  # it has just ended
        lines = Path(f"/proc/{pid}/status").read_text().splitlines()
        yield next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024
        Path(f"/proc/{pid}/clear_refs").write_text(_RESET_PEAK)
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                yield from peak_megabytes(child)


def measure(rig):
    peak, frame = [], rig.frame

    def watched_frame():
        frame()
        peak[:] = max(peak, list(peak_megabytes(os.getpid())), key=sum)

    rig.frame = watched_frame
    rig.app.stack.speak("ko")
    for _ in range(LAPS):
        for record in (frames.late_enigma(), frames.late_amunre()):
            rig.sit_down(hand_to_hard(record))
            for _ in range(FRAMES_OF_PLAY):
                rig.timed(rig.frame)
        entering.measure(rig)
    return peak
