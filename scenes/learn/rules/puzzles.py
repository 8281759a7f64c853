"""The illustrations of the puzzles: the real workbenches, each with a solved example."""

from functools import cache

from pygame import FRect, Vector2

from game.enigma.puzzles import KINDS
from game.learn.script import Script
from game.reading import Node
from scenes.enigma.benches import AnyBench, bench_for
from scenes.enigma.furniture import inside_frame
from scenes.learn.rules.plate import Plate


def solved(kind: str, plate: Plate) -> None:
    bench = _example(kind)
    bench.arrange(FRect(), inside_frame(plate.rect))
    with plate.canvas.clipped(bench.area):
        bench.draw_board(plate.canvas, plate.now)


@cache
def _example(kind: str) -> AnyBench:
    tile = Node(Script.load("enigma").record.setup)["chambers"][kind].items()[0]
    bench = bench_for(KINDS[kind].read(tile["puzzle"]), lambda _: None)
    bench.show_solution()
    bench.update(60, Vector2())
    return bench
