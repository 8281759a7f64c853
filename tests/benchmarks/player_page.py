"""How long a player's page takes with a long history: python -m tests.benchmarks.player_page

Each run starts the program, and times from the click on the title to the first whole frame.
"""

import os
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from game.puzzles.kinds import KINDS
from game.solo.ratings import SUBJECTS
from game.storage.data_folder import DataFolder
from tests.scenes.driver import Driver

ROWS = 100_000
RUNS = 7
TABS = ("player", "tab-bests", "tab-achievements")


def fill(folder):
    """Write a history of solves, attempts, ratings and games, in the shares of much play."""
    rng, statements = Random(0), []
    for at in range(ROWS // 10):
        solves = [
            (rng.choice(list(KINDS)), rng.randint(1, 5), rng.randrange(90_000)) for _ in range(5)
        ]
        statements += [
            ("INSERT INTO solves VALUES (?, ?, ?, 'rated', 0, ?)", [*s, at]) for s in solves
        ]
        rating = "INSERT INTO ratings VALUES (?, ?, 80, ?, '')"
        statements += [(rating, [s, rng.gauss(1200, 90), at]) for s in rng.sample(SUBJECTS, 3)]
        statements += [
            ("INSERT INTO attempts VALUES (?, 2, 9000, 0, ?)", [f"pack/{at % 900}", at]),
            ("INSERT INTO games VALUES ('amunre', ?, 2, 12, 1, 1, ?, '')", [f"amunre/{at}", at]),
        ]
    with closing(DataFolder(folder)) as home:
        home.players.history().database.write_all(statements)


def opening_seconds(folder):
    with closing(Driver(folder, (1920, 1080))) as driver:
        for name in TABS:
            began = time.process_time()
            driver.tap(driver.targets()[name].rect.center)
            driver.wait(0)
            yield time.process_time() - began
            driver.wait()


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        fill(Path(full))
        runs = [[list(opening_seconds(Path(each))) for each in (empty, full)] for _ in range(RUNS)]
    for index, name in enumerate(TABS):
        bare, long = (1000 * median(run[side][index] for run in runs) for side in range(2))
        print(f"{name}: {bare:.0f} ms empty, {long:.0f} ms with {ROWS} rows, {long / bare:.2f} ×")


if __name__ == "__main__":
    main()
