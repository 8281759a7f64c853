"""The blocks and their base, turned about the upright axis while the player looks around them."""

from collections.abc import Iterator
from itertools import pairwise

from pygame import Surface, Vector2, Vector3

from game.puzzles.polycubes import DEPTH, WIDTH, Cube
from scenes.draw import svg
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture, transient
from scenes.puzzles.benches.block_art import LINE_OF_SIGHT, project
from scenes.theme import BRASS_RIM, SLATE

AXIS = Vector3(WIDTH / 2, DEPTH / 2, 0)
SIZE = (620, 700)
AXIS_POINT = Vector2(310, 530)  # where the foot of the axis lies in the picture

# The colours and letters of the cubes' art. A letter is a line on a face of size 100.
_COLOURS = {"V": "#e9dfc4", "L": "#ee5d4b", "T": "#8d6cf2", "S": "#b4d943"}
_LETTERS = {
    "V": ((38, 36), (50, 65), (62, 36)),
    "L": ((41, 35), (41, 64), (62, 64)),
    "T": ((37, 37), (63, 37), (50, 37), (50, 65)),
    "S": ((61, 37), (42, 37), (39, 44), (42, 50), (58, 50), (61, 57), (58, 64), (39, 64)),
}
_SQUARE = ((0, 0), (100, 0), (100, 100), (0, 100))
_UNIT_CUBE, _BASE = Vector3(1), Vector3(WIDTH + 0.2, DEPTH + 0.4, 0.6)


class _BoxFace:
    def __init__(self, corner: Vector3, across: Vector3, down: Vector3, degrees: float) -> None:
        self._corner = (corner - AXIS).rotate_z(degrees)
        self._across, self._down = across.rotate_z(degrees), down.rotate_z(degrees)
        self.normal = self._down.cross(self._across).normalize()

    def path(self, points: tuple[tuple[int, int], ...]) -> str:
        in_space = (self._corner + (self._across * x + self._down * y) / 100 for x, y in points)
        return svg.polygon(AXIS_POINT + project(*point) for point in in_space)

    def shaded(self, colour: str) -> str:
        if self.normal.z:
            return svg.lighter(colour, 0.35)
        return svg.darker(colour, 0.45 * abs(self.normal.x))


@picture
@transient
def turned_blocks(
    pictures: PictureCache, cubes: frozenset[tuple[Cube, str]], degrees: float
) -> Surface:
    shapes: list[str] = []
    for face in _visible_faces(Vector3(-0.1, -0.2, -_BASE.z), _BASE, degrees):
        outline = face.path(_SQUARE)
        shapes += svg.fill(outline, face.shaded(SLATE)), svg.stroke(outline, BRASS_RIM, 3)

    def distance(each: tuple[Cube, str]) -> float:
        return Vector3(each[0]).rotate_z(degrees).dot(LINE_OF_SIGHT)

    for cube, letter in sorted(cubes, key=distance, reverse=True):
        ink = svg.darker(_COLOURS[letter], 0.7)
        for face in _visible_faces(Vector3(cube), _UNIT_CUBE, degrees):
            outline = face.path(_SQUARE)
            shapes += svg.fill(outline, face.shaded(_COLOURS[letter])), svg.stroke(outline, ink, 2)
            if not face.normal.z:
                shapes.append(svg.stroke(face.path(_LETTERS[letter]).removesuffix("Z"), ink, 7))
    return Sheet(pictures, SIZE).shapes(*shapes)


def _visible_faces(corner: Vector3, size: Vector3, degrees: float) -> Iterator[_BoxFace]:
    """Yield those of a box's top and four sides that face the viewer."""
    wide, deep, high = size
    rim = [corner + Vector3(x, y, high) for x, y in ((0, 0), (wide, 0), (wide, deep), (0, deep))]
    faces = [_BoxFace(rim[3], rim[2] - rim[3], rim[0] - rim[3], degrees)]
    for left, right in pairwise([*rim, rim[0]]):
        faces.append(_BoxFace(left, right - left, Vector3(0, 0, -high), degrees))
    yield from (face for face in faces if face.normal.dot(LINE_OF_SIGHT) < 0)
