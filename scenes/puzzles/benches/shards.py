"""The shards workbench: a tangram that snaps to its grid."""

from collections import Counter
from functools import cached_property
from itertools import product

from pygame import FRect, Vector2

from game.base.text import say
from game.core.grid import locate
from game.puzzles import tangram
from game.puzzles.shards import Shards
from game.puzzles.tangram import Point, Polygon, Quarter, Quarters
from scenes.draw.canvas import Canvas
from scenes.draw.pictures import Picture
from scenes.puzzles.benches import shard_art, tray
from scenes.puzzles.benches.bench import Bench
from scenes.puzzles.benches.piece import Piece, PieceTool, turning_tools

Shard = Piece[Polygon, Point]  # its place is the grid point of its top left corner

SHARD_COLOURS = ("#8d6cf2", "#5f7df5", "#f2766b", "#c069ee", "#4fd6dc", "#b9c8ff", "#b4d943")
_LONGEST_SHARD = 2  # in squares
_LARGEST_UNIT = 190
_SMALLEST_UNIT = 40
# How much farther, in squares, a shard snaps to a place where it fits than to any other.
_SNAP_BONUS = 0.55


class ShardsBench(Bench[Shards, Polygon, Point]):
    _pivot = Vector2()
    _last_turn: tuple[Shard, Vector2] | None = None  # a shard, and where its centre came to lie

    def make_pieces(self) -> list[Shard]:
        return [Piece(name, tangram.poses(name)[0]) for name in tangram.SET]

    def slots(self) -> list[FRect]:
        return self.tray_slots((2, 2, 2, 1))

    def tools(self) -> list[PieceTool[Polygon]]:
        return [*turning_tools(tangram.turned), PieceTool("flip", tangram.flipped)]

    def landing(self, piece: Shard, centre: Vector2) -> Point:
        exact = (centre - self._point((0, 0))) / self._unit - _centroid(piece.pose)
        empty = self._empty(but=piece)

        def cost(place: Point) -> float:
            fits = tangram.covered(piece.pose, place) <= empty
            return exact.distance_to(place) + (0 if fits else _SNAP_BONUS)

        x, y = round(exact.x), round(exact.y)
        return min(product(range(x - 1, x + 2), range(y - 1, y + 2)), key=cost)

    def can_drop_over(self, point: Vector2) -> bool:
        """Allow only a near miss of a hole that the shard fits, since none belongs on another."""
        shard = self.selected
        if shard is None:
            return False
        return tangram.covered(shard.pose, self.landing(shard, point)) <= self._empty(but=shard)

    def stops(self, piece: Shard) -> dict[Point, Point]:
        """Return the places where a shard fits, or if there are none, all within the outline."""
        (left, top), room = self._corner, self._span - shard_art.extent(piece.pose)
        if not self._drawable:
            room = Vector2()
        across, down = (range(max(0, int(length)) + 1) for length in room)
        places = [(left + x, top + y) for x, y in product(across, down)]
        empty = self._empty(but=piece)
        fitting = [place for place in places if tangram.covered(piece.pose, place) <= empty]
        return {place: place for place in fitting or places}

    def turned_place(self, piece: Shard, centre: Vector2) -> Point | None:
        """Turn a shard about its centre. A run of turns shares one pivot, so it does not drift."""
        pivot = self._pivot if self._last_turn == (piece, centre) else centre
        place = self.landing(piece, pivot)
        self._pivot, self._last_turn = pivot, (piece, self.centre_of(piece, place))
        return place

    def lies_at(self, piece: Shard, pose: Polygon, place: Point) -> bool:
        if piece.place is None or piece.pose == pose:
            return piece.place == place
        return (_centroid(piece.pose) + piece.place).distance_to(_centroid(pose) + place) < 1

    def pieces_in(self) -> int:
        return sum(not self._is_parked(piece) for piece in self.placed)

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
        colour = SHARD_COLOURS[self.pieces.index(piece)]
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

    def _under(self, piece: Shard) -> Quarters:
        return frozenset() if piece.place is None else tangram.covered(piece.pose, piece.place)

    def _empty(self, but: Shard) -> Quarters:
        return self.puzzle.region.difference(*(self._under(p) for p in self.placed if p is not but))

    def _is_parked(self, piece: Shard) -> bool:
        """Whether a shard lies wholly beside the outline, which is no mistake."""
        return self._under(piece).isdisjoint(self.puzzle.region)

    def _draw_faults(self, canvas: Canvas) -> None:
        in_play = (piece for piece, _ in self.resting if not self._is_parked(piece))
        layers: Counter[Quarter] = Counter(q for piece in in_play for q in self._under(piece))
        overlap = {quarter for quarter, count in layers.items() if count > 1}
        overhang = layers.keys() - self.puzzle.region
        for x, y, side in overlap | overhang:
            canvas.draw(shard_art.fault(side, self._unit), self._point((x, y)), "topleft")
        if overlap or overhang:
            text = say("bench.shards.overlap" if overlap else "bench.shards.overhang")
            tray.draw_fault(canvas, (self.area.centerx, self.area.bottom - 40), text)


def _centroid(pose: Polygon) -> Vector2:
    return sum(map(Vector2, pose), Vector2()) / len(pose)
