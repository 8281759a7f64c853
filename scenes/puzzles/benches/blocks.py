"""The blocks workbench. Blocks stay where they are put, so they can go in in any order."""

from itertools import product

from pygame import FRect, Vector2

from game.base.text import Phrase, phrase
from game.core.grid import Square
from game.puzzles import polycubes
from game.puzzles.blocks import Blocks, structure_of
from game.puzzles.polycubes import DEPTH, HEIGHT, SHAPES, WIDTH, Cube, Shape, Structure
from game.puzzles.search import Placement
from game.puzzles.two_view_blocks import TwoViewBlocks
from scenes.draw.canvas import Canvas
from scenes.draw.motion import approach, stepped
from scenes.draw.pictures import Picture
from scenes.draw.rects import around
from scenes.input.devices import Action
from scenes.puzzles.benches import block_art
from scenes.puzzles.benches.bench import Bench
from scenes.puzzles.benches.block_art import UNIT, project
from scenes.puzzles.benches.block_view import BlockView
from scenes.puzzles.benches.key_input import Direction
from scenes.puzzles.benches.piece import Piece, PieceTool, turning_tools

Block = Piece[Shape, Cube]  # its place is that of its front left bottom corner

_ROWS = ("front_row", "back_row")
_REACH = 2.2  # how far, in cubes, a block will jump to a free place
_MIDDLE = UNIT / 5  # a grip this near to a block's middle means no cube in particular
_DEGREES_PER_UNIT = 0.6  # of dragging
_STACKED_HEIGHT = 1020  # a bench this high has the front views above the stand, not beside it


def tipped(pose: Shape) -> Shape:
    """Tilt a block's top to the back. One that is taller than the space is deep stays as it is."""
    return pose if polycubes.extent(pose)[2] > DEPTH else polycubes.rolled(pose)


def flipped(pose: Shape) -> Shape:
    return polycubes.swivelled(polycubes.swivelled(pose))


class BlocksBench(Bench[Blocks, Shape, Cube]):
    no_landing = "bench.blocks.no_room"
    steering_advice = "bench.blocks.steering"
    row = 0  # the depth at which a flat block lands
    goal: Placement | None = None  # shown as a ghost among the cubes, for a tutorial
    view_degrees = 0.0  # by which the player has turned the view
    _view_grip: float | None = None  # the pointer's x at which the view would face the front

    def make_pieces(self) -> list[Block]:
        return [Piece(letter, shape) for letter, shape in SHAPES.items()]

    def slots(self) -> list[FRect]:
        return self.tray_slots((1, 1, 1, 1))

    def tools(self) -> list[PieceTool[Shape]]:
        tilt = PieceTool("tip", tipped, refusal="bench.blocks.too_tall")
        return [*turning_tools(polycubes.turned), PieceTool("flip", flipped), tilt]

    def grip_in_tray(self, piece: Block, point: Vector2) -> Vector2:
        from_middle = self.slots()[self.pieces.index(piece)].center - point
        return self.landing_grip(piece, from_middle * UNIT / self._tray_unit(piece))

    def landing_grip(self, piece: Block, grip: Vector2) -> Vector2:
        """Hold a block by the cube that is nearest to the grip, or near its middle by its hub."""
        middle = project(*polycubes.extent(piece.pose)) / 2
        cubes = [middle - project(x + 0.5, y, z + 0.5) for x, y, z in sorted(piece.pose)]
        hub = min(cubes, key=lambda cube: sum(map(cube.distance_squared_to, cubes)))
        return hub if grip.length() < _MIDDLE else min(cubes, key=grip.distance_to)

    def switches(self) -> list[tuple[str, FRect, bool]]:
        if self._stacked:
            size = 320.0, max(96, self.least_target)
            first, step = Vector2(768, -122 + size[1] / 2), Vector2(0, -size[1] - 16)
        else:
            size = 280, max(88, self.least_target)
            first, step = Vector2(110, 144), Vector2(288, 0)
        return [
            (name, around(self._origin + first + step * depth, size), depth == self.row)
            for depth, name in enumerate(_ROWS)
        ]

    def switch_to(self, name: str) -> None:
        self._choose_row(_ROWS.index(name))

    def grab_view(self, point: Vector2) -> None:
        if self.area.collidepoint(point):
            self._view_grip = point.x - self.view_degrees / _DEGREES_PER_UNIT

    def tap_board(self, point: Vector2) -> None:
        self.grab_view(point)

    def release(self, point: Vector2, dragged: bool) -> None:
        self._view_grip = None
        super().release(point, dragged)

    def cancel(self) -> None:
        self._view_grip = None
        super().cancel()

    def update(self, seconds: float, pointer: Vector2) -> None:
        """Turn the view with the pointer that drags it, or let it spring back to the front."""
        if self._view_grip is not None:
            self.view_degrees = (
                (pointer.x - self._view_grip) * _DEGREES_PER_UNIT + 180
            ) % 360 - 180
        elif self.reduced_motion or abs(self.view_degrees) < 1:
            self.view_degrees = 0
        else:
            self.view_degrees *= 1 - approach(seconds, 12)
        super().update(seconds, pointer)

    def landing(self, piece: Block, centre: Vector2) -> Cube | None:
        return self._free_place(piece, centre, self.row)

    def can_land(self, piece: Block, place: Cube) -> bool:
        return self._taken(but=piece).isdisjoint(polycubes.shifted(piece.pose, place))

    def stops(self, piece: Block) -> dict[Cube, Square]:
        """Return the free places in the chosen row, the lowest first."""
        places = self._free_places(piece, self.row) or self._places(piece, self.row)
        return {(x, y, z): (x, -z) for x, y, z in sorted(places, key=lambda place: place[::-1])}

    def nudged(self, piece: Block, place: Cube, way: Direction) -> Cube:
        """A block that is moved sideways sinks as far as it can, where it most likely belongs."""
        moved = super().nudged(piece, place, way)
        return self._lowest(piece, moved[0]) if moved[0] != place[0] and way[0] else moved

    def nearest_stop(self, piece: Block, centre: Vector2) -> Cube:
        nearest = super().nearest_stop(piece, centre)
        return nearest if nearest == piece.place else self._lowest(piece, nearest[0])

    def lift(self, piece: Block) -> None:
        if piece.place is not None:
            self.row = piece.place[1]
        super().lift(piece)

    def act(self, action: Action) -> None:
        if action is Action.NEXT and self.steering:
            self._choose_row((self.row + 1) % DEPTH)
        else:
            super().act(action)

    def goal_in_words(self) -> Phrase:
        has_two_views = isinstance(self.puzzle, TwoViewBlocks)
        return phrase(f"bench.blocks.{'two_views' if has_two_views else 'task'}")

    def draw_held(self, canvas: Canvas, piece: Block) -> None:
        """A steered block is shown only among the others, so that its row can be seen."""
        if not self.steering:
            super().draw_held(canvas, piece)

    def turned_place(self, piece: Block, centre: Vector2) -> Cube | None:
        assert piece.place
        return self._free_place(piece, centre, piece.place[1])

    def centre_of(self, piece: Block, place: Cube) -> Vector2:
        return self._origin + project(*place) + project(*polycubes.extent(piece.pose)) / 2

    def piece_at(self, point: Vector2) -> Block | None:
        cubes = ((cube, piece) for piece in self.placed for cube in self._structure[piece.name])
        for cube, piece in sorted(cubes, key=lambda c: block_art.back_to_front(c[0]), reverse=True):
            x, y = (point - self._origin - project(*cube)) / UNIT
            # The front face, swept into depth.
            if any(0 <= x - 0.44 * d <= 1 and 0 <= -y - 0.36 * d <= 1 for d in (0, 0.3, 0.6, 1)):
                return piece
        return None

    def hint_priority(self, placement: Placement) -> float:
        """Rank the blocks as one builds: from the bottom and the back."""
        _, y, z = placement.place
        return float(y - DEPTH * z)

    def lock_point(self, piece: Block) -> Vector2:
        x, y, z = max(self._structure[piece.name], key=lambda cube: (cube[2], -cube[1], cube[0]))
        return self._origin + project(x + 0.76, y, z + 0.76)

    def sprite(self, piece: Block, in_tray: bool) -> Picture:
        return block_art.block(piece.name, piece.pose, self._tray_unit(piece) if in_tray else UNIT)

    def board_state(self, now: float) -> object:
        return self.row, self.goal, self._shown_degrees, self.follows_hint

    def draw_board(self, canvas: Canvas, now: float) -> None:
        built = {p.name: polycubes.shifted(p.pose, place) for p, place in self.resting}
        ghost: dict[str, Shape] = {}
        if self.held and (aim := self.aim) is not None:
            ghost[self.held.name] = polycubes.shifted(self.held.pose, aim)
        view = BlockView(
            self._origin, built, ghost, structure_of((self.goal,) if self.goal else ())
        )
        view.draw_views(canvas, self._fronts_rect, self.puzzle)
        if self._shown_degrees:
            view.draw_turned(canvas, self._shown_degrees)
            return
        view.draw_stand(canvas, self.row)
        view.draw_cubes(canvas, self.selected.name if self.selected else "", self.steering)
        if not self.follows_hint:  # blocks that interlock leave a gap until the last is in
            view.draw_faults(
                canvas, self._origin + Vector2((768, -330) if self._stacked else (280, -560))
            )

    def shows_lock(self, piece: Block) -> bool:
        return super().shows_lock(piece) and not self._shown_degrees

    @property
    def _shown_degrees(self) -> float:
        return stepped(self.view_degrees, 3)

    @property
    def _stacked(self) -> bool:
        return self.area.height >= _STACKED_HEIGHT

    @property
    def _origin(self) -> Vector2:
        return self.area.center + Vector2((-456, 436) if self._stacked else (-470, 196))

    @property
    def _fronts_rect(self) -> FRect:
        if self._stacked:
            return around(self.area.center + Vector2(0, -304), (900, 404))
        return around(self.area.center + Vector2(304, 0), (388, 792))

    @property
    def _structure(self) -> Structure:
        return {p.name: polycubes.shifted(p.pose, p.place) for p in self.pieces if p.place}

    def _tray_unit(self, piece: Block) -> float:
        size, room = project(*polycubes.extent(piece.pose), 1), self.slot_room
        return min(60, room.x // size.x, room.y // -size.y)

    def _choose_row(self, depth: int) -> None:
        self.row = depth
        if self.selected and self.cursor:
            self.cursor = self._lowest(self.selected, self.cursor[0])

    def _lowest(self, piece: Block, column: int) -> Cube:
        """Return the lowest stop in a column, or else in the nearest column that has one."""
        return min(self.stops(piece), key=lambda place: (abs(place[0] - column), place[2]))

    def _taken(self, but: Block) -> Shape:
        return polycubes.all_cubes({k: v for k, v in self._structure.items() if k != but.name})

    def _places(self, piece: Block, depth: int) -> list[Cube]:
        wide, deep, high = polycubes.extent(piece.pose)
        row = min(depth, DEPTH - deep)
        return list(product(range(WIDTH - wide + 1), [row], range(HEIGHT - high + 1)))

    def _free_places(self, piece: Block, depth: int) -> list[Cube]:
        taken, places = self._taken(but=piece), self._places(piece, depth)
        return [place for place in places if taken.isdisjoint(polycubes.shifted(piece.pose, place))]

    def _free_place(self, piece: Block, centre: Vector2, depth: int) -> Cube | None:
        costs = {
            place: centre.distance_to(self.centre_of(piece, place)) / UNIT
            for place in self._free_places(piece, depth)
        }
        return min((p for p in costs if costs[p] < _REACH), key=costs.__getitem__, default=None)
