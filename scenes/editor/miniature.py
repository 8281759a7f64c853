"""A small picture of one puzzle, by which its maker tells it from the others of its kind."""

from game.base.text import say
from game.core.grid import STEPS
from game.puzzles.blocks import Blocks
from game.puzzles.conduits import Conduits
from game.puzzles.packs import Entry
from game.puzzles.pictures import EMPTY
from game.puzzles.protocol import Puzzle
from game.puzzles.shards import Shards
from game.puzzles.tangram import Polygon
from game.puzzles.weights import Weights
from scenes import theme
from scenes.arcade.tiles import figure, level_tile
from scenes.theme import Gap, IconSize, TypeSize
from scenes.ui import Align, Fitted, Node, Row, Text, kind_badge

_PITCH, _HALF_SQUARE = 10, 4  # in the outline's own units
_PORT_REACH, _HALF_PORT = 6, 1


def puzzle_tile(entry: Entry, index: int) -> Node:
    name = entry.name or say("arcade.level.number", number=index + 1)
    return level_tile(_miniature(entry.puzzle), name, entry.puzzle.known_grade)


def _miniature(puzzle: Puzzle) -> Node:
    picture: Node
    if isinstance(puzzle, Weights):
        cups = " | ".join(",".join(map(str, side)) for side in (puzzle.left, puzzle.right))
        picture = Text(cups, TypeSize.LARGE, theme.GOLD, align=Align.CENTRE, grow=1)
    elif rings := _rings(puzzle):
        picture = Fitted(lambda size: figure(rings, size, True), grow=1)
    else:
        picture = Node()
    return Row(kind_badge(puzzle.kind, IconSize.LARGE), picture, gap=Gap.TIGHT, grow=1)


def _rings(puzzle: Puzzle) -> tuple[Polygon, ...]:
    match puzzle:
        case Shards():
            return puzzle.outline
        case Blocks():
            rows = enumerate(puzzle.picture)
            return tuple(
                _square(x, y) for y, row in rows for x, letter in enumerate(row) if letter != EMPTY
            )
        case Conduits():
            ports = (_square(*cell, STEPS[side], _HALF_PORT) for cell, side in sorted(puzzle.ports))
            return *(_square(*cell) for cell in puzzle.cells), *ports
    return ()


def _square(x: int, y: int, way: tuple[int, int] = (0, 0), half: int = _HALF_SQUARE) -> Polygon:
    """Return a square of a grid, or with a `way` a mark beside it."""
    x, y = x * _PITCH + way[0] * _PORT_REACH, y * _PITCH + way[1] * _PORT_REACH
    return (x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)
