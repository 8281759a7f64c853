"""How Amun-Re's cards and tables play among equal bots. Exits 1 if the floods miss a target.

python -m tests.benchmarks.amunre_deck [--seats 4 5] [--games 200] [--levels DIR]
"""

import argparse
import sys
from pathlib import Path

from game.amunre import SEAT_COUNTS
from game.amunre.deck_counts import DeckCounts
from game.amunre.table import FLOOD_LEVELS
from game.base.paths import LEVELS
from game.commands.simulate import play_out
from game.core.seats import LEVEL_BY_WORD
from tests.game.support import deal

RAREST_FLOOD = 0.1  # each level comes in at least this share of kingdoms
CARAVANS_PAY = (0.35, 0.65)


def count(seats, games, level, first_seed=0, levels=LEVELS):
    counts = DeckCounts()
    for seed in range(first_seed, first_seed + games):
        match = deal("amunre", seats, seed, levels, level)
        play_out(match)
        counts.add(match.history)
    return counts


def meets_targets(counts):
    low, high = CARAVANS_PAY
    rarest = min(map(counts.flood_share, FLOOD_LEVELS))
    return rarest >= RAREST_FLOOD and low <= counts.caravan_share <= high


def report(seats, counts):
    floods = ", ".join(f"{counts.flood_share(level):.0%}" for level in FLOOD_LEVELS)
    wins = ", ".join(f"{counts.win_share(place):.0%}" for place in range(seats))
    return (
        f"{seats} seats, {counts.games} games: floods {floods}; caravans pay "
        f"{counts.caravan_share:.0%}; tied {counts.tie_share:.0%}; wins {wins}; "
        f"only the 0 in hand {counts.empty_hand_share:.0%}"
        f"{'' if meets_targets(counts) else '; a miss'}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seats", type=int, nargs="+", default=SEAT_COUNTS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--level", choices=LEVEL_BY_WORD, default="medium")
    parser.add_argument("--levels", type=Path, default=LEVELS)
    parser.add_argument("--seed", type=int, default=20_000)
    args, misses = parser.parse_args(), 0
    for seats in args.seats:
        counts = count(seats, args.games, LEVEL_BY_WORD[args.level], args.seed, args.levels)
        print(report(seats, counts), flush=True)
        misses += not meets_targets(counts)
    sys.exit(bool(misses))


if __name__ == "__main__":
    main()
