"""Draws Enigma's map: the laid tiles, the tokens, and the marks on them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.core.grid import STEPS, Square, beside
from game.enigma.board import Board, Cell, Link, System
from game.enigma.face import COLOURS
from game.enigma.laying import Payout
from game.enigma.table import Scoring, Table, Token
from game.levels.tiled import Animation
from scenes.draw.art import art
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import resized, roughly_resized, shadowed, silhouette
from scenes.draw.lettering import row, words
from scenes.draw.motion import stepped
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.draw.rects import around
from scenes.enigma.map import energy, tiles
from scenes.enigma.map.camera import Camera
from scenes.enigma.map.lighting import Lights, claimed_systems, lights_of
from scenes.kit.frames import pawn
from scenes.kit.panels import box, pill
from scenes.kit.players import seat_colour, symbol
from scenes.kit.skin import BRASS
from scenes.theme import CREAM, ENERGY, GILT, INK, NIGHT, WHITE

_LABEL_HEIGHTS = (32, 64)
_LETTERS = 0.72  # of a label's height
_OVERHANG = 120  # tiles also show this far beside the frame, beneath the map's buttons


class PointsLabel(NamedTuple):
    """A label of a seat's points. It stands on an empty square, where it hides no cell."""

    seat: int
    amount: int
    near: Square
    among: frozenset[Square] = frozenset()  # the empty squares that suit it best
    is_scored: bool = True  # and not merely waiting in an open system


def waiting_points(board: Board, tokens: tuple[Token, ...]) -> list[PointsLabel]:
    """Return a label for each owner of an open system, at an end that is still to be closed."""
    return [
        PointsLabel(
            seat, claim.points(seat), token.cell.link.square, claim.system.gaps, is_scored=False
        )
        for claim in claimed_systems(board, tokens)
        for seat, token in {each.seat: each for each in claim.tokens}.items()
    ]


def scored_points(payouts: Sequence[Payout], near: Square) -> list[PointsLabel]:
    owners = sorted({seat for payout in payouts for seat in payout.owners})
    totals = ((seat, sum(payout.points(seat) for payout in payouts)) for seat in owners)
    return [PointsLabel(seat, count, near) for seat, count in totals if count]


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
        low, high = _LABEL_HEIGHTS
        for label, square in self.places_of(board, labels):
            share = 0.42 if label.is_scored else 0.3
            height = min(high, stepped(self.camera.tile_size * share, 8))
            height = max(low, height, self.least_text / _LETTERS)
            picture = points_label(label, height, seat_colour(canvas, label.seat))
            place = around(self.camera.point_of(square), canvas.pictures.measure(picture))
            # A label that is wider than its square juts out on the side that has no tile.
            left, right = ((square[0] + way, square[1]) in board.faces for way in (-1, 1))
            place.x += (left - right) * max(0, place.width - self.camera.tile_size) / 2
            canvas.draw(picture, place.clamp(self.camera.frame).center)

    def places_of(
        self, board: Board, labels: Iterable[PointsLabel]
    ) -> list[tuple[PointsLabel, Square]]:
        """Give each label an empty square of its own that is in sight, while there are any."""
        labels = sorted(labels, key=lambda label: label.is_scored)  # open ends go to those who wait
        free = {s for s in board.free_squares if labels and self.camera.shows(s)}
        placed = []
        for label in labels[: len(free)]:
            ranks = {s: (s not in label.among, math.dist(s, label.near), s) for s in free}
            placed.append((label, min(free, key=ranks.__getitem__)))
            free.remove(placed[-1][1])
        return placed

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


def points_label(points: PointsLabel, height: float, colour: str) -> Picture:
    """Points that are scored stand on gold, and those that wait on their seat's colour."""
    number = words(f"+{points.amount}", _LETTERS * height, INK if points.is_scored else colour)
    content = row(shadowed(symbol(points.seat, 0.55 * height), 1), number, gap=0)
    if points.is_scored:
        return pill(content, GILT, CREAM, height)
    return pill(content, BRASS.recess, colour, height)


def ring(tile_size: float, colour: str, dashed: bool = False) -> Picture:
    size = max(10, stepped(tile_size * 0.29, 2))
    return box((size, size), size / 2, rim=colour, width=max(2, size / 14), dashed=dashed)


@picture
def _free_square(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, (tiles.SIZE, tiles.SIZE))
    sheet.draw(box((176, 176), 14, ENERGY, opacity=0.05), sheet.rect.center)
    sheet.draw(silhouette(art("enigma/legal-spot", tiles.SIZE), ENERGY), sheet.rect.center)
    return sheet.surface
