"""How well Enigma's decks pay among Medium bots, beside the targets. Exits 1 on a miss.

python -m tests.benchmarks.enigma_decks [--scoring own] [--seats 2] [--games 100] [--seed N]
    [--levels DIR]
"""

import argparse
import sys
from itertools import product
from pathlib import Path
from random import Random

from game.base.paths import LEVELS
from game.enigma import SEAT_COUNTS
from game.enigma.levels import load_tiles
from game.enigma.table import Scoring
from game.enigma.trial import DeckReport, deal_without_puzzles, play_trial

# At most this share of small gains, at least this of large ones, and at most this many rounds.
TARGETS = {Scoring.OWN: (0.6, 0.2, 13), Scoring.CLAIM: (0.45, 0.35, 11)}


def play(levels, seats, scoring, games, seed):
    deck, start = load_tiles(levels, seats, scoring)
    rngs = (Random(f"deck {seed + number}") for number in range(games))
    return [play_trial(deal_without_puzzles(deck, start, seats, scoring, rng), rng) for rng in rngs]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scoring", type=Scoring, nargs="+", default=list(Scoring))
    parser.add_argument("--seats", type=int, nargs="+", default=SEAT_COUNTS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--levels", type=Path, default=LEVELS)
    args, misses = parser.parse_args(), 0
    for scoring, seats in product(args.scoring, args.seats):
        games = play(args.levels, seats, scoring, args.games, args.seed)
        report = DeckReport.of(games)
        wins = [sum(seat in game.winners for game in games) for seat in range(seats)]
        small, large, rounds = TARGETS[scoring]
        met = report.small_share <= small and report.large_share >= large
        met = met and report.median_rounds <= rounds
        misses += not met
        print(
            f"{scoring} {seats}: 1 or 2 points {report.small_share:.0%} (at most {small:.0%})"
            f", 4 or more {report.large_share:.0%} (at least {large:.0%})"
            f", rounds {report.median_rounds:g} (at most {rounds})"
            f", wins by seat {wins}"
            f"{'' if met else ', a miss'}",
            flush=True,
        )
    sys.exit(bool(misses))


if __name__ == "__main__":
    main()
