"""Draws Enigma's map: the laid tiles, the tokens, and the marks on them."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.core.grid import STEPS, Square, beside
from game.enigma.board import Board, Cell, Link, System
from game.enigma.face import COLOURS
from game.enigma.table import Scoring, Table, Token
from game.levels.tiled import Animation
from scenes.draw.art import art
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import resized, roughly_resized, shadowed, silhouette
from scenes.draw.motion import stepped
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.draw.rects import around
from scenes.enigma.map import energy, tiles
from scenes.enigma.map.camera import Camera
from scenes.enigma.map.lighting import Lights, lights_of
from scenes.enigma.map.points import (
    PointsLabel,
    draw_stack,
    draw_stems,
    label_height,
    label_picture,
    places_of,
    waiting_points,
)
from scenes.kit.frames import pawn
from scenes.kit.panels import box
from scenes.kit.players import seat_colour, symbol
from scenes.theme import ENERGY, NIGHT, WHITE

_OVERHANG = 120  # tiles also show this far beside the frame, beneath the map's buttons


class MapView:
    def __init__(self, scoring: Scoring, spark: Animation | None = None) -> None:
        self.camera = Camera()
        self.scoring = scoring
        self.least_text = 0.0  # of the pane that shows it
        self._spark = spark
        self.pointed_at: Link | None = None  # a channel whose whole system is lit

    def link_at(self, board: Board, point: Vector2) -> Link | None:
        """Return the channel nearest to a point on a tile."""
        square = self.camera.square_at(point)
        if square not in board.faces:
            return None
        offset = (point - self.camera.point_of(square)) / self.camera.tile_size
        return Link(square, tiles.channel_near(board.faces[square], offset))

    def area_of(self, squares: Iterable[Square]) -> FRect:
        size = (self.camera.tile_size,) * 2
        first, *others = (around(self.camera.point_of(square), size) for square in squares)
        return first.unionall(others)

    def draw_tiles(
        self,
        canvas: Canvas,
        board: Board,
        closing: tuple[System, ...],
        now: float,
        tokens: tuple[Token, ...] = (),
    ) -> None:
        """Draw the map. An open system that holds some of the `tokens` has its owners' colours."""
        link = self.pointed_at
        lit = board.system_of(link) if link and link.square in board.faces else None
        colours = tuple(seat_colour(canvas, seat) for seat in range(len(COLOURS)))
        camera, lights = self.camera, lights_of(board, closing, tokens, lit, colours)
        sizes = _Sizes(
            camera.tile_size, camera.painted_size or camera.tile_size, camera.sharp_share
        )
        _draw_faces(
            canvas, board, lights, self.scoring, camera.point_of((0, 0)), camera.frame, sizes
        )
        for gap in lit.gaps if lit else ():
            self.draw_outline(canvas, gap, WHITE, dashed=True)
        if self._spark:
            energy.draw_sparks(canvas, camera, board, self._spark, now)

    def draw_table(self, canvas: Canvas, table: Table, now: float) -> None:
        """Draw the map as it stands, with its tokens and the points that wait for them."""
        self.draw_tiles(canvas, table.board, (), now, table.tokens)
        self.draw_tokens(canvas, table.board, table.tokens)
        self.draw_points(canvas, table.board, waiting_points(table.board, table.tokens))

    def draw_free_squares(self, canvas: Canvas, squares: Iterable[Square]) -> None:
        sprite = resized(_free_square(), (self.camera.tile_size,) * 2)
        for square in squares:
            canvas.draw(sprite, self.camera.point_of(square))

    def draw_outline(self, canvas: Canvas, square: Square, colour: str, dashed: bool) -> None:
        side = self.camera.tile_size * 1.04
        outline = box((tiles.SIZE,) * 2, 12, rim=colour, width=6, dashed=dashed)
        canvas.draw(resized(outline, (side, side)), self.camera.point_of(square))

    def mark_last(self, canvas: Canvas, square: Square, seat: int) -> None:
        """Outline the tile that was laid last, with the symbol of its seat on a corner."""
        self.draw_outline(canvas, square, seat_colour(canvas, seat), dashed=False)
        mark = shadowed(symbol(seat, max(16, stepped(self.camera.tile_size * 0.18, 4))), 2)
        canvas.draw(mark, self.camera.point_of(Vector2(square) - (0.5, 0.5)))

    def draw_tokens(self, canvas: Canvas, board: Board, tokens: Iterable[Token]) -> None:
        for token in tokens:
            self.draw_ring(canvas, board, token.cell, seat_colour(canvas, token.seat))
            canvas.draw(self.pawn(token.seat), self.token_point(board, token))

    def draw_points(self, canvas: Canvas, board: Board, labels: Iterable[PointsLabel]) -> None:
        for square, stack in places_of(self.camera, board, labels).items():
            draw_stems(canvas, self.camera, board, square, stack)
            height = label_height(stack[0], self.camera.tile_size, self.least_text)
            pictures = [
                label_picture(label, height, seat_colour(canvas, label.seat), self.scoring)
                for label in stack
            ]
            draw_stack(canvas, self.camera, board, square, pictures, height)

    def draw_ring(self, canvas: Canvas, board: Board, cell: Cell, colour: str) -> None:
        canvas.draw(ring(self.camera.tile_size, colour), self.cell_point(board, cell))

    def draw_claims(self, canvas: Canvas, board: Board, claims: Iterable[tuple[int, Cell]]) -> None:
        """Ring each cell that scores."""
        for cell in dict.fromkeys(cell for _, cell in claims):
            self.draw_ring(canvas, board, cell, WHITE)

    def pawn(self, seat: int) -> Picture:
        return shadowed(pawn(seat, max(20, stepped(self.camera.tile_size * 0.3, 4))), 3)

    def cell_point(self, board: Board, cell: Cell) -> Vector2:
        square, channel = cell.link
        offset = tiles.cell_offset(board.faces[square], (channel, cell.number))
        return self.camera.point_of(square + offset)

    def token_point(self, board: Board, token: Token) -> Vector2:
        square, channel = token.cell.link
        offset = tiles.token_offset(board.faces[square], (channel, token.cell.number))
        return self.camera.point_of(square + offset)


class _Sizes(NamedTuple):
    shown: float
    painted: float  # the tiles that are not yet sharp are stretched from this size
    sharp_share: float


@cached_draw
def _draw_faces(
    canvas: Canvas,
    board: Board,
    lights: Lights,
    scoring: Scoring,
    origin: Vector2,
    frame: FRect,
    sizes: _Sizes,
) -> None:
    size = sizes.shown
    reach = frame.inflate(size + 2 * _OVERHANG, size + 2 * _OVERHANG)
    points = {square: origin + Vector2(square) * size for square in board.faces}
    points = {square: point for square, point in points.items() if reach.collidepoint(point)}
    base = box((size, size), size / 20, NIGHT)
    for (x, y), point in points.items():
        if (x, y + 1) not in board.faces:
            canvas.draw(base, point + Vector2(0, 0.06 * size))
    for side, step in enumerate(STEPS):
        spill, beyond = tiles.spill(side, sizes.painted), Vector2(step) * 0.6 * size
        for square, point in points.items():
            if beside(square, side) not in board.faces:
                canvas.draw(spill, point + beyond)
    for index, (square, point) in enumerate(points.items()):
        painted = size if index < sizes.sharp_share * len(points) else sizes.painted
        sprite = tiles.tile(board.faces[square], painted, lights[square], scoring=scoring)
        canvas.draw(sprite if painted == size else roughly_resized(sprite, (size, size)), point)


def ring(tile_size: float, colour: str, dashed: bool = False) -> Picture:
    size = max(10, stepped(tile_size * 0.29, 2))
    return box((size, size), size / 2, rim=colour, width=max(2, size / 14), dashed=dashed)


@picture
def _free_square(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, (tiles.SIZE, tiles.SIZE))
    sheet.draw(box((176, 176), 14, ENERGY, opacity=0.05), sheet.rect.center)
    sheet.draw(silhouette(art("enigma/legal-spot", tiles.SIZE), ENERGY), sheet.rect.center)
    return sheet.surface
