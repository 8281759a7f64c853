"""Writes the stock of outlines and pictures: `python -m game.enigma.puzzles.restock`."""

import sys
from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random

from game.enigma.puzzles import polycubes, stock, tangram
from game.enigma.puzzles.blocks import EMPTY, Blocks
from game.enigma.puzzles.polycubes import SHAPES, FrontView, Shape, Structure
from game.enigma.puzzles.shards import Shards
from game.enigma.puzzles.tangram import Polygon, Region

FIGURES = 4000
LARGEST_SPAN = 5
MOST_CORNERS = 11
LONGEST_RIM = 16


def outlines(rng: Random) -> Iterator[str]:
    """Compact figures in one piece, none a turned or mirrored copy of another."""
    seen = set()
    while True:
        shards = _random_figure(rng)
        ring = shards and tangram.simple_outline(shards)
        if ring and is_compact(ring) and (image := min(tangram.images([ring]))) not in seen:
            seen.add(image)
            yield "".join(f"{x}{y}" for x, y in image[0])


def is_compact(ring: Polygon) -> bool:
    if len(ring) > MOST_CORNERS or max(map(max, ring)) > LARGEST_SPAN:
        return False
    return tangram.rim_length(tangram.enclosed([ring])) <= LONGEST_RIM


def _random_figure(rng: Random) -> list[Polygon] | None:
    """Shards pushed together one by one, each in the snuggest of a few places.

    None if one fits nowhere, as the square does not against a figure with only slanted sides.
    """
    first, *others = rng.sample(tangram.SET, len(tangram.SET))
    shards = [rng.choice(tangram.poses(first))]
    filled = tangram.covered(shards[0], (0, 0))
    for name in others:
        rim = {near for quarter in filled for near in tangram.neighbours(quarter)} - filled
        places: list[tuple[int, Polygon, Region]] = []
        for x, y, side in rng.choices(sorted(rim), k=24):
            pose, left, top = rng.choice(_anchors(name, side))
            under = tangram.covered(pose, at := (x - left, y - top))
            if under.isdisjoint(filled):
                places.append((len(under & rim), tangram.shifted(pose, at), under))
        if not places:
            return None
        _, shard, under = max(places, key=lambda place: place[0])
        shards.append(shard)
        filled |= under
    return shards


@cache
def _anchors(name: str, side: int) -> list[tuple[Polygon, int, int]]:
    return [
        (pose, x, y)
        for pose in tangram.poses(name)
        for x, y, its_side in sorted(tangram.covered(pose, (0, 0)))
        if its_side == side
    ]


def pictures() -> list[str]:
    """The front view of every structure against the left wall, less mirror images."""
    found = set()
    for structure in _structures({}, frozenset(), list(SHAPES)):
        cubes = polycubes.all_cubes(structure)
        if polycubes.corner(cubes)[0] == 0 and polycubes.is_one_body(cubes):
            rows = _picture_of(polycubes.front_view(structure))
            found.add(min("/".join(row[::way] for row in rows) for way in (1, -1)))
    return sorted(found)


def _structures(built: Structure, cubes: Shape, left: list[str]) -> Iterator[Structure]:
    """Fill the first gap, or where there is none, add any block that rests on what is there."""
    holes = sorted(polycubes.gaps(cubes))
    if not left and not holes:
        yield built
    for letter in left if holes else left[:1]:
        others = [other for other in left if other != letter]
        for shape in _through(letter, holes[0]) if holes else polycubes.placements(letter):
            if cubes.isdisjoint(shape):
                yield from _structures({**built, letter: shape}, cubes | shape, others)


@cache
def _through(letter: str, cube: polycubes.Cube) -> list[Shape]:
    return [shape for shape in polycubes.placements(letter) if cube in shape]


def _picture_of(view: FrontView) -> list[str]:
    width, height = (max(axis) + 1 for axis in zip(*view, strict=True))
    return ["".join(view.get((x, z), EMPTY) for x in range(width)) for z in reversed(range(height))]


def _write(kind: type[Shards] | type[Blocks], lines: list[str]) -> None:
    lines.sort(key=lambda line: (kind.from_line(line).effort.seconds, line))
    path = stock.path_of(kind.kind)
    path.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")
    print(f"{path}: {len(lines)} lines", file=sys.stderr)


if __name__ == "__main__":
    _write(Shards, list(islice(outlines(Random(0)), FIGURES)))
    _write(Blocks, pictures())
