"""Every speed target beside its baseline, in a real window. Linux only.

python -m tests.benchmarks.speed [PART ...]

The parts are frames, split, phones, 4k, entering, launch, memory, memory-4k and minimised.
Each has its own process.
"""

# Only the standard library is imported here, because every spawned process loads this file again.
import os
import subprocess
import sys
from contextlib import closing

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)


def report(what, figure, limit, unit, detail=""):
    verdict = "ok" if figure <= limit else "MISSED"
    print(f"{what:44}{figure:7.1f} {unit:6} at most {limit:<4} {verdict:7} {detail}", flush=True)


def open_rig(size):
    from tests.benchmarks.rig import Rig

    return closing(Rig(size))


def frames():
    from tests.benchmarks import frames

    with open_rig(FULL_HD) as rig:
        for name, middle, slow, bare in frames.measure(rig):
            report(f"{name}, median", middle / bare, 3, "x", f"{middle:.1f} / {bare:.2f} ms")
            most = 10 if "map" in name else 8
            report(
                f"{name}, 99th percentile", slow / bare, most, "x", f"{slow:.1f} / {bare:.2f} ms"
            )
        few, all_ = frames.map_of(rig, 10), frames.map_of(rig, 108)
        report("108 tiles against 10", all_ / few, 1.5, "x", f"{all_:.1f} / {few:.1f} ms")
        report("pointer to piece", frames.frames_behind_the_pointer(rig), 1, "frames")


def split():
    from tests.benchmarks import split_frames

    with open_rig(FULL_HD) as rig:
        middle, slow, bare, behind = split_frames.measure(rig)
    report("four panes, median", middle / bare, 4, "x", f"{middle:.1f} / {bare:.2f} ms")
    report("four panes, 99th percentile", slow / bare, 10, "x", f"{slow:.1f} / {bare:.2f} ms")
    report("four fingers to their pieces", behind, 1, "frames")


def ultra_hd():
    from tests.benchmarks import frames

    with open_rig(ULTRA_HD) as rig:
        for name, middle, _, bare in frames.measure(rig):
            report(f"{name} at 4K, median", middle / bare, 3, "x", f"{middle:.1f} / {bare:.2f} ms")


def entering():
    from statistics import median

    from tests.benchmarks import entering, frames

    with open_rig(FULL_HD) as rig:
        bare, times = median(frames.bare_frame(rig)), entering.measure(rig)
    middle, worst = median(times.values()), max(times, key=times.get)
    report("entering a scene, median", middle / bare, 60, "x", f"{middle:.0f} / {bare:.2f} ms")
    report("entering a scene, worst", times[worst] / bare, 200, "x", f"{times[worst]:.0f} ms")
    print(*(f"{name} {ms:.0f}" for name, ms in times.items()), sep=", ")


def launch():
    from tests.benchmarks import launch

    title, bare = launch.measure()
    report("launch to the title", title / bare, 4, "x", f"{title:.0f} / {bare:.0f} ms")


def memory(size=FULL_HD, most=260):
    from tests.benchmarks import memory

    with open_rig(size) as rig:
        peak = memory.measure(rig)
    parts = " + ".join(f"{megabytes:.0f}" for megabytes in peak)
    report(f"memory of all processes at {size[1]}p", sum(peak), most, "MB", parts)


def minimised():
    from tests.benchmarks import minimised

    with open_rig(FULL_HD) as rig:
        hidden, shown = minimised.measure(rig)
    report("processor while minimised", 100 * hidden, 3, "%", f"{shown:.0%} while shown")


def phones():
    from tests.benchmarks import phones

    with open_rig(FULL_HD) as rig:
        waiting, *runs = phones.measure(rig)
    report("phones: one that waits", waiting / 1000, 1, "kbit/s")
    for name, run in zip(("four phones", "one is slow"), runs, strict=True):
        report(f"{name}: touch to pixels, 95th percentile", run.delay, 4, "frames", run.jumps)
        for what, ms, limit in (("median", run.frame, 5), ("99th percentile", run.slow_frame, 12)):
            detail = f"{ms:.1f} ms against {run.baseline:.1f}"
            report(f"{name}: frame, {what}", ms / run.baseline, limit, "×", detail)
        report(f"{name}: the busiest phone", run.dragging, 4, "Mbit/s")
    slow = runs[-1].slow
    detail = f"{slow.pictures / phones.SECONDS:.1f} pictures a second"
    report("the slow phone: last touch to last picture", slow.backlog, 1, "s", detail)


PARTS = {
    "frames": frames,
    "split": split,
    "phones": phones,
    "4k": ultra_hd,
    "entering": entering,
    "launch": launch,
    "memory": memory,
    "memory-4k": lambda: memory(ULTRA_HD, 500),
    "minimised": minimised,
}


def main():
    os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="dummy")
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")
    names = sys.argv[1:] or list(PARTS)
    if not set(names) <= set(PARTS):
        sys.exit(__doc__)
    if len(names) == 1:
        PARTS[names[0]]()
        return
    for name in names:
        subprocess.run([sys.executable, "-m", __spec__.name, name], check=True)


if __name__ == "__main__":
    main()
