"""The four workbenches. They know nothing of races, so any scene can host one."""

from collections.abc import Callable
from typing import Any

from game.enigma.puzzles import Puzzle
from scenes.enigma.benches.bench import Bench
from scenes.enigma.benches.blocks import BlocksBench
from scenes.enigma.benches.conduits import ConduitsBench
from scenes.enigma.benches.shards import ShardsBench
from scenes.enigma.benches.weights import WeightsBench

AnyBench = Bench[Any, Any, Any]
_BENCHES: dict[str, type[AnyBench]] = {
    "weights": WeightsBench,
    "shards": ShardsBench,
    "conduits": ConduitsBench,
    "blocks": BlocksBench,
}


def bench_for(puzzle: Puzzle, refuse: Callable[[str], None]) -> AnyBench:
    return _BENCHES[puzzle.kind](puzzle, refuse)
