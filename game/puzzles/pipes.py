"""The nine pipe pieces of Conduits, and random valid layouts of them."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import combinations, product
from random import Random

from game.core.grid import ALL_SIDES, Sides, Square, beside, opposite, turn_sides

GRID = 3
BOX = Counter(cap=1, straight=2, elbow=3, tee=2, cross=1)
OPENINGS = {
    "cap": frozenset({0}),
    "straight": frozenset({0, 2}),
    "elbow": frozenset({0, 1}),
    "tee": frozenset({0, 1, 2}),
    "cross": frozenset(ALL_SIDES),
}
PIECE_WITH = {
    turn_sides(sides, turn): piece for piece, sides in OPENINGS.items() for turn in range(4)
}
_SQUARES = [(x, y) for y, x in product(range(GRID), repeat=2)]
_PORT_COUNTS = range(1, 7)

Opening = tuple[Square, int]
Layout = Mapping[Square, Sides]


def random_pipework(square_count: int, rng: Random) -> Layout:
    """Return random pipes that meet each other, and open outwards only at the rim of the grid."""
    while True:
        cells = rng.choice(_patches(square_count))
        if layout := _lay(cells, rng):
            ports = sum(beside(cell, side) not in cells for cell in cells for side in layout[cell])
            if ports in _PORT_COUNTS:
                return layout


def _lay(cells: tuple[Square, ...], rng: Random) -> Layout | None:
    layout: dict[Square, Sides] = {}
    box = BOX.copy()
    for cell in cells:
        joined, shut = set(), set()
        for side in ALL_SIDES:
            other = beside(cell, side)
            if opposite(side) in layout.get(other, ()):
                joined.add(side)
            elif other in layout or (other in _SQUARES and other not in cells):
                shut.add(side)
        fitting = [s for s, p in PIECE_WITH.items() if box[p] and joined <= s and not shut & s]
        if not fitting:
            return None
        layout[cell] = rng.choice(fitting)
        box[PIECE_WITH[layout[cell]]] -= 1
    return layout


@cache
def _patches(square_count: int) -> list[tuple[Square, ...]]:
    return [cells for cells in combinations(_SQUARES, square_count) if _is_one_patch(cells)]


def _is_one_patch(cells: tuple[Square, ...]) -> bool:
    reached = [cells[0]]
    for cell in reached:
        near = (beside(cell, side) for side in ALL_SIDES)
        reached += [other for other in near if other in cells and other not in reached]
    return len(reached) == len(cells)
