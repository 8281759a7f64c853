"""Cubes in oblique projection, the stand that they are built on, and front views."""

from collections.abc import Iterable

from pygame import Surface, Vector2, Vector3

from game.puzzles.pictures import BLANK
from game.puzzles.polycubes import DEPTH, HEIGHT, WIDTH, Cube, Shape, extent
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.effects import silhouette, tinted
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.kit.panels import box, recess
from scenes.kit.skin import BRASS
from scenes.puzzles.benches.tray import mistake_mark
from scenes.theme import (
    ALERT,
    BRASS_RIM,
    DARK_BRASS,
    DARK_SLATE,
    DEEP_ENERGY,
    ENERGY,
    GOLD,
    OLD_BRASS,
    PALE_BRASS,
    SLATE,
    STONE,
    TEAL,
)

UNIT = 108
STAND_SIZE = (570, 610)
STAND_ORIGIN = Vector2(26, 524)  # the front left corner of the space
_DEPTH_STEP = Vector2(0.44, -0.36)
LINE_OF_SIGHT = Vector3(-_DEPTH_STEP.x, 1, _DEPTH_STEP.y)  # what `project` maps to one point


def project(x: float, y: float, z: float, unit: float = UNIT) -> Vector2:
    """Return the screen offset of a point in the blocks' space: x right, y back, z up."""
    return (Vector2(x, -z) + _DEPTH_STEP * y) * unit


def back_to_front(cube: Cube) -> tuple[int, int, int]:
    return -cube[1], cube[2], cube[0]


def cube(letter: str, unit: float = UNIT) -> Picture:
    return art(f"enigma/block-cube-{letter.lower()}", unit * 1.36)


@picture
def gap(pictures: PictureCache) -> Surface:
    """A red outline where a cube is missing under another."""
    sheet = Sheet(pictures, pictures.measure(cube("L")))
    sheet.draw(silhouette(cube("L"), ALERT, 0.25), sheet.rect.center)
    sheet.draw(
        box((UNIT, UNIT), 6, rim=ALERT, width=4, dashed=True), sheet.rect.bottomleft, "bottomleft"
    )
    return sheet.surface


@picture
def block(pictures: PictureCache, letter: str, pose: Shape, unit: float) -> Surface:
    size = project(*extent(pose), unit)
    sheet = Sheet(pictures, (size.x + 2, 2 - size.y))
    for each in sorted(pose, key=back_to_front):
        sheet.draw(cube(letter, unit), project(*each, unit) + Vector2(0, 1 - size.y), "bottomleft")
    return sheet.surface


@picture
def stand(pictures: PictureCache, row: int) -> Surface:
    """The base and the two walls on which blocks are built, with the chosen row lit."""

    def path(*corners: tuple[float, float, float]) -> str:
        return svg.polygon(STAND_ORIGIN + project(*corner) for corner in corners)

    left, right, front, back, foot = -0.1, WIDTH + 0.1, -0.24, DEPTH + 0.16, -0.6
    top = path((left, front, 0), (right, front, 0), (right, back, 0), (left, back, 0))
    side = path((right, front, 0), (right, back, 0), (right, back, foot), (right, front, foot))
    face = path((left, front, 0), (right, front, 0), (right, front, foot), (left, front, foot))
    walls = path(
        (0, 0, 0),
        (0, DEPTH, 0),
        (WIDTH, DEPTH, 0),
        (WIDTH, DEPTH, HEIGHT),
        (0, DEPTH, HEIGHT),
        (0, 0, HEIGHT),
    )
    lines = [path((x, DEPTH, 0), (x, DEPTH, HEIGHT)) for x in range(WIDTH)]
    lines += [
        path((0, DEPTH, z), (WIDTH, DEPTH, z)) + path((0, 0, z), (0, DEPTH, z))
        for z in range(HEIGHT)
    ]
    floor = (
        svg.fill(
            path(
                (x + 0.03, y + 0.05, 0),
                (x + 0.97, y + 0.05, 0),
                (x + 0.97, y + 0.95, 0),
                (x + 0.03, y + 0.95, 0),
            ),
            DEEP_ENERGY if y == row else TEAL,
        )
        for x in range(WIDTH)
        for y in range(DEPTH)
    )
    return Sheet(pictures, STAND_SIZE).shapes(
        svg.fill(top, STONE),
        svg.stroke(top, BRASS_RIM, 3),
        svg.fill(side, DARK_SLATE),
        svg.stroke(side, DARK_BRASS, 3),
        svg.fill(face, (SLATE, DARK_SLATE)),
        svg.stroke(face, (PALE_BRASS, OLD_BRASS), 4),
        *floor,
        svg.fill(walls, ENERGY, 0.09),
        svg.stroke("".join(lines) + path((0, 1, 0), (0, 1, HEIGHT)), ENERGY, 1.5, 0.3),
        svg.stroke(walls, BRASS_RIM, 3),
    )


@picture
def front_view(
    pictures: PictureCache,
    squares: Iterable[tuple[tuple[int, int], str]],
    ghosts: frozenset[tuple[int, int]],
    crossed_out: frozenset[tuple[int, int]],
    size: float,
    rim: str,
    rows: int = HEIGHT,
) -> Surface:
    """A view in a frame. One from above has a row for each depth."""
    sheet = Sheet(pictures, (size * WIDTH + 12, size * rows + 14))
    sheet.draw(recess(BRASS, sheet.rect.size, rim), sheet.rect.center)
    seen = dict(squares)
    for x in range(WIDTH):
        for z in range(rows):
            centre = 6 + (x + 0.5) * size, 6 + (rows - z - 0.5) * size
            sheet.draw(box((size - 6, size - 6), 4, rim=SLATE, width=1.5), centre)
            if (x, z) in seen:
                name = "blank" if seen[x, z] == BLANK else seen[x, z].lower()
                face = art(f"enigma/block-face-{name}", size)
                sheet.draw(tinted(face, opacity=0.45) if (x, z) in ghosts else face, centre)
            if (x, z) in ghosts:
                sheet.draw(box((size - 4, size - 4), 3, rim=GOLD, dashed=True), centre)
            if (x, z) in crossed_out:
                sheet.draw(mistake_mark(size * 0.6), centre)
    return sheet.surface
