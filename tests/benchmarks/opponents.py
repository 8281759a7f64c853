"""How often each named opponent beats the one below, in whole two-seat games with their races.

python -m tests.benchmarks.opponents GAME [PAIR ...] [--games 400] [--seed N] [--scoring claim]

A pair is two levels, such as 4:3 or medium:5. Each deal is played from both seats.
"""

import argparse
import time
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from random import Random

from assets.bots.make import enigma_deals
from game.base.paths import LEVELS
from game.commands.simulate import play_out
from game.core.opponents import Opponent
from game.core.seats import LEVEL_BY_WORD, seats_for
from game.enigma.table import Scoring
from game.enigma.trial import play_trial
from game.match.match import Match, MatchConfig
from game.match.registry import GAMES
from tests.benchmarks.rates import rate_line

STEPS = [f"{higher}:{lower}" for lower, higher in pairwise(Opponent)]


@cache
def deal(game, seed):
    return MatchConfig(game, seats_for(list(Opponent)[:2])).deal(LEVELS, seed).record


def wins(game, levels, games, first_seed):
    """Yield the first level's share of each game's win."""
    seats = seats_for(levels)
    for seed in range(first_seed, first_seed + games // 2):
        for hero, order in enumerate((seats, seats[::-1])):
            match = Match(replace(deal(game, seed), seats=order))
            play_out(match)
            yield (hero in match.result.winners) / len(match.result.winners)


def enigma_wins(scoring, levels, games, first_seed):
    """The same for Enigma, without making the puzzles, which would take most of the time."""
    for seed in range(first_seed, first_seed + games // 2):
        for hero, order in enumerate((levels, levels[::-1])):
            rng = Random(seed)
            winners = play_trial(enigma_deals.deal(rng, 2, scoring), rng, order).winners
            yield (hero in winners) / len(winners)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("pairs", nargs="*", default=STEPS)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--scoring", choices=list(Scoring), default=Scoring.OWN)
    args = parser.parse_args()
    play = partial(enigma_wins, args.scoring) if args.game == "enigma" else partial(wins, args.game)
    for pair in args.pairs:
        began = time.process_time()
        levels = [LEVEL_BY_WORD[word] for word in pair.split(":")]
        won = sum(play(levels, args.games, args.seed))
        line = rate_line(f"{args.game} {pair}", won, args.games)
        print(line, f"{time.process_time() - began:.0f} s", sep="  ", flush=True)


if __name__ == "__main__":
    main()
