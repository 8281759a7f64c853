"""Draws the blocks as they stand, what is wrong with them, and how they look against the target."""

from collections.abc import Container
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.base.text import say
from game.puzzles import polycubes
from game.puzzles.blocks import Blocks
from game.puzzles.pictures import matches
from game.puzzles.polycubes import DEPTH, HEIGHT, SHAPES, WIDTH, Projection, Structure
from game.puzzles.two_view_blocks import TwoViewBlocks
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import tinted
from scenes.draw.lettering import row, words
from scenes.draw.pictures import Picture
from scenes.draw.rects import side_by_side, stacked
from scenes.kit.panels import box, panel
from scenes.kit.skin import BRASS
from scenes.puzzles.benches import block_art, tray, turned_blocks
from scenes.puzzles.benches.block_art import UNIT, project
from scenes.theme import CAPTION, ENERGY, GOLD


@dataclass(frozen=True)
class BlockView:
    origin: Vector2
    built: Structure
    ghost: Structure  # the held block, where it would land
    goal: Structure  # where a tutorial wants the next block

    def draw_stand(self, canvas: Canvas, lit_row: int) -> None:
        canvas.draw(block_art.stand(lit_row), self.origin - block_art.STAND_ORIGIN, "topleft")
        front = row(
            icon("eye", 32, CAPTION), words(say("bench.blocks.front"), tray.TEXT_SIZE, CAPTION)
        )
        canvas.draw(front, self.origin + project(WIDTH / 2, -0.24, -0.3))

    def draw_cubes(self, canvas: Canvas, selected: str, solid_ghost: bool) -> None:
        blocks = {**self.built, **self.ghost}
        cubes = [(cube, letter) for letter, shape in blocks.items() for cube in shape]
        cubes += ((gap, "") for gap in polycubes.gaps(polycubes.all_cubes(self.built)))
        taken = polycubes.all_cubes(blocks)
        wanted = {cube: letter for letter, shape in self.goal.items() for cube in shape - taken}
        cubes = [each for each in cubes if each[0] not in wanted] + list(wanted.items())
        for cube, letter in sorted(cubes, key=lambda each: block_art.back_to_front(each[0])):
            corner = self.origin + project(*cube)
            if cube in wanted:
                canvas.draw(tinted(block_art.cube(letter), opacity=0.5), corner, "bottomleft")
                canvas.draw(box((UNIT, UNIT), 4, rim=GOLD, width=6), corner, "bottomleft")
                continue
            sprite = block_art.cube(letter) if letter else block_art.gap()
            if letter in self.ghost:
                sprite = tinted(sprite, opacity=0.8 if solid_ghost else 0.45)
            canvas.draw(sprite, corner, "bottomleft")
            if letter and letter == selected and not self.ghost:
                canvas.draw(box((UNIT, UNIT), 4, rim=GOLD, width=3), corner, "bottomleft")
        # The held block's outline comes last, so that it shows even behind the others.
        for cube in sorted(polycubes.all_cubes(self.ghost)):
            rim = box((UNIT, UNIT), 4, rim=GOLD, width=4, dashed=True)
            canvas.draw(rim, self.origin + project(*cube), "bottomleft")

    def draw_turned(self, canvas: Canvas, degrees: float) -> None:
        """Draw the blocks on their base, in place of the stand and the cubes."""
        cubes = frozenset((cube, letter) for letter, shape in self.built.items() for cube in shape)
        corner = self.origin + project(*turned_blocks.AXIS) - turned_blocks.AXIS_POINT
        canvas.draw(turned_blocks.turned_blocks(cubes, degrees), corner, "topleft")

    def draw_faults(self, canvas: Canvas, at: Vector2) -> None:
        """Mark gaps and collisions, on top of any cubes that hide them, and name the fault."""
        cubes = polycubes.all_cubes(self.built)
        gaps, clashes = polycubes.gaps(cubes), cubes & polycubes.all_cubes(self.ghost)
        for x, y, z in sorted(gaps | clashes):
            tray.draw_mistake(canvas, self.origin + project(x + 0.5, y, z + 0.5))
        if clashes:
            tray.draw_fault(canvas, at, say("bench.blocks.in_the_way"))
        elif gaps:
            tray.draw_fault(canvas, at, say("bench.blocks.gaps", count=len(gaps)))
        elif len(self.built) == len(SHAPES) and not polycubes.is_one_body(cubes):
            tray.draw_fault(canvas, at, say("bench.blocks.apart"))

    def draw_views(self, canvas: Canvas, rect: FRect, puzzle: Blocks) -> None:
        """Draw the puzzle's targets, and beside them how the blocks look from the same sides."""
        targets = [puzzle.target]
        if isinstance(puzzle, TwoViewBlocks):
            targets.append(puzzle.top_target)
        views = _views_of({**self.built, **self.ghost})[: len(targets)]
        matching, total = squares_right(self.built, targets), sum(map(len, targets))
        canvas.draw(panel(BRASS, rect.size, ornate=True), rect.center)
        halves = (side_by_side if rect.width > rect.height else stacked)(rect.inflate(0, -16), 2, 0)
        _draw_half(canvas, halves[0], say("bench.blocks.target"), targets, targets, (), GOLD)
        progress = say("bench.blocks.views", matching=matching, total=total)
        _draw_half(canvas, halves[1], progress, views, targets, self.ghost, ENERGY)


def squares_right(built: Structure, targets: list[Projection]) -> int:
    """Count the targets' squares that the blocks show, less one for each cube that sticks out."""
    pairs = zip(_views_of(built), targets, strict=False)
    return max(0, sum(matches(view, target) - len(view.keys() - target) for view, target in pairs))


def _views_of(structure: Structure) -> list[Projection]:
    return [polycubes.front_view(structure), polycubes.top_view(structure)]


def _draw_half(
    canvas: Canvas,
    rect: FRect,
    heading: str,
    views: list[Projection],
    targets: list[Projection],
    ghost: Container[str],
    colour: str,
) -> None:
    def framed(view: Projection, target: Projection, size: float, rows: int) -> Picture:
        faint = frozenset(square for square, letter in view.items() if letter in ghost)
        outside = frozenset(view.keys() - target)
        return block_art.front_view(frozenset(view.items()), faint, outside, size, colour, rows)

    label = words(heading, tray.TEXT_SIZE, colour, fit=rect.width - 24)
    canvas.draw(label, (rect.centerx, rect.y + 30))
    if len(views) == 1:
        canvas.draw(framed(views[0], targets[0], 76, HEIGHT), (rect.centerx, rect.y + 58), "top")
        return
    y = rect.y + 54
    sides = zip(("front", "above"), views, targets, (HEIGHT, DEPTH), strict=True)
    for name, view, target, rows in sides:
        place = canvas.draw(framed(view, target, 48, rows), (rect.centerx - 40, y), "topleft")
        side = words(say(f"bench.blocks.{name}"), 28, BRASS.soft, fit=124)
        canvas.draw(side, (place.x - 14, place.centery), "right")
        y = place.bottom + 6
