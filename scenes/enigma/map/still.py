"""Still pictures of Enigma's map, each filling its area: a finished game's, and a move's."""

import math
from collections.abc import Collection

from pygame import FRect

from game.base.text import say
from game.core.grid import Square
from game.core.move import Move
from game.enigma.laying import Laying
from game.enigma.moves import Choose, Lay
from game.enigma.table import Table
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import shadowed
from scenes.draw.lettering import words
from scenes.enigma.map import tiles
from scenes.enigma.map.map_view import MapView
from scenes.enigma.map.points import scored_points, waiting_points
from scenes.theme import WHITE, TypeSize

_NEIGHBOURHOOD = 2.5  # squares from a new tile
_TILE_SHARE = 0.26  # of the area's width, for the tile that was taken


@cached_draw
def draw_map(canvas: Canvas, area: FRect, table: Table) -> None:
    """Draw the whole map, with the tokens that are still on it."""
    view = _view_of(canvas, area, table, table.board.faces)
    view.draw_tiles(canvas, table.board, (), 0, table.tokens)
    view.draw_tokens(canvas, table.board, table.tokens)


@cached_draw
def draw_move(canvas: Canvas, area: FRect, table: Table, move: Move, rival: Move | None) -> None:
    """Draw a move. The picture of the `rival` move beside it has the same scale and crop."""
    if isinstance(move, Lay):
        face = table.holdings[move.seat].face
        layings = [Laying.of(table, face, each) for each in (move, rival) if isinstance(each, Lay)]
        squares = {square for laying in layings for square in _surroundings(laying)}
        _draw_laying(canvas, _view_of(canvas, area, table, squares), layings[0])
    elif isinstance(move, Choose):
        _draw_choice(canvas, area, table, move.chamber)


def _surroundings(laying: Laying) -> set[Square]:
    """Return the squares of the new tile, its neighbours and the systems that it scores."""
    board, (x, y) = laying.board, (laying.move.x, laying.move.y)
    scored = (square for payout in laying.payouts for square in payout.system.squares)
    near = (square for square in board.faces if math.dist(square, (x, y)) <= _NEIGHBOURHOOD)
    # One empty square is kept in view, for the points to stand on.
    spare = min(board.free_squares, key=lambda square: math.dist(square, (x, y)))
    return {spare, *near, *scored}


def _draw_laying(canvas: Canvas, view: MapView, laying: Laying) -> None:
    board, (x, y) = laying.board, (laying.move.x, laying.move.y)
    view.draw_tiles(canvas, board, laying.closed, 0, laying.tokens)
    view.draw_outline(canvas, (x, y), WHITE, dashed=False)
    view.draw_tokens(canvas, board, laying.tokens)
    labels = scored_points(laying.payouts, (x, y)) + waiting_points(board, laying.tokens)
    view.draw_points(canvas, board, labels)


def _draw_choice(canvas: Canvas, area: FRect, table: Table, chamber: str) -> None:
    """Show the map, and beside it the tile that was taken."""
    side = min(area.width * _TILE_SHARE, area.height / 2, tiles.SIZE)
    draw_map(canvas, area.move_to(w=area.width - side - 16), table)
    x = area.right - side / 2 - 8
    if face := table.chambers[chamber].top:
        tile = tiles.tile(face, side, scoring=table.scoring)
        canvas.draw(shadowed(tile, 4), (x, area.centery - 18))
    canvas.draw(
        words(say(f"chamber.{chamber}"), TypeSize.SMALL, fit=side + 12),
        (x, area.centery + side / 2 + 6),
    )


def _view_of(canvas: Canvas, area: FRect, table: Table, squares: Collection[Square]) -> MapView:
    view = MapView(table.scoring)
    view.camera.set_frame(area, canvas.pictures.scale, squares)
    view.camera.settle()
    return view
