"""The conduits workbench: pipes go in sockets, and spray from each end that is not joined."""

import math
from collections import Counter
from collections.abc import Iterator

from pygame import FRect, Vector2

from game.base.text import say
from game.core.grid import STEPS, Sides, Square, beside, turn_sides
from game.puzzles.conduits import Conduits
from game.puzzles.pipes import BOX, GRID, OPENINGS, Layout, squares
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import rotated, shadowed
from scenes.draw.pictures import Picture
from scenes.draw.rects import around
from scenes.kit.controls import Tip
from scenes.kit.panels import box, recess
from scenes.kit.skin import BRASS
from scenes.puzzles.benches import conduit_art, tray
from scenes.puzzles.benches.bench import Bench
from scenes.puzzles.benches.conduit_art import SQUARE
from scenes.puzzles.benches.piece import Piece, PieceTool, turning_tools
from scenes.theme import GOLD

Pipe = Piece[Sides, Square]

_BOARD = GRID * (SQUARE + 4)  # its width. A board with more squares has smaller ones
_REACH = 0.75  # in squares
_TRAY_COLUMNS = 4  # for more pipes than the box has
_JET_FRAME_SECONDS = 0.11


class ConduitsBench(Bench[Conduits, Sides, Square]):
    no_landing = "bench.conduits.no_socket"

    def make_pieces(self) -> list[Pipe]:
        given = Counter(self.puzzle.pieces)
        return [
            Piece(name, OPENINGS[name], usable=copy < given[name])
            for name, count in self.puzzle.box.items()
            for copy in range(count)
        ]

    def slots(self) -> list[FRect]:
        if self.puzzle.box == BOX:
            return self.tray_slots(list(BOX.values()))
        starts = range(0, len(self.pieces), _TRAY_COLUMNS)
        return self.tray_slots([min(_TRAY_COLUMNS, len(self.pieces) - at) for at in starts])

    def tools(self) -> list[PieceTool[Sides]]:
        return turning_tools(lambda sides: turn_sides(sides, 1))

    def landing(self, piece: Pipe, centre: Vector2) -> Square | None:
        cell = min(self.puzzle.cells, key=lambda cell: centre.distance_to(self._point(cell)))
        is_near = centre.distance_to(self._point(cell)) < _REACH * self._pitch
        return cell if is_near and self.can_land(piece, cell) else None

    def can_land(self, piece: Pipe, place: Square) -> bool:
        return place in self.puzzle.cells and all(place != pipe.place for pipe in self.puzzle.fixed)

    def stops(self, piece: Pipe) -> dict[Square, Square]:
        """Return the empty sockets, and for a pipe from the board, those that it can swap with."""
        taken = {p.place for p in self.placed if p.fixed or piece.place is None}
        return {cell: cell for cell in sorted(self.puzzle.cells) if cell not in taken}

    def tips(self) -> Iterator[Tip]:
        yield from super().tips()
        for port in self.puzzle.ports:
            yield Tip(around(self._port_point(*port), (72, 72)), say("bench.conduits.port"))

    def centre_of(self, piece: Pipe, place: Square) -> Vector2:
        return self._point(place)

    def piece_at(self, point: Vector2) -> Pipe | None:
        square = tuple(math.floor(v) for v in (point - self._corner) / self._pitch)
        return next((piece for piece in self.pieces if piece.place == square), None)

    def put(self, piece: Pipe, place: Square | None) -> None:
        """Put a pipe in a socket. A pipe that was there swaps places with it."""
        for other in self.placed:
            if other is not piece and other.place == place:
                self.send(other, piece.place)
        piece.place = place

    def lock_point(self, piece: Pipe) -> Vector2:
        return self.home_of(piece) + Vector2(-0.33, -0.33) * self._side

    def sprite(self, piece: Pipe, in_tray: bool) -> Picture:
        return conduit_art.pipe(
            piece.pose, min(*self.slot_room, 130) // 1 if in_tray else self._side
        )

    def board_state(self, now: float) -> object:
        return _jet_frame(now)

    def draw_board(self, canvas: Canvas, now: float) -> None:
        layout = {place: piece.pose for piece, place in self.resting}
        self._draw_feeds(canvas)
        canvas.draw(conduit_art.board(_BOARD + 64), self.area.center)
        live = self._live_cells(layout)
        side = self._side
        for square in squares(self.puzzle.size):
            point = self._point(square)
            if square in layout:
                canvas.draw(conduit_art.pipe(layout[square], side, square in live), point)
            elif square in self.puzzle.cells:
                canvas.draw(recess(BRASS, (side - 6, side - 6)), point)
                canvas.draw(art("enigma/legal-spot", side - 8), point)
            else:
                canvas.draw(self._sized(conduit_art.vent()), point)
        for cell, way in self.puzzle.ports:
            port = shadowed(rotated(art("enigma/conduit-port", 61 * self._scale), 90 * way), 3)
            canvas.draw(port, self._port_point(cell, way))
        for piece, place in self.resting:
            if piece is self.selected:
                canvas.draw(box((side, side), 14, rim=GOLD, width=4), self._point(place))
        if (aim := self.aim) is not None:
            target = box((side - 10,) * 2, 12, GOLD, GOLD, 3, opacity=0.14, dashed=True)
            canvas.draw(target, self._point(aim))
        self._draw_leaks(canvas, layout, now)

    @property
    def _scale(self) -> float:
        return GRID / self.puzzle.size

    @property
    def _side(self) -> float:
        return SQUARE * self._scale

    @property
    def _pitch(self) -> float:
        return _BOARD / self.puzzle.size

    @property
    def _corner(self) -> Vector2:
        return self.area.center - Vector2(_BOARD / 2)

    def _sized(self, picture: Picture) -> Picture:
        return picture if self._scale == 1 else conduit_art.shrunk(picture, self._scale)

    def _point(self, square: Square) -> Vector2:
        return self._corner + (Vector2(square) + Vector2(0.5)) * self._pitch

    def _port_point(self, cell: Square, side: int) -> Vector2:
        return self._point(cell) + Vector2(STEPS[side]) * (SQUARE / 2 + 29) * self._scale

    def _live_cells(self, layout: Layout) -> list[Square]:
        """Return the squares whose pipes are joined to a port."""
        leaks = self.puzzle.leaks(layout)
        live = [cell for cell, side in self.puzzle.ports if side in layout.get(cell, ())]
        for cell in live:
            joined = {beside(cell, side) for side in layout[cell] if (cell, side) not in leaks}
            live += (joined & layout.keys()).difference(live)
        return live

    def _draw_feeds(self, canvas: Canvas) -> None:
        for cell, side in self.puzzle.ports:
            if beside(cell, side) not in squares(self.puzzle.size):
                length = ((self.area.width if side % 2 else self.area.height) - _BOARD) / 2
                way, start = Vector2(STEPS[side]), self._pitch / 2
                pipe = rotated(self._sized(conduit_art.feed((length + 4) / self._scale)), 90 * side)
                canvas.draw(pipe, self._point(cell) + way * (start + length / 2))
                if side % 2:
                    fitting = art(
                        f"enigma/conduit-{'gauge' if side == 1 else 'valve'}", 112 * self._scale
                    )
                    canvas.draw(shadowed(fitting, 5), self._point(cell) + way * (start + 152))

    def _draw_leaks(self, canvas: Canvas, layout: Layout, now: float) -> None:
        """Draw every leak, and mark as a mistake each that does not face an empty socket."""
        sockets = set(self.puzzle.cells) - layout.keys()
        mistakes = 0
        for square, side in sorted(self.puzzle.leaks(layout)):
            blocked = beside(square, side) not in sockets
            mouth = self._point(square) + Vector2(STEPS[side]) * self._pitch / 2
            canvas.draw(self._sized(conduit_art.jet(side, _jet_frame(now), blocked)), mouth)
            if blocked:
                tray.draw_mistake(canvas, mouth)
                mistakes += 1
        if mistakes:
            at = self.area.x + 170, self.area.y + 52
            tray.draw_fault(canvas, at, say("bench.conduits.leaks", count=mistakes))


def _jet_frame(now: float) -> int:
    return int(now / _JET_FRAME_SECONDS) % conduit_art.JET_FRAMES
