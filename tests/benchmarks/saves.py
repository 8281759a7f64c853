"""How long the title's first button and the list of saves take to be right, by number of saves.

python -m tests.benchmarks.saves
"""

import json
import os
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median

from game.storage.data_folder import DataFolder
from tests.game.support import EXAMPLES, example
from tests.scenes.driver import Driver

FEW, MANY = 20, 2000
UNFINISHED = 6  # one page
SIZE = (1920, 1080)
REPEATS = 9


def fill(data, count):
    """Make saves whose unfinished games are the oldest, and return the seconds to read them."""
    (saves := data / "saves").mkdir(parents=True)
    finished = cycle([json.dumps(example(name)) for name in EXAMPLES])
    for number in range(count):
        text = json.dumps(example(EXAMPLES[0], 9)) if number < UNFINISHED else next(finished)
        (path := saves / f"game-{number}.json").write_text(text, encoding="utf-8")
        os.utime(path, (10**9 + number,) * 2)
    start = time.perf_counter()
    with closing(DataFolder(data)) as folder:
        folder.library.refresh()
        while not folder.library.complete:
            folder.library.read_more()
    return time.perf_counter() - start


def one_run(data):
    """Milliseconds for each step of a run. Each ends with a whole frame that is right."""
    times = {}

    def timed(name, work):
        start = time.perf_counter()
        result = work()
        times[name] = 1000 * (time.perf_counter() - start)
        return result

    with closing(DataFolder(data)) as folder:
        timed("reading the folder and the index alone", folder.library.refresh)
    with closing(timed("opening the title", lambda: Driver(data, SIZE))) as driver:
        assert "continue" in driver.targets()
        timed("opening the list", lambda: driver.click("saves"))
        assert f"open-{UNFINISHED - 1}" in driver.targets()
        timed("a frame of the list", driver.wait)
        timed("back to the title", lambda: driver.click("back"))
        assert "continue" in driver.targets()
        timed("opening the list again", lambda: driver.click("saves"))
    return times


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as root:
        folders = {count: Path(root, str(count)) for count in (FEW, MANY)}
        for count, data in folders.items():
            print(f"first reading of {count} saves: {fill(data, count):.1f} s of work", flush=True)
        runs = [[one_run(data) for data in folders.values()] for _ in range(REPEATS)]
    for name in runs[0][0]:
        few, many = (median(run[index][name] for run in runs) for index in (0, 1))
        print(f"{name:40} {few:7.1f} ms {many:7.1f} ms {many / few:5.1f} x")


if __name__ == "__main__":
    main()
