"""Well-formed puzzles such as another program might make. Many have no solution."""

from itertools import product

from game.base.reading import Parsed
from game.core.grid import SIDE_LETTERS, beside
from game.puzzles import tangram
from game.puzzles.kinds import KINDS
from game.puzzles.pipes import BOX


def stranger(kind, rng):
    return KINDS[kind].read(Parsed(_MAKERS[kind](rng)))


def _weights(rng):
    left, right = ([rng.randint(0, 20) for _ in range(rng.randint(1, 3))] for _ in range(2))
    return {"left": left, "right": right, "count": rng.randint(1, 6)}


def _shards(rng):
    """A figure with one shard's worth, or none, moved elsewhere, as a ring for each shard."""
    rings = KINDS["shards"].make(rng, 5).solve()
    if rng.random() < 0.8:
        name = tangram.name_of([tuple(point) for point in rings.pop(rng.randrange(7))])
        if name in ("medium", "square", "parallelogram"):
            name = rng.choice(("medium", "square", "parallelogram"))
        filled = frozenset().union(*(tangram.quarters_of(ring) for ring in rings))
        spots = product(tangram.poses(name), product(range(-2, 6), repeat=2))
        free = [spot for spot in spots if filled.isdisjoint(tangram.covered(*spot))]
        rings.append(tangram.shifted(*rng.choice(free)))
    return {"outline": rings}


def _conduits(rng):
    cells = rng.sample(list(product(range(3), repeat=2)), rng.choice((2, 4, 6, 8, 9, 9)))
    pieces = rng.sample(list(BOX.elements()), len(cells))
    rim = [[*c, SIDE_LETTERS[s]] for c in cells for s in range(4) if beside(c, s) not in cells]
    return {"cells": cells, "ports": rng.sample(rim, rng.randint(0, 5)), "pieces": pieces}


def _blocks(rng):
    """A picture with up to two squares painted over."""
    rows = [list(row) for row in KINDS["blocks"].make(rng, rng.randint(3, 5)).picture]
    for _ in range(rng.randint(0, 2)):
        rng.choice(rows)[rng.randrange(len(rows[0]))] = rng.choice("VLTS.")
    return {"picture": ["".join(row) for row in rows]}


_MAKERS = {"weights": _weights, "shards": _shards, "conduits": _conduits, "blocks": _blocks}
