"""The pictures of a blocks puzzle: rows of letters, from the top down, that give a view."""

from game.base.reading import Parsed
from game.puzzles.polycubes import HEIGHT, SHAPES, WIDTH, Projection

EMPTY = "."
BLANK = "?"  # any block; only a puzzle with two views has such squares

BlockPicture = tuple[str, ...]


def view_of(picture: BlockPicture) -> Projection:
    return {
        (x, up): letter
        for up, row in enumerate(reversed(picture))
        for x, letter in enumerate(row)
        if letter != EMPTY
    }


def picture_of(view: Projection, width: int, height: int) -> BlockPicture:
    rows = reversed(range(height))
    return tuple("".join(view.get((x, up), EMPTY) for x in range(width)) for up in rows)


def matches(view: Projection, target: Projection) -> int:
    """Count the squares of a target that a view shows rightly."""
    return sum(target.get(square) in (letter, BLANK) for square, letter in view.items())


def shows(view: Projection, target: Projection) -> bool:
    return matches(view, target) == len(view) == len(target)


def read_picture(node: Parsed, with_blanks: bool = False) -> BlockPicture:
    rows = tuple(row.text() for row in node.items(1, HEIGHT))
    is_grid = {len(row) for row in rows} == {len(rows[0])} and 1 <= len(rows[0]) <= WIDTH
    if not is_grid or not set("".join(rows)) <= {*SHAPES, EMPTY, *BLANK * with_blanks}:
        raise node.fault("data.bad_picture")
    return rows
