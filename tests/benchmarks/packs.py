"""Times loading the shipped packs, beside loading Enigma's deck in the same run."""

import time
from functools import partial

from game.base.paths import LEVELS
from game.enigma.levels import GENERAL_DECK, read_deck
from game.levels.folder import LevelFile
from game.puzzles.packs import load_packs


def best_milliseconds(action):
    times = []
    for _ in range(7):
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
    return 1000 * min(times)


if __name__ == "__main__":
    deck = best_milliseconds(partial(read_deck, LevelFile(LEVELS, GENERAL_DECK), 4))
    packs = best_milliseconds(partial(load_packs, [LEVELS]))
    print(f"deck {deck:.0f} ms, all packs {packs:.0f} ms: {packs / deck:.1f} times the deck")
