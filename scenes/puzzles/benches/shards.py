"""The shards workbench: a tangram that snaps to its grid."""

from collections import Counter
from functools import cached_property
from itertools import product

from pygame import FRect, Vector2

from game.base.text import say
from game.core.grid import locate
from game.puzzles import tangram
from game.puzzles.shards import Shards
from game.puzzles.tangram import Point, Polygon, Quarter, Region
from scenes.draw.canvas import Canvas
from scenes.draw.pictures import Picture
from scenes.puzzles.benches import shard_art, tray
from scenes.puzzles.benches.bench import Bench
from scenes.puzzles.benches.key_input import Direction, within
from scenes.puzzles.benches.piece import Piece, Tool, turning_tools

Shard = Piece[Polygon, Point]  # its place is the grid point of its top left corner

_COLOURS = ("#8d6cf2", "#5f7df5", "#f2766b", "#c069ee", "#4fd6dc", "#b9c8ff", "#b4d943")
_LONGEST_SHARD = 2  # in squares
_LARGEST_UNIT = 190
_SMALLEST_UNIT = 40
# How much farther, in squares, a shard snaps to a place where it fits than to any other.
_SNAP_BONUS = 0.55


class ShardsBench(Bench[Shards, Polygon, Point]):
    def make_pieces(self) -> list[Shard]:
        return [Piece(name, tangram.poses(name)[0]) for name in tangram.SET]

    def slots(self) -> list[FRect]:
        return tray.slots(self.tray, (2, 2, 2, 1))

    def tools(self) -> list[Tool[Polygon]]:
        return [*turning_tools(tangram.turned), Tool("flip", tangram.flipped)]

    def landing(self, piece: Shard, centre: Vector2) -> Point:
        exact = (centre - self._point((0, 0))) / self._unit - _centroid(piece.pose)
        others = (self._under(other) for other in self.placed if other is not piece)
        empty = self.puzzle.region.difference(*others)

        def cost(place: Point) -> float:
            fits = tangram.covered(piece.pose, place) <= empty
            return exact.distance_to(place) + (0 if fits else _SNAP_BONUS)

        x, y = round(exact.x), round(exact.y)
        return min(product(range(x - 1, x + 2), range(y - 1, y + 2)), key=cost)

    def entry(self, piece: Shard) -> Point:
        x, y = self._corner + (self._span - shard_art.extent(piece.pose)) // 2
        return int(x), int(y)

    def nudged(self, piece: Shard, place: Point, way: Direction) -> Point:
        (left, top), room = self._corner, self._span - shard_art.extent(piece.pose)
        return (
            within(place[0] + way[0], left, left + int(room.x)),
            within(place[1] + way[1], top, top + int(room.y)),
        )

    def turned_place(self, piece: Shard, centre: Vector2) -> Point | None:
        return piece.place

    def centre_of(self, piece: Shard, place: Point) -> Vector2:
        return self._point(place) + _centroid(piece.pose) * self._unit

    def sprite_offset(self, piece: Shard) -> Vector2:
        return (shard_art.extent(piece.pose) / 2 - _centroid(piece.pose)) * self._unit

    def piece_at(self, point: Vector2) -> Shard | None:
        square, side = locate(*(point - self._point((0, 0))) / self._unit)
        quarter = *square, side
        under = [piece for piece in self.placed if quarter in self._under(piece)]
        return under[-1] if under and self.area.collidepoint(point) else None

    def sprite(self, piece: Shard, in_tray: bool) -> Picture:
        colour = _COLOURS[self.pieces.index(piece)]
        return shard_art.gem(piece.pose, colour, self._tray_unit if in_tray else self._unit)

    def draw_board(self, canvas: Canvas, now: float) -> None:
        unit, (left, top) = self._unit, self._corner
        canvas.draw(shard_art.turntable(min(self.area.size) - 14), self.area.center)
        if self._drawable:
            region = frozenset((x - left, y - top, side) for x, y, side in self.puzzle.region)
            canvas.draw(shard_art.target_area(region, unit), self.area.center)
        for piece, place in self.resting:
            canvas.draw(self.sprite(piece, in_tray=False), self._point(place), "topleft")
        self._draw_faults(canvas)
        for piece, place in self.resting:
            if piece is self.selected:
                outline = shard_art.footprint(piece.pose, unit, dashed=False)
                canvas.draw(outline, self._point(place), "topleft")
        if self.held and (aim := self.aim) is not None:
            outline = shard_art.footprint(self.held.pose, unit, dashed=True)
            canvas.draw(outline, self._point(aim), "topleft")

    @cached_property
    def _squares(self) -> list[Point]:
        return [(x, y) for x, y, _ in self.puzzle.region] or [(0, 0)]

    @cached_property
    def _corner(self) -> Point:
        return tangram.corner(self._squares)

    @cached_property
    def _span(self) -> Vector2:
        left, top = self._corner
        return shard_art.extent(tangram.shifted(self._squares, (1 - left, 1 - top)))

    @property
    def _unit(self) -> float:
        across, down = (
            (self.area.width - 188) // self._span.x,
            (self.area.height - 144) // self._span.y,
        )
        return max(_SMALLEST_UNIT, min(_LARGEST_UNIT, across, down))

    @property
    def _tray_unit(self) -> float:
        return min(self.slot_room) // _LONGEST_SHARD

    @property
    def _drawable(self) -> bool:
        """Whether the outline is small enough to draw. An edited record may hold a huge one."""
        return bool(self.puzzle.region) and max(self._span) * self._unit < 2 * max(self.area.size)

    def _point(self, place: Point) -> Vector2:
        from_middle = Vector2(place) - self._corner - self._span / 2
        return self.area.center + from_middle * self._unit

    def _under(self, piece: Shard) -> Region:
        return frozenset() if piece.place is None else tangram.covered(piece.pose, piece.place)

    def _draw_faults(self, canvas: Canvas) -> None:
        layers: Counter[Quarter] = Counter(q for p, _ in self.resting for q in self._under(p))
        overlap = {quarter for quarter, count in layers.items() if count > 1}
        overhang = layers.keys() - self.puzzle.region
        for x, y, side in overlap | overhang:
            canvas.draw(shard_art.fault(side, self._unit), self._point((x, y)), "topleft")
        if overlap or overhang:
            text = say("bench.shards.overlap" if overlap else "bench.shards.overhang")
            tray.draw_fault(canvas, (self.area.centerx, self.area.bottom - 40), text)


def _centroid(pose: Polygon) -> Vector2:
    return sum(map(Vector2, pose), Vector2()) / len(pose)
