"""The illustrations of the puzzles: the real workbenches, each solving an example."""

from functools import cache, lru_cache
from random import Random

from pygame import FRect

from game.base.reading import Parsed
from game.learn.script import Script
from game.puzzles.kinds import KINDS
from game.puzzles.protocol import Puzzle
from scenes.draw.pictures import Size
from scenes.kit.frames import inside_frame
from scenes.learn.rules.diagram import Diagram
from scenes.puzzles.benches import AnyBench, bench_for

_SECONDS_A_PIECE = 0.9
_RESTING_STEPS = 4


def draw_example(kind: str, diagram: Diagram) -> None:
    """Draw a workbench that solves a puzzle in a loop.

    The loop starts solved, so that with reduced motion the solution shows.
    """
    area = inside_frame(diagram.rect)
    layout = kind, area.topleft, area.size
    pieces = len(_example(*layout, None).placed)
    step = (int(diagram.now / _SECONDS_A_PIECE) + pieces) % (pieces + _RESTING_STEPS)
    bench = _example(*layout, min(step, pieces))
    with diagram.canvas.clipped(bench.area):
        bench.draw_board(diagram.canvas, diagram.now)


@lru_cache(maxsize=16)
def _example(kind: str, corner: Size, size: Size, placed: int | None) -> AnyBench:
    """Return a workbench with so many pieces of its solution in place, or with all for None."""
    bench = bench_for(_puzzle(kind))
    for piece, pose, place in bench.steps_left()[:placed]:
        piece.pose, piece.place = pose, place
    bench.settle_in(FRect(corner, size))
    return bench


@cache
def _puzzle(kind: str) -> Puzzle:
    """Return the tutorial's puzzle of a kind, or else a made one."""
    chambers = Parsed(Script.load("enigma").record.setup)["chambers"]
    if kind not in chambers:
        return KINDS[kind].make(Random(0))
    return KINDS[kind].read(chambers[kind].items()[0]["puzzle"])
