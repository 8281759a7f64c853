"""Outlines and pictures found ahead of time, since good ones are too rare to find in a deal.

`python -m assets.puzzles.make` writes the files: one line each, the easiest first.
"""

from functools import cache
from pathlib import Path
from random import Random

from game.base.paths import ASSETS

FIGURES = "figures"  # the outlines of the pack of that name


def path_of(kind: str) -> Path:
    return ASSETS / "puzzles" / f"{kind}.txt"


def draw(kind: str, rng: Random, share: tuple[int, int]) -> str:
    """Return a random line from a part of the file, whose bounds are given in percent."""
    found = lines(kind)
    first, last = (len(found) * percent // 100 for percent in share)
    return found[rng.randrange(first, last)]


@cache
def lines(kind: str) -> list[str]:
    return path_of(kind).read_text(encoding="ascii").splitlines()
