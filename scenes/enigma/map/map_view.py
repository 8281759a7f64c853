"""Draws Enigma's map: the laid tiles, the tokens, and the marks on them."""

from collections.abc import Iterable

from pygame import FRect, Surface, Vector2

from game.base.text import say
from game.core.grid import STEPS, Square
from game.enigma.board import Board, Cell, Link, System
from game.enigma.face import COLOURS
from game.enigma.table import Token
from game.levels.tiled import Animation
from scenes.draw.art import art
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import resized, roughly_resized, shadowed, silhouette
from scenes.draw.lettering import row, words
from scenes.draw.motion import stepped
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.enigma.map import energy, tiles
from scenes.enigma.map.camera import Camera
from scenes.enigma.map.lighting import Lights, claimed_systems, lights_of
from scenes.kit.controls import around
from scenes.kit.frames import pawn
from scenes.kit.panels import box, pill
from scenes.kit.players import seat_colour, symbol
from scenes.kit.skin import ENERGY, INK

# A token stands behind its cell, not on it, so that the cell's colour can still be seen.
TOKEN_OFFSET = Vector2(0.08, -0.19)


class MapView:
    def __init__(self, spark: Animation | None) -> None:
        self.camera = Camera()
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
        origin = camera.point_of((0, 0))
        canvas.keep_ready(*tiles.channels())
        _draw_faces(canvas, board, lights, origin, camera.tile_size, camera.painted_size)
        for gap in lit.gaps if lit else ():
            self.draw_outline(canvas, gap, "#ffffff", dashed=True)
        if self._spark:
            energy.draw_sparks(canvas, camera, energy.routes(board), self._spark, now)

    def draw_free_squares(self, canvas: Canvas, squares: Iterable[Square]) -> None:
        sprite = resized(_free_square(), (self.camera.tile_size,) * 2)
        for square in squares:
            canvas.draw(sprite, self.camera.point_of(square))

    def draw_outline(self, canvas: Canvas, square: Square, colour: str, dashed: bool) -> None:
        side = self.camera.tile_size * 1.04
        outline = box((tiles.SIZE,) * 2, 12, rim=colour, width=6, dashed=dashed)
        canvas.draw(resized(outline, (side, side)), self.camera.point_of(square))

    def mark_last(
        self, canvas: Canvas, board: Board, square: Square, seat: int, labelled: bool
    ) -> None:
        """Outline the tile that was laid last, in the colour of the seat that laid it."""
        self.draw_outline(canvas, square, seat_colour(canvas, seat), dashed=False)
        x, y = square
        free_sides = [way for way in (-1, 1) if (x, y + way) not in board.faces]
        if labelled and free_sides:
            label = row(symbol(seat, 24), words(say("enigma.last_laid"), 22), gap=6)
            offset = Vector2(0, free_sides[0] * (self.camera.tile_size / 2 + 16))
            canvas.draw(
                pill(label, "#0a2030", seat_colour(canvas, seat), 36),
                self.camera.point_of(square) + offset,
            )

    def draw_tokens(self, canvas: Canvas, board: Board, tokens: Iterable[Token]) -> None:
        for token in tokens:
            self.draw_ring(canvas, board, token.cell, seat_colour(canvas, token.seat))
            canvas.draw(self.pawn(token.seat), self.token_point(board, token))

    def draw_pending(self, canvas: Canvas, board: Board, tokens: tuple[Token, ...]) -> None:
        """Label each owner of an open system with the points that wait in it."""
        for claim in claimed_systems(board, tokens):
            for seat, token in {each.seat: each for each in claim.tokens}.items():
                points = words(f"+{claim.points(seat)}", 24, INK)
                label = pill(points, seat_colour(canvas, seat), "#04101a", 32)
                reach = max(32, self.camera.tile_size * 0.36) / 2
                canvas.draw(label, self.token_point(board, token) + Vector2(reach + 16, -reach))

    def draw_ring(self, canvas: Canvas, board: Board, cell: Cell, colour: str) -> None:
        canvas.draw(ring(self.camera.tile_size, colour), self.cell_point(board, cell))

    def draw_claims(self, canvas: Canvas, board: Board, claims: Iterable[tuple[int, Cell]]) -> None:
        """Mark each cell that scores.

        If several seats score one cell, their marks form a column.
        """
        marked: list[Cell] = []
        for seat, cell in claims:
            self.draw_ring(canvas, board, cell, "#ffffff")
            size = min(30, max(22, stepped(self.camera.tile_size * 0.19, 2)))
            offset = Vector2(0.17, 0.12) * self.camera.tile_size + Vector2(
                0, size * marked.count(cell)
            )
            mark = pill(words("+1", size * 0.75), "#0a2030", seat_colour(canvas, seat), size)
            canvas.draw(mark, self.cell_point(board, cell) + offset)
            marked.append(cell)

    def pawn(self, seat: int) -> Picture:
        return shadowed(pawn(seat, max(32, stepped(self.camera.tile_size * 0.36, 4))), 3)

    def cell_point(self, board: Board, cell: Cell) -> Vector2:
        square, channel = cell.link
        offset = tiles.cell_offset(board.faces[square], (channel, cell.number))
        return self.camera.point_of(square + offset)

    def token_point(self, board: Board, token: Token) -> Vector2:
        return self.cell_point(board, token.cell) + TOKEN_OFFSET * self.camera.tile_size


@cached_draw
def _draw_faces(
    canvas: Canvas,
    board: Board,
    lights: Lights,
    origin: Vector2,
    size: float,
    painted_size: float,
) -> None:
    def fitted(sprite: Picture) -> Picture:
        return sprite if size == painted_size else roughly_resized(sprite, (size, size))

    base = fitted(box((painted_size, painted_size), painted_size / 20, "#030b12"))
    for x, y in board.faces:
        if (x, y + 1) not in board.faces:
            canvas.draw(base, (origin.x + x * size, origin.y + (y + 0.06) * size))
    for side, (across, down) in enumerate(STEPS):
        spill, beyond = fitted(tiles.spill(side, painted_size)), Vector2(across, down) * 0.6 * size
        for x, y in board.faces:
            if (x + across, y + down) not in board.faces:
                canvas.draw(spill, origin + beyond + (x * size, y * size))
    for (x, y), face in board.faces.items():
        sprite = fitted(tiles.tile(face, painted_size, lights[x, y]))
        canvas.draw(sprite, (origin.x + x * size, origin.y + y * size))


def ring(tile_size: float, colour: str, dashed: bool = False) -> Picture:
    size = max(10, stepped(tile_size * 0.34, 2))
    return box((size, size), size / 2, rim=colour, width=max(2, size / 14), dashed=dashed)


@picture
def _free_square(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, (tiles.SIZE, tiles.SIZE))
    sheet.draw(box((176, 176), 14, ENERGY, opacity=0.05), sheet.rect.center)
    sheet.draw(silhouette(art("enigma/legal-spot", tiles.SIZE), ENERGY), sheet.rect.center)
    return sheet.surface
