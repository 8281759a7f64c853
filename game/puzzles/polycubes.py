"""The four blocks and the space that they are built in: x across, y into depth, z up."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from itertools import product

Cube = tuple[int, int, int]
Shape = frozenset[Cube]
Structure = Mapping[str, Shape]
# The letter that is seen at each x and z, or from above at each x and y.
Projection = dict[tuple[int, int], str]

WIDTH, DEPTH, HEIGHT = 4, 2, 4
SHAPES: dict[str, Shape] = {
    "V": frozenset({(0, 0, 0), (1, 0, 0), (0, 0, 1)}),
    "L": frozenset({(0, 0, 0), (1, 0, 0), (2, 0, 0), (2, 0, 1)}),
    "T": frozenset({(0, 0, 0), (1, 0, 0), (2, 0, 0), (1, 0, 1)}),
    "S": frozenset({(0, 0, 0), (1, 0, 0), (1, 0, 1), (2, 0, 1)}),
}
_NEIGHBOURS = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))


def shifted(shape: Iterable[Cube], by: Cube) -> Shape:
    return frozenset((x + by[0], y + by[1], z + by[2]) for x, y, z in shape)


def corner(shape: Collection[Cube]) -> Cube:
    x, y, z = (min(axis) for axis in zip(*shape, strict=True))
    return x, y, z


def at_origin(shape: Collection[Cube]) -> Shape:
    x, y, z = corner(shape)
    return shifted(shape, (-x, -y, -z))


def extent(shape: Shape) -> Cube:
    """Return the width, depth and height of a shape at the origin."""
    x, y, z = (max(axis) + 1 for axis in zip(*shape, strict=True))
    return x, y, z


def turned(shape: Shape) -> Shape:
    """Return the shape after a quarter turn clockwise, seen from the front."""
    return at_origin([(z, y, -x) for x, y, z in shape])


def rolled(shape: Shape) -> Shape:
    """Return the shape after a quarter turn that takes the top to the back."""
    return at_origin([(x, z, -y) for x, y, z in shape])


def swivelled(shape: Shape) -> Shape:
    """Return the shape after a quarter turn that takes the right side to the back."""
    return at_origin([(-y, x, z) for x, y, z in shape])


@cache
def placements(letter: str) -> tuple[Shape, ...]:
    """Return every way that the block can lie in the space."""
    poses = [SHAPES[letter]]
    for pose in poses:
        poses += [new for new in {turned(pose), rolled(pose)} if new not in poses]
    return tuple(
        shifted(pose, (x, y, z))
        for pose in sorted(poses, key=sorted)
        for wide, deep, high in [extent(pose)]
        for x, y, z in product(
            range(WIDTH - wide + 1), range(DEPTH - deep + 1), range(HEIGHT - high + 1)
        )
    )


def all_cubes(structure: Structure) -> Shape:
    return frozenset().union(*structure.values())


def gaps(cubes: Shape) -> Shape:
    """Return the empty places that have a cube right above them."""
    return frozenset((x, y, z - 1) for x, y, z in cubes if z) - cubes


def is_one_body(cubes: Shape) -> bool:
    reached = sorted(cubes)[:1]
    left = set(cubes).difference(reached)
    for cube in reached:
        touching = left & _neighbours(cube)
        left -= touching
        reached += touching
    return not left


@lru_cache(maxsize=256)
def _neighbours(cube: Cube) -> Shape:
    return shifted(_NEIGHBOURS, cube)


def front_view(structure: Structure) -> Projection:
    back_to_front = sorted(
        ((y, x, z, letter) for letter, shape in structure.items() for x, y, z in shape),
        reverse=True,
    )
    return {(x, z): letter for _, x, z, letter in back_to_front}


def top_view(structure: Structure) -> Projection:
    bottom_to_top = sorted(
        (z, x, y, letter) for letter, shape in structure.items() for x, y, z in shape
    )
    return {(x, y): letter for _, x, y, letter in bottom_to_top}
