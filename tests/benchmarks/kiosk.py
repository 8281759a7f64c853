"""The kiosk's soak. It exits with 1 if a limit is broken. Memory is read from Linux's /proc.

python -m tests.benchmarks.kiosk day [HOURS]       simulated time, no window
python -m tests.benchmarks.kiosk window [MINUTES]  the real window, under the real supervisor
python -m tests.benchmarks.kiosk board             the leaderboard with 100,000 scores
python -m tests.benchmarks.kiosk lengths           how long duels and Quick Enigma take
python -m tests.benchmarks.kiosk restart           the time to come back from a crash and a hang
"""

import contextlib
import os
import signal
import sys
import tempfile
import threading
import time
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles

from game.commands import arguments
from game.kiosk.store import KioskStore
from game.kiosk.supervisor import Supervisor
from scenes.kiosk.routes import Leaderboard, NextVisitor
from tests.game.kiosk.stations import all_scores

MOST_MEGABYTES = 250
MOST_SECONDS_AWAY = 5
MOST_GROWTH = 0.05
MOST_SLOWING = 0.25  # of a frame's ratio to the baseline, which is about its noise
WARM_UP_HOURS = 3
NEW_EVENT_HOURS = (1, 7)  # pressed first at the kiosk, and then at the station with a slow clock
DAY_SIZE = (480, 270)  # painting is most of the cost
WINDOW_SPEED = 12  # seconds of play to a real one


def own_megabytes(pid, field="Rss"):
    """`Pss` counts a page that processes share only once."""
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) / 1024


def megabytes(pid, field="Rss"):
    """Of a process and all that it started."""
    with contextlib.suppress(OSError, StopIteration):
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        children = [child for path in lists for child in path.read_text().split()]
        return own_megabytes(pid, field) + sum(megabytes(child, field) for child in children)
    return 0


def cpu_ms(action):
    began = time.thread_time()
    action()
    return 1000 * (time.thread_time() - began)


def verdict(crowd, limits):
    print(", ".join(f"{count} {what}" for what, count in sorted(crowd.seen.items())))
    for fault, count in crowd.faults.items():
        print(f"{count} times: {fault}")
    limits["no crash, dead end or escape"] = not crowd.faults
    for limit, held in limits.items():
        print("holds: " if held else "BROKEN:", limit, flush=True)
    return all(limits.values())


def probe(crowd):
    """The same frame all day, the menu repainted whole, as a ratio to copying the screen."""
    crowd.arrive()
    spare, ratios = crowd.surface.copy(), []
    for _ in range(9):
        crowd.scene.canvas.display.invalidate()
        frame = cpu_ms(partial(crowd.wait, 0.016))
        ratios.append(frame / cpu_ms(partial(spare.blit, crowd.surface)))
    crowd.go(NextVisitor())
    return median(ratios)


def disturb(other, rng):
    """A second station plays, renames and removes, and the shared folder comes and goes."""
    from tests.scenes.kiosk.visitor import score

    other.sharing.catch_up()
    other.scores.store(
        score(rng.randint(1, 5000), f"P{rng.randrange(300)}", other.clock()) for _ in range(5)
    )
    renamed, removed = rng.sample(all_scores(other.scores), 2)
    other.scores.rename([renamed], "RENAMED", other.clock())
    other.scores.remove([removed])
    other.sharing.catch_up()
    here, away = other.sharing.folder, other.sharing.folder.with_name("away")
    if away.exists():
        away.rename(here)
    elif rng.random() < 0.2:
        here.rename(away)


def reunite(*stores):
    folder = stores[0].sharing.folder
    with contextlib.suppress(FileNotFoundError):
        folder.with_name("away").rename(folder)
    for store in stores * 3:
        store.sharing.catch_up()


def start_event(*stores, by):
    """Staff press New event at one station, with the folder in place.

    The others hear of it before their next score, or they would wait for staff to choose.
    """
    reunite(*stores)
    stores[by].start_event()
    reunite(*stores)


def every_score(store):
    return {event.id: store.scores.rows_of(event.id) for event in store.events()}


def day(data, hours=12):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    from game.match.bot_worker import BotWorker
    from tests.benchmarks.crowd import Crowd
    from tests.scenes.kiosk.visitor import EVERYTHING

    class Patient(BotWorker):
        """Simulated time would race ahead of a bot that thinks in real time."""

        def poll(self):
            while self._queue:
                super().poll()
                time.sleep(0.01)
                if not self._queue:
                    totals.append(megabytes(os.getpid()))

    rows, totals = [], []
    with contextlib.closing(Patient()) as bot_worker:
        (folder := data / "shared").mkdir()
        config = replace(EVERYTHING, share=folder, station="crowd")
        crowd = Crowd(data / "crowd", 1, config=config, size=DAY_SIZE, bot_worker=bot_worker)
        slow = timedelta(days=1)
        other = KioskStore(
            data / "other", replace(config, station="other"), lambda: crowd.time - slow
        )
        crowd.time = crowd.time.replace(hour=18)  # so that midnight comes
        print("hour  window MB  frame ratio")
        for hour in range(1, int(hours) + 1):
            samples = []
            while not samples or crowd.elapsed < 3600 * hour:
                crowd.wait(crowd.rng.uniform(2, 150))
                crowd.visit()
                disturb(other, crowd.rng)
                samples.append((own_megabytes(os.getpid()), probe(crowd)))
            if hour in NEW_EVENT_HOURS:
                start_event(crowd.store, other, by=NEW_EVENT_HOURS.index(hour))
            rows.append(tuple(map(median, zip(*samples, strict=True))))
            print(f"{hour:4} {rows[-1][0]:10.1f} {rows[-1][1]:12.2f}", flush=True)
        reunite(crowd.store, other)
        ours, theirs = (every_score(store) for store in (crowd.store, other))
        events = [event.scores for event in other.events()]
        is_one_event = crowd.store.scores.event == other.scores.event
        other.close()
        crowd.close()
    memory, frames = zip(*rows[WARM_UP_HOURS - 1 :] or rows, strict=True)
    growth = max(memory) / memory[0] - 1
    slowing = median(frames[-3:]) / median(frames[:3]) - 1
    return verdict(
        crowd,
        {
            f"both stations have the same scores in each event: {events}": ours == theirs,
            "both stations are in the same event": is_one_event,
            f"the window grew {growth:.1%} after warm-up": growth < MOST_GROWTH,
            f"with the bots' process it reached {max(totals):.0f} MB": max(totals) < MOST_MEGABYTES,
            f"the frame ratio changed by {slowing:+.0%}": slowing < MOST_SLOWING,
        },
    )


def window(data, minutes=2):
    arguments.parse(["kiosk"])  # so that this process is as large as the real supervisor
    Supervisor(partial(in_window, data, minutes)).run()
    return (data / "held").exists()


def in_window(data, minutes, heartbeat):
    import pygame

    from game.match.bot_worker import BotWorker
    from scenes import sound
    from scenes.kiosk.window import KioskLoop, open_kiosk_window
    from tests.benchmarks.crowd import Crowd

    if (data / "began").exists():
        print("BROKEN: the supervisor had to restart the kiosk")
        return heartbeat.quit()
    (data / "began").touch()
    screen, clock, frames, memory = open_kiosk_window(data), pygame.Clock(), [], []
    sound.start()

    class InWindow(Crowd):
        step, loop = WINDOW_SPEED / 60, None

        def send(self, kind, **attributes):
            self.guarded(self.loop._handle, pygame.Event(kind, **attributes))

        def frame_of(self, seconds):
            if self.loop is None:
                self.loop = KioskLoop(screen, self.app, heartbeat)
                self.app.recover = self.crash
            frames.append(cpu_ms(partial(self.loop.frame, seconds)))
            if len(frames) % 30 == 0:
                memory.append((megabytes(os.getppid()), megabytes(os.getppid(), "Pss")))
            clock.tick(60)

        def walk_away(self):
            self.go(NextVisitor())  # the simulated day covers the waiting

    with contextlib.closing(BotWorker()) as bot_worker:
        crowd = InWindow(data, 1, surface=screen.get_surface(), bot_worker=bot_worker)
        end = time.monotonic() + 60 * minutes
        crowd.wait(120)
        while time.monotonic() < end:
            crowd.visit(longest=70)
            crowd.wait(3)
        crowd.close()
    spare = crowd.surface.copy()
    baseline = median(cpu_ms(lambda: (crowd.surface.blit(spare), screen.flip())) for _ in range(50))
    third = len(frames) // 3
    print(f"{screen.size}, {len(frames)} frames; a full blit and flip takes {baseline:.1f} ms")
    for part in (frames[:third], frames[third:-third], frames[-third:]):
        print(f"frames: median {median(part):.1f} ms, 99th {quantiles(part, n=100)[-1]:.1f} ms")
    resident, shared_once = map(max, zip(*memory, strict=True))
    peak = f"all processes reached {resident:.0f} MB ({shared_once:.0f} with shared pages once)"
    if verdict(crowd, {peak: resident < MOST_MEGABYTES}):
        (data / "held").touch()
    sound.stop()
    return heartbeat.quit()


def restart(data):
    away = []

    def next_shown():
        while not (found := list(data.glob("shown-*"))):
            time.sleep(0.01)
        found[0].unlink()
        return int(found[0].name.removeprefix("shown-"))

    def strike():
        pid = next_shown()
        for blow in (signal.SIGKILL, signal.SIGSTOP):
            time.sleep(3)
            began = time.monotonic()
            os.kill(pid, blow)
            pid = next_shown()
            away.append(time.monotonic() - began)
            print(f"{blow.name}: drawn again after {away[-1]:.1f} s")
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=strike, daemon=True).start()
    Supervisor(partial(telling_when_shown, data)).run()
    return max(away) <= MOST_SECONDS_AWAY


def telling_when_shown(data, heartbeat):
    from game.base.paths import LEVELS
    from game.kiosk.config import Config
    from scenes.kiosk import window

    run = window.Loop.run  # which the kiosk's loop calls once its first frame is shown
    window.Loop.run = lambda loop: ((data / f"shown-{os.getpid()}").touch(), run(loop))
    window.run(window.run_kiosk, data, LEVELS, Config(), heartbeat)


def lengths(data, games=10):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    from game.kiosk.modes import PuzzleMode, minutes_of
    from tests.benchmarks.crowd import Crowd

    crowd, held = Crowd(data, 1, size=DAY_SIZE), True
    crowd.app.draw = lambda: None
    paces = {"usual": ((5, 35), (1, 6)), "slow": ((30, 44), (12, 25))}
    for mode, pace in product((PuzzleMode.DUEL, "quick_enigma"), paces):
        (crowd.puzzle_seconds, crowd.move_seconds), minutes = paces[pace], []
        for _ in range(int(games)):
            crowd.go(NextVisitor())
            crowd.wait()
            crowd.choose(mode)
            while not crowd.app.run:
                crowd.act()
            began, run = crowd.elapsed, crowd.app.run
            while crowd.app.run:
                crowd.act()
                crowd.wait(1)
            assert run.is_played_out
            minutes.append((crowd.elapsed - began) / 60)
        print(
            f"{mode}, {pace}: {median(minutes):.1f} min, {min(minutes):.1f} to {max(minutes):.1f}"
        )
        held &= median(minutes) <= minutes_of(mode) * 1.25
    crowd.close()
    return held and not crowd.faults


def board(data):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    from game.kiosk.modes import PuzzleMode
    from tests.scenes.kiosk.visitor import MORNING, Visitor, score

    rng, times = Random(1), {}
    for count in (20, 100_000):
        kiosk = Visitor(data / str(count))
        # The worst case: one mode, and the visitor alone today and last of all.
        own, before = score(0, "LAST"), MORNING - timedelta(days=1)
        kiosk.store.scores.store(
            [own, *(score(rng.randint(1, 9999), f"N{n}", before) for n in range(count))]
        )
        kiosk.close()
        start = cpu_ms(lambda: kiosk.__init__(data / str(count)))  # noqa: B023
        kiosk.arrive()
        show = partial(kiosk.go, Leaderboard(own))
        times[count] = median(cpu_ms(lambda: (show(), kiosk.wait())) for _ in range(9))  # noqa: B023
        assert kiosk.scene.rankings["event"].rows[-1][1] == own
        assert kiosk.scene.mode == PuzzleMode.TIME_ATTACK
        print(f"{count:7} scores: board drawn in {times[count]:.0f} ms, start in {start:.0f} ms")
        kiosk.close()
    return times[100_000] < 100


if __name__ == "__main__":
    part, *amount = sys.argv[1:] or ["day"]
    with tempfile.TemporaryDirectory() as folder:
        run = {
            "day": day,
            "window": window,
            "board": board,
            "lengths": lengths,
            "restart": restart,
        }[part]
        sys.exit(0 if run(Path(folder), *map(float, amount)) else 1)
