"""How quickly a modelled player's puzzle rating finds its level: python -m tests.benchmarks.ratings

A player takes a fixed multiple of each puzzle's modelled time, with the bots' log-normal spread.
"""

from random import Random
from statistics import median, quantiles

from game.enigma.pace import SPREAD
from game.puzzles.kinds import KINDS
from game.solo.rated_run import CLOCK_MS, puzzle_for, rating_after, strength_of
from game.solo.ratings import NEWCOMER

PUZZLES = 20
SLOWNESS = (3, 2, 1, 0.6)


def level_of(slowness):
    """The strength of the puzzles that a player solves in time half of the time."""
    return strength_of(CLOCK_MS / 1000 / slowness)


def rating_error(kind, slowness, seed):
    rng, rating = Random(f"{kind} {slowness} {seed}"), NEWCOMER
    for _ in range(PUZZLES):
        puzzle = puzzle_for(kind, rating, rng, ())
        seconds = puzzle.effort.seconds * slowness * rng.lognormvariate(0, SPREAD)
        rating = rating_after(rating, puzzle, seconds * 1000 <= CLOCK_MS)
    return rating.strength - level_of(slowness)


def main():
    for slowness in SLOWNESS:
        errors = [abs(rating_error(kind, slowness, seed)) for kind in KINDS for seed in range(10)]
        spread = f"median error {median(errors):.0f}, nine in ten {quantiles(errors, n=10)[-1]:.0f}"
        print(f"{slowness} × the modelled time, level {level_of(slowness):.0f}: {spread}")


if __name__ == "__main__":
    main()
