"""A small picture of one move on Enigma's map, for the review."""

from pygame import FRect

from game.base.text import say
from game.core.move import Move
from game.enigma.laying import Laying
from game.enigma.moves import Choose, Lay
from game.enigma.table import Table
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import shadowed
from scenes.draw.lettering import words
from scenes.enigma.map import tiles
from scenes.enigma.map.map_view import MapView
from scenes.kit.controls import split_right
from scenes.kit.panels import pill
from scenes.kit.skin import GILT, INK

_CHAMBER_WIDTH = 116


@cached_draw
def draw_move(canvas: Canvas, area: FRect, table: Table, move: Move) -> None:
    if isinstance(move, Lay):
        _draw_laying(canvas, area, Laying.of(table, table.holdings[move.seat].face, move))
    elif isinstance(move, Choose):
        _draw_choice(canvas, area, table, move.chamber)


def _draw_laying(canvas: Canvas, area: FRect, laying: Laying) -> None:
    """Show the new tile among its neighbours, with what it scores."""
    view, (x, y) = MapView(None), (laying.move.x, laying.move.y)
    view.camera.set_frame(
        area.inflate(70, 70), canvas.pictures.scale, [(x - 1, y - 1), (x + 1, y + 1)]
    )
    view.camera.settle()
    view.draw_tiles(canvas, laying.board, laying.closed, 0, laying.tokens)
    view.draw_outline(canvas, (x, y), "#ffffff", dashed=False)
    view.draw_tokens(canvas, laying.board, laying.tokens)
    view.draw_pending(canvas, laying.board, laying.tokens)
    if points := laying.points(laying.move.seat):
        gain = pill(words(f"+{points}", 30, INK), GILT, "#fff8e0", 42)
        canvas.draw(gain, (area.right, area.y + 26), "right")


def _draw_choice(canvas: Canvas, area: FRect, table: Table, chamber: str) -> None:
    """Show the map, and beside it the tile that was taken."""
    side, rest = split_right(area, _CHAMBER_WIDTH, 0)
    view = MapView(None)
    view.camera.set_frame(rest.inflate(16, 16), canvas.pictures.scale, table.board.faces)
    view.camera.settle()
    view.draw_tiles(canvas, table.board, (), 0, table.tokens)
    if face := table.chambers[chamber].top:
        canvas.draw(
            shadowed(tiles.tile(face, side.width - 16), 4), (side.centerx, side.centery - 18)
        )
    name = words(say(f"chamber.{chamber}"), 24, fit=side.width - 8)
    canvas.draw(name, (side.centerx, side.centery + 56))
