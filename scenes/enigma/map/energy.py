"""Sparks that run along the channels of open systems."""

from functools import lru_cache
from typing import NamedTuple

from game.core.grid import ALL_SIDES, Sides, Square, beside, opposite
from game.enigma.board import Board
from game.enigma.face import channel_at, spots
from game.levels.tiled import Animation
from scenes.draw.art import stretched
from scenes.draw.canvas import Canvas
from scenes.draw.motion import stepped
from scenes.enigma.map.camera import Camera
from scenes.enigma.map.tiles import CELL, along_channel, cell_offset

MOST_SPARKS = 14
_TILES_A_SECOND = 1.1
_REST_SECONDS = 0.5


class Crossing(NamedTuple):
    """A spark's way across one tile. `exit` is None at a dead end."""

    square: Square
    edges: Sides
    entry: int
    exit: int | None


SparkPath = list[Crossing]


@lru_cache(maxsize=4)
def routes(board: Board) -> list[SparkPath]:
    """Return the longest paths that lead into the map from its open ends."""
    found = [
        _follow(board, square, side)
        for square in board.faces
        for side in ALL_SIDES
        if beside(square, side) not in board.faces
    ]
    flowing = [route for route in found if route[0].exit is not None]
    return sorted(flowing, key=len, reverse=True)[:MOST_SPARKS]


def draw_sparks(canvas: Canvas, camera: Camera, board: Board, spark: Animation, now: float) -> None:
    """Draw a spark on each route. A spark passes under a cell, and so never hides it."""
    size = max(8, stepped(camera.tile_size * 0.2, 4))
    for index, route in enumerate(routes(board)):
        travelled = (now * _TILES_A_SECOND + index * 0.37) % (len(route) + _REST_SECONDS)
        if travelled < len(route):
            square, edges, entry, exit_ = route[int(travelled)]
            offset, face = along_channel(edges, entry, exit_, travelled % 1), board.faces[square]
            if all(offset.distance_to(cell_offset(face, s)) > 0.7 * CELL for s in spots(face)):
                picture = stretched(spark.image_at(now + index), (size, size))
                canvas.draw(picture, camera.point_of(square + offset))


def _follow(board: Board, square: Square, entry: int) -> SparkPath:
    route: SparkPath = []
    while square in board.faces:
        face = board.faces[square]
        edges = face[channel_at(face, entry)].edges
        exit_ = opposite(entry) if opposite(entry) in edges else min(edges - {entry}, default=None)
        crossing = Crossing(square, edges, entry, exit_)
        if crossing in route:
            break
        route.append(crossing)
        if exit_ is None:
            break
        square, entry = beside(square, exit_), opposite(exit_)
    return route
