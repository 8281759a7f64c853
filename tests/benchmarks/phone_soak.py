"""Whole games on four phones in Chromium, which lock, lose their link, reload and forget.

python -m tests.benchmarks.phone_soak [--seed 1] [enigma] [amunre]
"""

import argparse
import os
import tempfile
from pathlib import Path

from game.match.registry import GAMES
from tests.scenes.phones.soak import soak


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args()
    for game in chosen.games:
        with tempfile.TemporaryDirectory() as data, soak(Path(data), game, chosen.seed) as evening:
            evening.play(chance=0.15, in_race_chance=0.08)
            print(f"{game}: {evening.driver.match.length} moves; referee: {evening.referee()}")
            for (mishap, where), count in sorted(evening.happened.items()):
                print(f"  {mishap} {where}: {count}", flush=True)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    main()
