"""How often Amun-Re's bots win, and how long they think: python -m tests.benchmarks.amunre_bots

Each deal is played with the first-named bot in each seat by turns.
"""

import argparse
import time
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median

from game.amunre.bots.decisions import choose_move
from game.core.seats import LEVEL_BY_WORD
from game.match.match import Match
from tests.benchmarks.amunre_flat import flat_move
from tests.benchmarks.rates import rate_line
from tests.game.support import deal

# The hero, the rivals, the seats, the games, and whether the deck and tables are edited.
MATCHES = {
    "flat": ("hard", "flat", 2, 200, False),
    "medium": ("hard", "medium", 2, 200, False),
    "easy": ("medium", "easy", 2, 200, False),
    "ismcts": ("hard", "ismcts", 2, 60, False),
    "edited": ("hard", "flat", 2, 40, True),
    "flat-4": ("hard", "flat", 4, 200, False),
    "flat-5": ("hard", "flat", 5, 40, False),
    "top-flat-4": ("8", "flat", 4, 200, False),
    "top-hard-3": ("8", "hard", 3, 60, False),
}


def bot(name):
    if name == "ismcts":
        from tests.benchmarks.amunre_ismcts import ismcts_move

        return ismcts_move
    if name == "flat":
        return flat_move
    return lambda view, rng: choose_move(view, LEVEL_BY_WORD[name], rng)


def with_edits(match, rng):
    """Cards drawn at random, and tables well outside those of the tuning."""

    def card():
        most = {"fields": 7, "ankhs": 5, "caravans": rng.randrange(2), "pyramids": 2}
        return {symbol: rng.randint(0, count) for symbol, count in most.items()}

    step = rng.randint(2, 9)
    setup = {
        **match.record.setup,
        "flood": sorted(rng.sample(range(2, 28), 3)),
        "costs": [step * count + count * count // 4 for count in range(1, rng.randint(6, 14))],
        "kingdoms": [[card() for _ in range(18)] for _ in range(3)],
    }
    return Match(replace(match.record, setup=setup))


def play(match, bots, hero, rng, seconds, make_move):
    while not match.over:
        seat = match.waiting[0]
        view, began = match.view(seat), time.process_time()
        move = bots[seat != hero](view, rng)
        if seat == hero and match.game.has_choice(view):
            seconds.append(time.process_time() - began)
        make_move(move)
    return match.result.winners == (hero,)


def run(name, games, first_seed):
    hero, rival, seats, usual_games, edited = MATCHES[name]
    games, bots, wins, seconds = games or usual_games, (bot(hero), bot(rival)), 0, []
    for game in range(games):
        seed = first_seed + game // seats
        match, rng = deal("amunre", seats, seed), Random(f"{first_seed}/{game}")
        match = with_edits(match, Random(seed)) if edited else match
        make_move = match.play
        if rival == "ismcts":
            from tests.benchmarks.amunre_ismcts import check_against

            make_move = partial(check_against, match, rng=Random(0))
        wins += play(match, bots, game % seats, rng, seconds, make_move)
    label = f"{hero} against {rival}, {seats} seats{', edited' * edited}"
    times = f"median {median(seconds):.3f} s, slowest {max(seconds):.2f} s"
    print(rate_line(label, wins, games), times, sep="  ", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", help=f"any of {', '.join(MATCHES)}; all by default")
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=10_000)
    args = parser.parse_args()
    for name in args.matches or MATCHES:
        run(name, args.games, args.seed)


if __name__ == "__main__":
    main()
