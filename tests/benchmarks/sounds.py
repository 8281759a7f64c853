"""Loudness, peaks and joins of the shipped sounds, as the mixer decodes them, and their cost.

python -m tests.benchmarks.sounds
"""

import os
import time
from itertools import pairwise

from assets.sounds.make.measure import loudness, seam, target
from scenes import sound
from scenes.sound import Ambience, Cue, Music
from scenes.sound.device import RATE, open_mixer
from tests.scenes.sound.measuring import NAMES, decode, edge, offset, peak


def longest_frame():
    """Of six seconds in which every sound is asked for."""
    times = []
    for index in range(360):
        times.append(time.perf_counter())
        if index % 6 == 0:
            sound.play(list(Cue)[index // 6 % len(Cue)])
        sound.update(1 / 60, list(Music)[index // 120], list(Ambience)[index // 180])
        time.sleep(1 / 60)
    return max(after - before for before, after in pairwise(times))


def print_cost():
    baseline = longest_frame()
    for label, driver in (("no device", "none"), ("a device", "dummy")):
        os.environ["SDL_AUDIODRIVER"] = driver
        sound.start()
        print(f"longest frame with {label}: {longest_frame() / baseline:.2f} of that without sound")
        sound.stop()


def print_table():
    open_mixer()
    headings = ("seconds", "kB", "target", "LUFS", "peak dB", "DC dB", "edge dB", "seam")
    print(" " * 14 + "".join(f"{heading:>9}" for heading in headings))
    for name in NAMES:
        wave = decode(name)
        figures = [len(wave) / RATE, name.path.stat().st_size / 1000, target(name)]
        figures += [loudness(name, wave), peak(wave), offset(wave)]
        ends = f"{edge(wave):9.1f}" if isinstance(name, Cue) else f"{seam(wave):18.2f}"
        print(f"{name.name.lower():14}" + "".join(f"{each:9.1f}" for each in figures) + ends)
    held = sum(len(decode(name)) * 4 for name in [*Cue, *Ambience])
    print(f"decoded cues and ambience: {held / 1e6:.1f} MB")


if __name__ == "__main__":
    print_cost()
    print_table()
