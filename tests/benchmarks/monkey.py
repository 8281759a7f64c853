"""The monkey from every screen of the tour, for longer than the tests can afford.

python -m tests.benchmarks.monkey [--steps 500] [--seed 1] [--screen kiosk]
"""

import argparse
import os
import sys
import tempfile
import traceback
from pathlib import Path

from tests.benchmarks.gallery import chosen_screens
from tests.scenes.monkey import let_loose


def survives(screen, seed, steps):
    with tempfile.TemporaryDirectory() as data:
        try:
            let_loose(screen, Path(data), seed, steps)
        except Exception:
            print(f"--screen {screen} --seed {seed}", traceback.format_exc(), sep="\n", flush=True)
            return False
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--screen", nargs="+", default=[""], help="how its name begins")
    chosen = parser.parse_args()
    screens = [name for name, _ in chosen_screens(tuple(chosen.screen))]
    if not screens:
        parser.error("no screen has such a name")
    failures = sum(not survives(screen, chosen.seed, chosen.steps) for screen in screens)
    print(f"{chosen.steps} steps from each of {len(screens)} screens: {failures} failed")
    return bool(failures)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sys.exit(main())
