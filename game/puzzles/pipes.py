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
_PORT_COUNTS = range(1, 7)
_MOST_VENTS = 2  # on a large board

PipeEnd = tuple[Square, int]
Layout = Mapping[Square, Sides]


def squares(size: int) -> list[Square]:
    """Return the squares of a board, row by row."""
    return [(x, y) for y, x in product(range(size), repeat=2)]


def random_pipework(square_count: int, rng: Random) -> Layout:
    """Return random pipes that meet each other, and open outwards only at the rim of the grid."""
    while True:
        layout = _lay(rng.choice(_patches(square_count)), GRID, BOX.copy(), rng)
        if layout and len(ports_of(layout)) in _PORT_COUNTS:
            return layout


def random_large_pipework(size: int, rng: Random) -> Layout:
    """Return random pipes for nearly all of a larger board, from as many boxes as it is wide."""
    while True:
        vents = rng.sample(squares(size), rng.randint(0, _MOST_VENTS))
        cells = tuple(square for square in squares(size) if square not in vents)
        layout = _lay(cells, size, Counter([*BOX.elements()] * size), rng)
        if layout and _is_one_patch(cells) and size - 1 <= len(ports_of(layout)) <= 2 * size:
            return layout


def ports_of(layout: Layout) -> frozenset[PipeEnd]:
    openings = ((cell, side) for cell, sides in layout.items() for side in sides)
    return frozenset(opening for opening in openings if beside(*opening) not in layout)


def _lay(cells: tuple[Square, ...], size: int, box: Counter[str], rng: Random) -> Layout | None:
    layout: dict[Square, Sides] = {}
    vents = set(squares(size)).difference(cells)
    for cell in cells:
        joined, shut = set(), set()
        for side in ALL_SIDES:
            other = beside(cell, side)
            if opposite(side) in layout.get(other, ()):
                joined.add(side)
            elif other in layout or other in vents:
                shut.add(side)
        fitting = [s for s, p in PIECE_WITH.items() if box[p] and joined <= s and not shut & s]
        if not fitting:
            return None
        layout[cell] = rng.choice(fitting)
        box[PIECE_WITH[layout[cell]]] -= 1
    return layout


@cache
def _patches(square_count: int) -> list[tuple[Square, ...]]:
    return [cells for cells in combinations(squares(GRID), square_count) if _is_one_patch(cells)]


def _is_one_patch(cells: tuple[Square, ...]) -> bool:
    reached = [cells[0]]
    for cell in reached:
        near = (beside(cell, side) for side in ALL_SIDES)
        reached += [other for other in near if other in cells and other not in reached]
    return len(reached) == len(cells)
