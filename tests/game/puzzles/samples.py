"""One puzzle of each kind, with an answer that no solver had a part in."""

from game.base.reading import Parsed
from game.puzzles.kinds import KINDS

PUZZLES = {
    "weights": {"left": [3, 7], "right": [4, 9], "count": 4},
    "shards": {"outline": [[[0, 0], [4, 0], [0, 4]]]},
    "conduits": {"cells": [[0, 0], [1, 0]], "ports": [[0, 0, "W"]], "pieces": ["straight", "cap"]},
    "blocks": {"picture": [".S.", "SSV", "LVV", "LLL"]},
}
SHARDS = {
    "large": [[2, 0], [4, 0], [2, 2]],
    "other_large": [[0, 2], [2, 2], [0, 4]],
    "medium": [[0, 2], [2, 2], [1, 1]],
    "small": [[0, 1], [1, 1], [0, 2]],
    "other_small": [[1, 0], [2, 0], [2, 1]],
    "square": [[0, 0], [1, 0], [1, 1], [0, 1]],
    "parallelogram": [[1, 0], [2, 1], [2, 2], [1, 1]],
}
ANSWERS = {
    "weights": {"left": [3, 0], "right": [0, 1]},
    "shards": list(SHARDS.values()),
    "conduits": ["EW", "W"],
    "blocks": {
        "V": [[1, 0, 1], [2, 0, 1], [2, 0, 2]],
        "L": [[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 0, 1]],
        "T": [[0, 1, 0], [1, 1, 0], [2, 1, 0], [1, 1, 1]],
        "S": [[0, 1, 1], [0, 1, 2], [1, 1, 2], [1, 1, 3]],
    },
}


def puzzle(kind, **changes):
    return KINDS[kind].read(Parsed({**PUZZLES[kind], **changes}))
