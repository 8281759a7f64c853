"""The blocks workbench. Blocks stay where they are put, so they can go in in any order."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from pygame import FRect, Vector2

from game.enigma.puzzles import polycubes
from game.enigma.puzzles.blocks import Blocks
from game.enigma.puzzles.polycubes import DEPTH, HEIGHT, SHAPES, WIDTH, Cube, Shape, Structure
from game.enigma.puzzles.search import Placement
from game.text import say
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import tinted
from scenes.draw.lettering import GOLD, caption, row
from scenes.draw.studio import Picture
from scenes.enigma.benches import block_art, tray
from scenes.enigma.benches.bench import Bench
from scenes.enigma.benches.block_art import UNIT, project
from scenes.enigma.benches.piece import Piece, Tool, turning_tools
from scenes.kit.controls import Button, Style, around, side_by_side
from scenes.kit.panels import box, panel
from scenes.kit.skin import BRASS, ENERGY

Block = Piece[Shape, Cube]  # its place is that of its front left bottom corner

_REACH = 2.2  # how far, in cubes, a block will jump to a free place
_SLOT_HEIGHT = 124


def tipped(pose: Shape) -> Shape:
    """A quarter turn about the block's long side, so that it never gets too deep for the space."""
    return (
        polycubes.swivelled(pose) if polycubes.extent(pose)[2] > DEPTH else polycubes.rolled(pose)
    )


def flipped(pose: Shape) -> Shape:
    return polycubes.swivelled(polycubes.swivelled(pose))


class BlocksBench(Bench[Blocks, Shape, Cube]):
    no_landing = "bench.blocks.no_room"
    row = 0  # the depth at which a flat block lands

    def make_pieces(self) -> list[Block]:
        return [Piece(letter, shape) for letter, shape in SHAPES.items()]

    def slots(self) -> list[FRect]:
        return tray.slots(self.tray, (1, 1, 1, 1))

    def tools(self) -> list[Tool[Shape]]:
        return [*turning_tools(polycubes.turned), Tool("flip", flipped), Tool("tip", tipped)]

    def buttons(self, bar: FRect) -> Iterator[Button]:
        yield from super().buttons(bar)
        rects = side_by_side(around((self._origin.x + 250, self._origin.y + 152), (500, 72)), DEPTH)
        for depth, (name, rect) in enumerate(zip(("front_row", "back_row"), rects, strict=True)):
            icon_name, style = ("confirm", Style.CHOSEN) if depth == self.row else ("", Style.PLAIN)
            action = partial(self._choose_row, depth)
            yield Button(name, rect, action, say(f"bench.blocks.{name}"), icon_name, style)

    def landing(self, piece: Block, centre: Vector2) -> Cube | None:
        return self._free_place(piece, centre, self.row)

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

    def urgency(self, placement: Placement) -> float:
        """From the back and the bottom, as one builds."""
        _, y, z = placement.place
        return float(y - DEPTH * z)

    def pin_point(self, piece: Block) -> Vector2:
        x, y, z = max(self._structure[piece.name], key=lambda cube: (cube[2], -cube[1], cube[0]))
        return self._origin + project(x + 0.76, y, z + 0.76)

    def look(self, piece: Block, in_tray: bool) -> Picture:
        fitting = min(50, _SLOT_HEIGHT // -project(*polycubes.extent(piece.pose), 1).y)
        return block_art.block(piece.name, piece.pose, fitting if in_tray else UNIT)

    def draw_board(self, canvas: Canvas, now: float) -> None:
        origin = self._origin
        canvas.draw(block_art.stand(self.row), origin - block_art.STAND_ORIGIN, "topleft")
        front = row(icon("eye", 32, "#dcbd7c"), caption(say("bench.blocks.front")))
        canvas.draw(front, origin + project(WIDTH / 2, -0.24, -0.3))
        built = {p.name: polycubes.shifted(p.pose, place) for p, place in self.resting}
        ghost: dict[str, Shape] = {}
        if self.held and (aim := self.aim) is not None:
            ghost[self.held.name] = polycubes.shifted(self.held.pose, aim)
        cubes = polycubes.all_cubes(built)
        gaps = polycubes.gaps(cubes)
        self._draw_cubes(canvas, built, ghost, gaps)
        self._draw_views(canvas, built, ghost)
        if gaps:
            self._draw_gaps(canvas, gaps)
        elif len(built) == len(SHAPES) and not polycubes.is_one_body(cubes):
            tray.draw_fault(canvas, self._fault_point, say("bench.blocks.apart"))

    @property
    def _origin(self) -> Vector2:
        return Vector2(self.area.centerx - 486, self.area.centery + 196)

    @property
    def _fault_point(self) -> Vector2:
        return self._origin + Vector2(280, -560)

    @property
    def _structure(self) -> Structure:
        return {p.name: polycubes.shifted(p.pose, p.place) for p in self.pieces if p.place}

    def _choose_row(self, depth: int) -> None:
        self.row = depth

    def _free_place(self, piece: Block, centre: Vector2, depth: int) -> Cube | None:
        taken = polycubes.all_cubes({k: v for k, v in self._structure.items() if k != piece.name})
        wide, deep, high = polycubes.extent(piece.pose)
        places = product(
            range(WIDTH - wide + 1), [min(depth, DEPTH - deep)], range(HEIGHT - high + 1)
        )
        costs = {
            place: centre.distance_to(self.centre_of(piece, place)) / UNIT
            for place in places
            if taken.isdisjoint(polycubes.shifted(piece.pose, place))
        }
        return min((p for p in costs if costs[p] < _REACH), key=costs.__getitem__, default=None)

    def _draw_cubes(self, canvas: Canvas, built: Structure, ghost: Structure, gaps: Shape) -> None:
        cubes = [(cube, letter) for letter, shape in {**built, **ghost}.items() for cube in shape]
        cubes += ((gap, "") for gap in gaps)
        selected = self.selected.name if self.selected else None
        for cube, letter in sorted(cubes, key=lambda each: block_art.back_to_front(each[0])):
            corner = self._origin + project(*cube)
            look = block_art.cube(letter) if letter else block_art.gap()
            canvas.draw(
                tinted(look, opacity=0.45) if letter in ghost else look, corner, "bottomleft"
            )
            if letter == selected:
                rim = box((UNIT, UNIT), 4, rim=GOLD, width=3, dashed=letter in ghost)
                canvas.draw(rim, corner, "bottomleft")

    def _draw_gaps(self, canvas: Canvas, gaps: Shape) -> None:
        """Marks that show even where a cube stands in front of the gap."""
        for x, y, z in sorted(gaps):
            tray.draw_mistake(canvas, self._origin + project(x + 0.5, y, z + 0.5))
        tray.draw_fault(canvas, self._fault_point, say("bench.blocks.gaps", count=len(gaps)))

    def _draw_views(self, canvas: Canvas, built: Structure, ghost: Structure) -> None:
        rect = around((self.area.centerx + 312, self.area.centery), (400, 780))
        target, view = self.puzzle.target, polycubes.front_view({**built, **ghost})
        ghosts = frozenset(square for square, letter in view.items() if letter in ghost)
        matching = sum(view.get(square) == letter for square, letter in target.items())
        canvas.draw(panel(BRASS, rect.size, ornate=True), rect.center)
        canvas.draw(caption(say("bench.blocks.target"), GOLD), (rect.centerx, rect.y + 36))
        picture = block_art.front_view(frozenset(target.items()), frozenset(), 76, GOLD)
        canvas.draw(picture, (rect.centerx, rect.y + 58), "top")
        heading = say("bench.blocks.view", matching=matching, total=len(target))
        canvas.draw(caption(heading, ENERGY, rect.width - 40), (rect.centerx, rect.y + 412))
        picture = block_art.front_view(frozenset(view.items()), ghosts, 76, ENERGY)
        canvas.draw(picture, (rect.centerx, rect.y + 434), "top")
