"""The illustrations of the puzzles: the real workbenches, each solving an example."""

from pygame import FRect, Vector2

from game.base.reading import Node
from game.learn.script import Script
from game.puzzles.kinds import KINDS
from scenes.kit.frames import inside_frame
from scenes.learn.rules.diagram import Diagram
from scenes.puzzles.benches import AnyBench, bench_for

_SECONDS_A_PIECE = 0.9
_RESTING_STEPS = 4


class Example:
    """A workbench that solves a puzzle in a loop.

    The loop starts solved, so that with reduced motion the solution shows.
    """

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._solved: tuple[AnyBench, list[object]] | None = None

    def __call__(self, diagram: Diagram) -> None:
        bench, places = self._solved = self._solved or self._solve()
        bench.arrange(FRect(), inside_frame(diagram.rect))
        pieces = [pair for pair in zip(bench.pieces, places, strict=True) if pair[1] is not None]
        step = (int(diagram.now / _SECONDS_A_PIECE) + len(pieces)) % (len(pieces) + _RESTING_STEPS)
        for index, (piece, place) in enumerate(pieces):
            piece.place = place if index < step else None
        bench.update(60, Vector2())
        with diagram.canvas.clipped(bench.area):
            bench.draw_board(diagram.canvas, diagram.now)

    def _solve(self) -> tuple[AnyBench, list[object]]:
        tile = Node(Script.load("enigma").record.setup)["chambers"][self._kind].items()[0]
        bench = bench_for(KINDS[self._kind].read(tile["puzzle"]), lambda _: None)
        for piece, pose, place in bench.steps_left():
            piece.pose, piece.place = pose, place
        return bench, [piece.place for piece in bench.pieces]
