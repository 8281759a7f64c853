"""The four puzzles' workbenches. They do not depend on races, so any scene can host one."""

from collections.abc import Callable
from typing import Any

from game.puzzles.protocol import Puzzle
from scenes.puzzles.benches.bench import Bench
from scenes.puzzles.benches.blocks import BlocksBench
from scenes.puzzles.benches.conduits import ConduitsBench
from scenes.puzzles.benches.shards import ShardsBench
from scenes.puzzles.benches.weights import WeightsBench

AnyBench = Bench[Any, Any, Any]
_BENCHES: dict[str, type[AnyBench]] = {
    "weights": WeightsBench,
    "shards": ShardsBench,
    "conduits": ConduitsBench,
    "blocks": BlocksBench,
}


def bench_for(puzzle: Puzzle, refuse: Callable[[str], None]) -> AnyBench:
    return _BENCHES[puzzle.kind](puzzle, refuse)
