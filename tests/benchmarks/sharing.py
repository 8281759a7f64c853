"""Stations around a shared folder. Each part exits with 1 if a limit is broken.

python -m tests.benchmarks.sharing faults [SECONDS]  five processes, kills and a folder that goes
python -m tests.benchmarks.sharing scale             20 stations and 100,000 scores
python -m tests.benchmarks.sharing syncthing         two folders that Syncthing keeps equal
"""

import contextlib
import itertools
import logging
import multiprocessing
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

from game.kiosk.config import Config
from game.kiosk.modes import ranked_modes
from game.kiosk.score import Score, ScoreRow
from game.kiosk.scores import ScoreBatch
from game.kiosk.share_folder import ShareFolder
from game.kiosk.share_format import MOST_ROWS, Bulletin, batch_text, bulletin_text
from game.kiosk.store import KioskStore, local_time
from game.kiosk.succession import Opening, Role, Station
from tests.benchmarks.syncthing import synced_pair
from tests.game.kiosk.stations import all_scores

MOST_SECONDS = 10  # for a change to reach every station
FRAME_SECONDS = 1 / 60


def open_station(data, name, folder):
    return contextlib.closing(KioskStore(data / name, Config(share=folder, station=name)))


def new_score(rng):
    name = f"P{rng.randrange(30_000)}"
    return Score.new(rng.choice(ranked_modes()), rng.randint(1, 9999), local_time(), name)


def seconds_until(stores, condition, frames=None):
    """Give the stores their frames until a condition holds for each."""
    began = time.monotonic()
    while not all(map(condition, stores)):
        assert time.monotonic() - began < 240, [store.sharing.fault for store in stores]
        for store in stores:
            before = time.thread_time()
            store.update(FRAME_SECONDS)
            if frames is not None:
                frames.append(1000 * (time.thread_time() - before))
        time.sleep(FRAME_SECONDS)
    return time.monotonic() - began


def travel_times(stores, rng, rounds):
    """Time a new score, a renaming elsewhere and a removal elsewhere, until all have it."""
    times = []
    for _ in range(rounds):
        score = new_score(rng)
        for change, wanted in (
            (lambda scores, one: scores.store([one]), [score]),
            (
                lambda scores, one: scores.rename([one], "X", local_time()),
                [score._replace(name="X")],
            ),
            (lambda scores, one: scores.remove([one]), []),
        ):
            time.sleep(rng.random())
            change(stores[len(times) % len(stores)].scores, score)
            ids = [score.id]
            times.append(
                seconds_until(stores, lambda s, w=wanted, i=ids: s.scores.with_ids(i) == w)
            )
    print(f"{len(times)} changes took a median {median(times):.1f} s, at most {max(times):.1f} s")
    return max(times) < MOST_SECONDS


def play(data, name, seed):
    """A station that plays until it is killed, and notes each change once it is confirmed."""
    logging.disable()
    rng = Random(seed)
    with open_station(data, name, data / "shared") as store:
        while True:
            store.update(FRAME_SECONDS)
            time.sleep(FRAME_SECONDS)
            if rng.random() > 0.1:
                continue
            known, deed = (
                all_scores(store.scores),
                rng.choice(["store"] * 6 + ["rename", "remove"]),
            )
            score = rng.choice(known) if known and deed != "store" else new_score(rng)
            if deed == "remove":
                (data / "notes" / f"removing-{score.id}").touch()
            arguments = (f"R{seed}", local_time()) if deed == "rename" else ()
            if getattr(store.scores, deed)([score], *arguments) and (known or deed == "store"):
                (data / "notes" / f"{deed}-{score.id}").touch()


def faults(data, seconds=60):
    folder, away, rng, seeds = data / "shared", data / "away", Random(1), itertools.count()
    for each in (folder, data / "notes"):
        each.mkdir()

    def start(name):
        process = multiprocessing.get_context("spawn").Process(
            target=play, args=(data, name, next(seeds))
        )
        process.start()
        return process

    def kill(name):
        running[name].kill()
        running[name].join()

    running, done = {name: start(name) for name in "abcde"}, []
    end = time.monotonic() + seconds
    try:
        while time.monotonic() < end:
            time.sleep(rng.uniform(0.5, 2))
            done.append(rng.choice(["kills", "kills", "comings and goings", "files cut short"]))
            if done[-1] == "kills":
                kill(name := rng.choice("abcde"))
                running[name] = start(name)
            elif done[-1] == "comings and goings":
                away.rename(folder) if away.exists() else folder.rename(away)
            elif files := sorted(data.glob("*/?/scores-*.json")):
                with contextlib.suppress(FileNotFoundError), rng.choice(files).open("r+b") as file:
                    file.truncate(40)
    finally:
        for name in running:
            kill(name)
    if away.exists():
        away.rename(folder)
    noted = {
        deed: {int(path.name.partition("-")[2]) for path in data.glob(f"notes/{deed}-*")}
        for deed in ("store", "rename", "remove", "removing")
    }
    logging.disable()
    with contextlib.ExitStack() as stack:
        stores = [stack.enter_context(open_station(data, name, folder)) for name in running]
        wanted = noted["store"] - noted["removing"]

        def is_settled(store):
            ids = {score.id for score in all_scores(store.scores)}
            is_whole = wanted <= ids and not ids & noted["remove"]
            is_equal = all_scores(store.scores) == all_scores(stores[0].scores)
            renamed = {row.id for row in store.scores.rows_of(store.scores.event) if row.renamed}
            return is_whole and is_equal and noted["rename"] - noted["removing"] <= renamed

        taken = seconds_until(stores, is_settled)
    print(", ".join(f"{done.count(what)} {what}" for what in sorted(set(done))))
    print(
        ", ".join(f"{len(noted[deed])} confirmed: {deed}" for deed in ("store", "rename", "remove"))
    )
    print(f"all five boards were equal and whole after {taken:.1f} s")
    return taken < MOST_SECONDS


def scale(data, stations=20, count=100_000):
    (folder := data / "shared").mkdir()
    rng, names, frames = Random(1), [f"s{number}" for number in range(stations)], []
    for name in names:
        own, station = ShareFolder(folder, name), Station(name, 1, Role.KIOSK, Opening(1, 1), 1)
        own.write(own.bulletin_of(station), bulletin_text(Bulletin(station, ())))
        for _ in range(count // stations // MOST_ROWS):
            rows = tuple(ScoreRow.of(new_score(rng)) for _ in range(MOST_ROWS))
            own.write(own.new_scores_file(), batch_text(ScoreBatch(1, rows)))
    files = list(folder.glob("*/scores-*"))
    print(f"{len(files)} files, {sum(file.stat().st_size for file in files) / 1e6:.1f} MB")
    with open_station(data, "new", folder) as store:
        first = store.scores.revision
        taken = seconds_until([store], lambda s: s.scores.revision - first >= len(files), frames)
        store.sharing.catch_up()
        assert store.scores.total() == count
    busy = f"median {median(frames):.1f} ms, 99th {quantiles(frames, n=100)[-1]:.1f} ms"
    print(f"a new station caught up in {taken:.0f} s; a frame's share: {busy}")
    with contextlib.ExitStack() as stack:
        stores = []
        for name in names:
            shutil.copytree(data / "new", data / name)
            stores.append(stack.enter_context(open_station(data, name, folder)))
            stores[-1].sharing.catch_up()
        return travel_times(stores, rng, rounds=7)


def syncthing(data):
    with synced_pair(data) as folders, contextlib.ExitStack() as stack:
        pairs = zip("ab", folders, strict=True)
        stores = [stack.enter_context(open_station(data / "stations", *pair)) for pair in pairs]
        seconds_until(stores, lambda store: store.sharing.in_reach)
        held = travel_times(stores, Random(1), rounds=7)
        conflicts = [path for folder in folders for path in folder.rglob("*sync-conflict*")]
        print(f"{len(conflicts)} conflict files")
        return held and not conflicts


if __name__ == "__main__":
    part, *amount = sys.argv[1:] or ["faults"]
    with tempfile.TemporaryDirectory() as root:
        run = {"faults": faults, "scale": scale, "syncthing": syncthing}[part]
        sys.exit(0 if run(Path(root), *map(int, amount)) else 1)
