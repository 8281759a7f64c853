"""The screens of the four shipped kinds of puzzle, which their descriptors name."""

from scenes.puzzles.benches import KindScreens, miniatures
from scenes.puzzles.benches.blocks import BlocksBench
from scenes.puzzles.benches.conduits import ConduitsBench
from scenes.puzzles.benches.shards import ShardsBench
from scenes.puzzles.benches.weights import WeightsBench

WEIGHTS = KindScreens(WeightsBench, miniatures.weights)
SHARDS = KindScreens(ShardsBench, miniatures.shards)
CONDUITS = KindScreens(ConduitsBench, miniatures.conduits)
BLOCKS = KindScreens(BlocksBench, miniatures.blocks)
