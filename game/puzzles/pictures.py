"""The pictures of a blocks puzzle: rows of letters, from the top down, that give a view."""

from game.base.reading import Parsed
from game.puzzles.polycubes import HEIGHT, SHAPES, WIDTH, View

EMPTY = "."
BLANK = "?"  # any block; only a puzzle with two views has such squares

Picture = tuple[str, ...]


def view_of(picture: Picture) -> View:
    return {
        (x, up): letter
        for up, row in enumerate(reversed(picture))
        for x, letter in enumerate(row)
        if letter != EMPTY
    }


def picture_of(view: View, width: int, height: int) -> Picture:
    rows = reversed(range(height))
    return tuple("".join(view.get((x, up), EMPTY) for x in range(width)) for up in rows)


def matches(view: View, target: View) -> int:
    """Count the squares of a target that a view shows rightly."""
    return sum(target.get(square) in (letter, BLANK) for square, letter in view.items())


def shows(view: View, target: View) -> bool:
    return matches(view, target) == len(view) == len(target)


def read_picture(node: Parsed, with_blanks: bool = False) -> Picture:
    rows = tuple(row.text() for row in node.items(1, HEIGHT))
    is_grid = {len(row) for row in rows} == {len(rows[0])} and 1 <= len(rows[0]) <= WIDTH
    if not is_grid or not set("".join(rows)) <= {*SHAPES, EMPTY, *BLANK * with_blanks}:
        raise node.fault("data.bad_picture")
    return rows
