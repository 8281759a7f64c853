"""Squares and their four sides. x grows to the east and y to the south."""

from game.base.reading import Parsed

Square = tuple[int, int]
Sides = frozenset[int]

SIDE_LETTERS = "NESW"
ALL_SIDES = range(4)
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def beside(square: Square, side: int) -> Square:
    return square[0] + STEPS[side][0], square[1] + STEPS[side][1]


def locate(x: float, y: float) -> tuple[Square, int]:
    """Return the square that holds a point, given in squares, and the side nearest to the point."""
    (column, across), (row, down) = divmod(x, 1), divmod(y, 1)
    distances = (down, 1 - across, 1 - down, across)
    return (int(column), int(row)), distances.index(min(distances))


def opposite(side: int) -> int:
    return (side + 2) % 4


def turn_sides(sides: Sides, quarter_turns: int) -> Sides:
    return frozenset((side + quarter_turns) % 4 for side in sides)


def read_sides(node: Parsed) -> Sides:
    letters = node.text()
    if not letters or len(set(letters)) < len(letters) or not set(letters) <= set(SIDE_LETTERS):
        raise node.fault("data.not_sides")
    return frozenset(SIDE_LETTERS.index(letter) for letter in letters)


def write_sides(sides: Sides) -> str:
    return "".join(SIDE_LETTERS[side] for side in sorted(sides))
