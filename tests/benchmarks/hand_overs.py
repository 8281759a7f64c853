"""Counts how often one mouse changes hands in a game of Amun-Re for three people.

python -m tests.benchmarks.hand_overs [--games 10]
"""

import argparse
import os
import tempfile
from contextlib import closing
from itertools import groupby
from pathlib import Path
from random import Random

from tests.scenes import hands
from tests.scenes.driver import Driver


class CountingMouse(hands.Mouse):
    def __init__(self, driver, rng):
        super().__init__(driver, rng)
        self.holders = []

    def make(self, move):
        self.holders.append(move.seat)
        super().make(move)


def hand_overs(seed):
    with tempfile.TemporaryDirectory() as data, closing(Driver(Path(data))) as driver:
        driver.app.draw = lambda: None
        driver.start("amunre", "human,human,human", seed)
        mouse = CountingMouse(driver, Random(seed))
        hands.play_to_the_end(driver, seed, mouse)
        return len(list(groupby(mouse.holders))) - 1


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    print("hand-overs:", *sorted(map(hand_overs, range(parser.parse_args().games))))


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    main()
